// The student's code runs here, away from the page, so that an endless loop cannot freeze the tab.
import { forbidMathRandom } from '../../assembly/guard.ts';
import { startGames } from './games.ts';
import type { Calling, GameReply, GameRequest } from './protocol.ts';

/** An endless loop around `console.log` would otherwise bury the browser in lines. */
const MAX_LOGS_PER_MOVE = 500;

let play: (request: GameRequest) => GameReply;
let lastCalled = '';
let logged = 0;

function announce(name: string): void {
  if (name !== lastCalled) postMessage({ calling: name } satisfies Calling);
  lastCalled = name;
}

forbidMathRandom();

// A getter, and not a wrapper, lets the console link each line to the student's own code.
const log = console.log.bind(console);
Object.defineProperty(console, 'log', { get: () => (logged++ < MAX_LOGS_PER_MOVE ? log : () => {}) });

addEventListener('message', ({ data: request }: MessageEvent<GameRequest>) => {
  if (request.type === 'start') play = startGames(request, announce);
  lastCalled = '';
  logged = 0;
  postMessage(play(request));
});
