// The games on pages of their own: the menu at /play/, and each game at /play/memory and so on.
import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import { type Engine, gamesOf, levelsOf, mottoOf, stageAt } from '../engine.ts';
import { type Code, Cover, Game, type GameId, GAMES, isGameId, onSave } from '../index.ts';
import { fetchEngine, furthestLevel, Unplayable } from '../shell/engines.ts';
import { noticePanel } from '../shell/panels.tsx';
import { followTheme } from '../shell/storage.ts';
import './page.css';

const CODES: readonly (readonly [Code, string])[] = [
  ['yours', 'Your code'],
  ['reference', 'Reference'],
  ['both', 'Side by side'],
];

const BLURBS: Readonly<Record<GameId, string>> = {
  memory: 'Clear all the pairs before the clock runs out. Each win shortens it.',
  'match-tiles': 'Learn the tiles before they turn over. How few moves do you need?',
  'shiny-buttons': 'Swap neighbours, line up runs, and watch the cascades pay.',
  'tetris-pairs': 'Steer falling pairs into shapes of four, and set off chains.',
};

const query = Object.fromEntries(new URLSearchParams(location.search)) as Partial<Record<string, string>>;

/** The workbench is as many folders up as this page's address is deep. */
const workbenchLink = (
  <a class="back" href={'../'.repeat(location.pathname.split('/').length - 2) || './'}>
    ← Workbench
  </a>
);

type Props = { game: GameId; engine: Engine };

function Card({ game, engine }: Props): JSX.Element {
  const [{ title }, levels] = [GAMES[game], levelsOf(engine, game)];
  const written = levels.filter((level) => stageAt(engine, level)?.progress === 'written').length;
  const span = levels.length === 1 ? `Stage ${levels[0]}` : `Stages ${levels[0]} to ${levels.at(-1)}`;
  const isHere = stageAt(engine, levels[0]) !== undefined;
  const hasReference = furthestLevel(game, 'reference', engine) !== undefined;
  const link = (code: Code, text: string, isMain: boolean): JSX.Element => (
    <a
      class={`tw-button${isMain ? ' tw-primary' : ''}`}
      href={`/play/${game}?code=${code}`}
      aria-label={`${text}: ${title}`}
    >
      {text}
    </a>
  );
  return (
    <li>
      <Cover game={game} />
      <h2>{title}</h2>
      <p>{BLURBS[game]}</p>
      <p class="progress">{`${span} · ${isHere ? `${written} of ${levels.length} written` : 'still to come'}`}</p>
      <div class="tw-row">
        {hasReference && link('reference', 'Play', true)}
        {isHere && link('yours', 'On your code', !hasReference)}
      </div>
    </li>
  );
}

function Menu({ engine }: { engine: Engine }): JSX.Element {
  return (
    <main class="menu">
      {workbenchLink}
      <h1>{engine.course}</h1>
      <p class="lead">{mottoOf(engine)}. Play each game finished, then make it run on code of your own.</p>
      <ul>
        {gamesOf(engine).map((game) => (
          <Card game={game} engine={engine} />
        ))}
      </ul>
    </main>
  );
}

/** Someone who has written nothing yet would rather see the finished game than a to-do note. */
function usualCode({ game, engine }: Props): Code {
  const hasWork = Object.keys(engine.sources).length > 0;
  return hasWork || furthestLevel(game, 'reference', engine) === undefined ? 'yours' : 'reference';
}

function GamePage({ game, engine }: Props): JSX.Element {
  const [playing, setPlaying] = useState<number>();
  const code = CODES.find(([name]) => name === query.code)?.[0] ?? usualCode({ game, engine });
  const changing = (setting: Record<string, string>): string =>
    `?${new URLSearchParams({ ...(query as Record<string, string>), ...setting })}`;
  return (
    <>
      <header>
        {workbenchLink}
        <a class="back" href="/play/">
          Games
        </a>
        <h1>{GAMES[game].title}</h1>
        <nav aria-label="Stage">
          <span>Stage</span>
          {levelsOf(engine, game).map((level) => {
            const number = String(level).padStart(2, '0');
            const title = `Stage ${number}: ${stageAt(engine, level)?.playable ?? 'still to come'}`;
            return (
              <a href={changing({ stage: String(level) })} title={title} aria-current={level === playing}>
                {number}
              </a>
            );
          })}
        </nav>
        <nav aria-label="Whose code">
          {CODES.map(([name, text]) => (
            <a href={changing({ code: name })} aria-current={name === code}>
              {text}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Game
          game={game}
          code={code}
          level={query.stage ? parseInt(query.stage) : undefined}
          seed={query.seed || undefined}
          board={query.board || undefined}
          watchdog={query.watchdog !== 'off'}
          autofocus
          onStart={setPlaying}
          onQuit={() => location.assign('/play/')}
        />
      </main>
    </>
  );
}

followTheme();
// A browser may keep a page that was left, and bring it back with its game stopped.
addEventListener('pagehide', () => render(null, document.body));
addEventListener('pageshow', (event) => event.persisted && location.reload());
const game = location.pathname.split('/')[2] || query.game || null;
try {
  const engine = await fetchEngine('yours');
  document.title = `${isGameId(game) ? GAMES[game].title : 'Games'} · ${engine.course}`;
  if (!isGameId(game)) onSave(() => location.reload());
  render(isGameId(game) ? <GamePage game={game} engine={engine} /> : <Menu engine={engine} />, document.body);
} catch (error) {
  if (!(error instanceof Unplayable)) throw error;
  render(noticePanel(error.title, `${error.message} Then reload this page.`), document.body);
}
