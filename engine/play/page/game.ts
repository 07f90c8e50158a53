import { type Engine, stageAt } from '../engine.ts';
import { type Code, type GameId, GAMES, mountGame } from '../index.ts';
import { h } from '../shell/dom.ts';
import { furthestLevel } from '../shell/engines.ts';
import { workbenchLink } from './workbench-link.ts';

const CODES: readonly (readonly [Code, string])[] = [
  ['yours', 'Your code'],
  ['reference', 'Reference'],
  ['both', 'Side by side'],
];

/** A link to this page with one setting changed. */
function choice(query: URLSearchParams, name: string, value: string, text: string): HTMLAnchorElement {
  return h('a', { href: `?${new URLSearchParams({ ...Object.fromEntries(query), [name]: value })}` }, text);
}

/** Someone who has written nothing yet would rather see the finished game than a to-do note. */
function usualCode(game: GameId, engine: Engine): Code {
  const hasWork = Object.keys(engine.sources).length > 0;
  return hasWork || furthestLevel(game, 'reference', engine) === undefined ? 'yours' : 'reference';
}

export function showGame(game: GameId, query: URLSearchParams, engine: Engine): void {
  const { title, levels } = GAMES[game];
  const code = CODES.find(([name]) => name === query.get('code'))?.[0] ?? usualCode(game, engine);
  const codeLinks = CODES.map(([name, text]) => {
    const link = choice(query, 'code', name, text);
    link.ariaCurrent = String(name === code);
    return link;
  });
  const levelLinks = levels.map((level) => {
    const link = choice(query, 'stage', String(level), String(level).padStart(2, '0'));
    link.title = `Stage ${link.text}: ${stageAt(engine, level)?.playable ?? 'still to come'}`;
    return link;
  });

  const main = h('main');
  const header = h(
    'header',
    {},
    workbenchLink(),
    h('a', { href: '/play/', class: 'back' }, 'Games'),
    h('h1', {}, title),
    h('nav', { 'aria-label': 'Stage' }, h('span', {}, 'Stage'), ...levelLinks),
    h('nav', { 'aria-label': 'Whose code' }, ...codeLinks),
  );
  document.title = `${title} · Tilework`;
  document.body.append(header, main);

  const stage = query.get('stage');
  const handle = mountGame(main, {
    game,
    code,
    level: stage ? parseInt(stage) : undefined,
    seed: query.get('seed') || undefined,
    board: query.get('board') || undefined,
    watchdog: query.get('watchdog') !== 'off',
    autofocus: true,
    onStart: (level) =>
      levelLinks.forEach((link, index) => (link.ariaCurrent = String(levels[index] === level))),
  });
  // A browser may keep a page that was left, and bring it back with its game destroyed.
  addEventListener('pagehide', () => handle.destroy());
  addEventListener('pageshow', (event) => event.persisted && location.reload());
}
