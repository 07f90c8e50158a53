import { type Engine, stageAt } from '../engine.ts';
import { drawCover, GAME_IDS, type GameId, GAMES, onSave } from '../index.ts';
import { h } from '../shell/dom.ts';
import { furthestLevel } from '../shell/engines.ts';
import { workbenchLink } from './workbench-link.ts';

const BLURBS: Readonly<Record<GameId, string>> = {
  memory: 'Clear eight pairs before the clock runs out. Each win shortens it.',
  'match-tiles': 'Three seconds to learn twenty tiles. How few moves do you need?',
  'shiny-buttons': 'Swap neighbours, line up runs, and watch the cascades pay.',
  'tetris-pairs': 'Steer falling pairs into shapes of four, and set off chains.',
};

function card(game: GameId, engine: Engine): HTMLElement {
  const { title, levels } = GAMES[game];
  const cover = h('canvas', { 'aria-hidden': 'true' });
  drawCover(cover, game);
  const written = levels.filter((level) => stageAt(engine, level)?.progress === 'written').length;
  const span = levels.length === 1 ? `Stage ${levels[0]}` : `Stages ${levels[0]} to ${levels.at(-1)}`;
  const isHere = stageAt(engine, levels[0]) !== undefined;
  const hasReference = furthestLevel(game, 'reference', engine) !== undefined;
  const link = (code: string, text: string, isMain: boolean): HTMLElement =>
    h(
      'a',
      {
        href: `/play/${game}?code=${code}`,
        class: `tw-button${isMain ? ' tw-primary' : ''}`,
        'aria-label': `${text}: ${title}`,
      },
      text,
    );
  return h(
    'li',
    {},
    cover,
    h('h2', {}, title),
    h('p', {}, BLURBS[game]),
    h(
      'p',
      { class: 'progress' },
      isHere ? `${span} · ${written} of ${levels.length} written` : `${span} · still to come`,
    ),
    h(
      'div',
      { class: 'tw-row' },
      hasReference && link('reference', 'Play', true),
      isHere && link('yours', 'On your code', !hasReference),
    ),
  );
}

export function showMenu(engine: Engine): void {
  document.body.append(
    h(
      'main',
      { class: 'menu' },
      workbenchLink(),
      h('h1', {}, 'Tilework'),
      h(
        'p',
        { class: 'lead' },
        'One engine, four games. Play them finished, then make them run on code of your own.',
      ),
      h('ul', {}, ...GAME_IDS.map((game) => card(game, engine))),
    ),
  );
  onSave(() => location.reload());
}
