import type { Mistake } from '@tilework/autograder/checks';
import { MISS_MS, PREVIEW_MS } from '@tilework/engine';

const UNTURNED = 'if (next.tiles[cell.row][cell.col].state === game.tiles[cell.row][cell.col].state) return;';
const TWIN_UNTURNED = "if (now.phase !== 'picking' || now.tiles[at.row][at.col].state === 'up') return;";
const ALERT = "if (game.phase === 'won') page.alert(`You won in ${game.moves} moves.`);";

export const mistakes: Mistake[] = [
  {
    id: 'wait-outlives-its-game',
    in: ['startMatchTiles'],
    hint: 'a timer of the old game still goes off, and ends the new preview early. Cancel it when a new game starts.',
    edits: [['clearTimeout(waiting);', '']],
    twin: [
      ['if (mine !== deals) return;', ''],
      ['elapse(now, ms)', 'elapse(now, now.waitMs)'],
    ],
  },
  {
    id: 'click-lengthens-the-wait',
    in: ['startMatchTiles'],
    hint: 'a click during a wait starts that wait again. A click that turns no tile should leave the timer alone.',
    edits: [[UNTURNED, UNTURNED.replace('return;', 'return change(next);')]],
    twin: [[TWIN_UNTURNED, TWIN_UNTURNED.replace('return;', 'return begin(now);')]],
  },
  {
    id: 'no-repaint-after-a-wait',
    in: ['startMatchTiles'],
    hint: 'when a wait ends, the game moves on, but the picture does not. Paint after a timer, as after a click.',
    edits: [['change(elapse(game, game.waitMs))', '(game = elapse(game, game.waitMs))']],
    twin: [['render(); // the wait is over', '']],
  },
  {
    id: 'knocks-for-any-tile',
    in: ['startMatchTiles'],
    hint: 'every click on a tile knocks, even one that turns nothing.',
    edits: [[UNTURNED, UNTURNED.replace('return;', 'return page.knock();')]],
    twin: [[TWIN_UNTURNED, TWIN_UNTURNED.replace('return;', 'return page.knock();')]],
  },
  {
    id: 'alert-before-painting',
    in: ['startMatchTiles'],
    hint: 'the alert comes up while the screen still shows the move before. Paint first.',
    edits: [
      [ALERT, ''],
      ['change(next);', `${ALERT.replaceAll('game.', 'next.')}\nchange(next);`],
    ],
    twin: [
      ['render(); // the tile is up', ''],
      ['Well done!`);', 'Well done!`);\nrender();'],
    ],
  },
  {
    id: 'alert-on-every-click',
    in: ['startMatchTiles'],
    hint: 'once the game is won, each further click on a tile announces it again.',
    edits: [[UNTURNED, UNTURNED.replace('return;', `{ ${ALERT} return; }`)]],
    twin: [[TWIN_UNTURNED, `if (now.phase === 'won') page.alert(String(now.moves));\n${TWIN_UNTURNED}`]],
  },
  {
    id: 'standard-wait-assumed',
    in: ['startMatchTiles'],
    hint: 'a wait always takes its full standard length. The game that is passed in says how much is left, in `waitMs`.',
    edits: [
      [
        'game.waitMs)), game.waitMs)',
        `game.waitMs)), game.phase === 'preview' ? ${PREVIEW_MS} : ${MISS_MS})`,
      ],
    ],
    twin: [['pause(now.waitMs)', `pause(now.phase === 'missed' ? MISS_MS : ${PREVIEW_MS})`]],
  },
];
