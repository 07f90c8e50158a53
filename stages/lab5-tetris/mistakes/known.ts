import type { Mistake } from '@tilework/autograder/checks';

export const mistakes: Mistake[] = [
  {
    id: 'keys-work-in-a-pause',
    in: ['startTetris'],
    hint: 'a pause stops the clock, but the arrow keys still move the pair.',
    edits: [['if (isPaused) return;', '']],
    twin: [[' && !now.resting', '']],
  },
  {
    id: 'no-repaint-after-a-key',
    in: ['startTetris'],
    hint: 'a key moves the pair, but the picture waits for the next fall.',
    edits: [['?? pair;\n    paint();', '?? pair;']],
    twin: [['now.piece = tried;\n    render();', 'now.piece = tried;']],
  },
  {
    id: 'page-scrolls',
    in: ['startTetris'],
    hint: 'the arrow keys do not call `event.preventDefault()`, so they scroll the page too.',
    edits: [['event.preventDefault();', '']],
    twin: [['event.preventDefault(); // or the page scrolls', '']],
  },
  {
    id: 'every-key-taken',
    in: ['startTetris'],
    hint: '`preventDefault` is called for every key, so Tab and F5 stop working. Call it only for the keys that the game uses.',
    edits: [['if (pair === null) return;', 'event.preventDefault();\nif (pair === null) return;']],
    twin: [
      [
        '  page.newGameButton',
        "  page.addEventListener('keydown', (event) => event.preventDefault());\n  page.newGameButton",
      ],
    ],
  },
  {
    id: 'listener-added-twice',
    in: ['startTetris'],
    hint: 'after New Game, each key counts twice, because another listener has been added. Add each listener once.',
    edits: [
      ["  page.addEventListener('keydown', onKey);\n", ''],
      ['score = 0;', "score = 0;\npage.addEventListener('keydown', (event) => onKey(event));"],
    ],
    twin: [
      [
        "page.addEventListener('keydown', keys);",
        "page.addEventListener('keydown', (event) => now.piece && keys(event));",
      ],
    ],
  },
  {
    id: 'old-beat-kept',
    in: ['startTetris'],
    hint: 'the clock runs on through a pause, so the next fall comes too soon after it. Stop the timer, and start it afresh.',
    edits: [
      ['setPaused(!isPaused)', 'isPaused = !isPaused'],
      ['function fall(): void {', 'function fall(): void {\nif (isPaused) return;'],
    ],
    twin: [
      ['if (now.resting) clearTimeout(next);\n      else next = setTimeout(drop, FALL_MS);', ''],
      ['const drop = (): void => {', 'const drop = (): void => {\nif (now.resting) return goOn();'],
    ],
  },
  {
    id: 'new-game-stays-paused',
    in: ['startTetris'],
    hint: 'New Game during a pause leaves the game paused.',
    edits: [['setPaused(false);', 'setPaused(isPaused ?? false);']],
    twin: [
      ['resting: false', 'resting: now?.resting ?? false'],
      [' && !now.resting) {', ') {\nevent.preventDefault();\nif (now.resting) return;'],
      [
        'if (now.piece) next = setTimeout(drop, FALL_MS);',
        'if (now.piece) next = now.resting ? next : setTimeout(drop, FALL_MS);',
      ],
    ],
  },
  {
    id: 'score-survives-new-game',
    in: ['startTetris'],
    hint: 'New Game empties the field, but the old score stays.',
    edits: [['score = 0;', 'score ??= 0;']],
    twin: [['points: 0,', 'points: now?.points ?? 0,']],
  },
];
