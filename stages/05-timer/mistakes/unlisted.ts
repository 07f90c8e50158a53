import type { WrongAnswer } from '@tilework/autograder/checks';
import { LIMIT_STEP, START_LIMIT } from '@tilework/engine';

const NEW_LIMIT = 'Math.max(game.limit - LIMIT_STEP, MIN_LIMIT)';
const SECOND = START_LIMIT - LIMIT_STEP;
const UNTICKED = 'game.counter === game.limit';

/** Wrong answers that have no hint. Hidden checks must catch each, and none may be taken for a known mistake. */
export const unlisted: WrongAnswer[] = [
  {
    id: 'first-row-decides',
    edits: [['isCleared(game.memory)', 'isCleared({ ...game.memory, tiles: [game.memory.tiles[0]] })']],
  },
  {
    id: 'tick-capped-at-thirty',
    edits: [['game.counter - 1', `Math.min(game.counter, ${START_LIMIT}) - 1`]],
  },
  { id: 'tick-resets-the-limit', edits: [['...game, counter:', `...game, limit: ${START_LIMIT}, counter:`]] },
  {
    id: 'miss-costs-a-tick',
    edits: [
      [
        'memory: pick(game.memory, cell)',
        'memory: pick(game.memory, cell), counter: game.counter - Number(game.memory.first !== null && game.memory.moves > 0)',
      ],
    ],
  },
  { id: 'invitation-ends-at-first-move', edits: [[UNTICKED, `${UNTICKED} && game.memory.moves === 0`]] },
  {
    id: 'limits-fitted-to-examples',
    edits: [[UNTICKED, `[${START_LIMIT}, ${SECOND}].includes(game.counter)`]],
  },
  { id: 'counter-padded', edits: [['${game.counter}', "${String(game.counter).padStart(2, '0')}"]] },
  {
    id: 'no-step-near-the-floor',
    edits: [[NEW_LIMIT, '(game.limit >= MIN_LIMIT + LIMIT_STEP ? game.limit - LIMIT_STEP : game.limit)']],
  },
  {
    id: 'step-from-thirty',
    edits: [[NEW_LIMIT, `(game.limit > MIN_LIMIT + LIMIT_STEP ? ${SECOND} : MIN_LIMIT)`]],
  },
  {
    id: 'loss-resets-the-limit',
    edits: [[': game.limit;', `: game.counter === 0 ? ${START_LIMIT} : game.limit;`]],
  },
  { id: 'one-row-only', edits: [['tiles.length, tiles[0].length', '1, tiles.flat().length']] },
  {
    id: 'same-tiles-after-a-win',
    edits: [['tiles[0].length, random)', 'tiles[0].length, isCleared(game.memory) ? () => 0 : random)']],
  },
  {
    id: 'deal-draws-from-eight',
    edits: [['tiles[0].length, random)', 'tiles[0].length, (n) => random(Math.min(n, 8)))']],
  },
  {
    id: 'sixteen-columns-win',
    edits: [
      [
        'if (isCleared(game.memory))',
        'if (isCleared({ ...game.memory, tiles: game.memory.tiles.map((line) => line.slice(0, 16)) }))',
      ],
    ],
  },
  {
    id: 'sixteen-rows-win',
    edits: [
      [
        'if (isCleared(game.memory))',
        'if (isCleared({ ...game.memory, tiles: game.memory.tiles.slice(0, 16) }))',
      ],
    ],
  },
  {
    id: 'own-shuffle-swaps-with-any-position',
    edits: [
      [
        'const memory = newMemory(tiles.length, tiles[0].length, random);',
        `const deck = newMemory(tiles.length, tiles[0].length, () => 0).tiles.flat().toSorted((a, b) => a.face - b.face);
  deck.forEach((_, a) => { const b = random(deck.length); [deck[a], deck[b]] = [deck[b], deck[a]]; });
  const mixed = Array.from({ length: tiles.length }, (_, r) => deck.slice(r * deck.length / tiles.length, (r + 1) * deck.length / tiles.length));
  const memory = { tiles: mixed, first: null, moves: 0 };`,
      ],
    ],
  },
];
