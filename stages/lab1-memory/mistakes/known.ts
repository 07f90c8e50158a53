import type { Mistake } from '@tilework/autograder/checks';

export const mistakes: Mistake[] = [
  {
    id: 'colour-set-too-late',
    in: ['drawTiles'],
    hint: 'each tile gets the colour of the tile before it. `fillStyle` has to be set before `fillRect` is called.',
    edits: [
      ['context.fillStyle = fillOf(tiles[row][col]);', ''],
      [
        'rect.width, rect.height);',
        'rect.width, rect.height);\ncontext.fillStyle = fillOf(tiles[row][col]);',
      ],
    ],
    twin: [
      ['pen.save();', 'pen.fillRect(px, py, grid.width, grid.height);'],
      ['}[tile.state];\n  pen.fillRect(px, py, grid.width, grid.height);', '}[tile.state];\n  return;'],
    ],
  },
  {
    id: 'old-text-shows-through',
    in: ['startMemory'],
    hint: 'each message is written on top of the last. A canvas keeps what was painted until you clear or cover it.',
    edits: [['context.clearRect(0, 0, page.canvas.width, page.canvas.height);', '']],
    twin: [['pen.fillRect(0, 228, 400, 40);', '']],
  },
  {
    id: 'message-colour-not-set',
    in: ['startMemory'],
    hint: 'the message has the colour of the last tile, and so is white on white once that tile is empty. `fillText` uses `fillStyle` too: set it first.',
    edits: [["context.fillStyle = '#222';", '']],
    twin: [
      ["pen.fillStyle = 'ivory';", "pen.fillStyle = 'white';"],
      [
        "pen.fillStyle = 'navy';",
        "pen.fillStyle = tiles.at(-1).at(-1).state === 'empty' ? 'white' : 'navy';",
      ],
    ],
  },
  {
    id: 'message-in-the-background-colour',
    in: ['startMemory'],
    hint: 'the message has the colour that its background was just filled with, so it cannot be seen. `fillText` uses `fillStyle` too: set it first.',
    edits: [["'#222'", "'white'"]],
    twin: [["pen.fillStyle = 'navy';", '']],
  },
  {
    id: 'no-repaint-after-a-click',
    in: ['startMemory'],
    hint: 'a click changes the game, but the picture waits for the next tick. Nothing shows until you paint again.',
    edits: [
      [
        'change(timedPick(game, cell));',
        "game = timedPick(game, cell);\nif (statusOf(game) === 'won') clearInterval(clock);",
      ],
    ],
    twin: [['if (at) render();', '']],
  },
  {
    id: 'x-for-y',
    in: ['startMemory'],
    hint: "a click's x is taken for its y, and its y for its x.",
    edits: [['{ x: event.offsetX, y: event.offsetY }', '{ x: event.offsetY, y: event.offsetX }']],
    twin: [['{ x: offsetX, y: offsetY }', '{ x: offsetY, y: offsetX }']],
  },
  {
    id: 'second-timer',
    in: ['startMemory'],
    hint: 'New Game starts a second clock, and the first one runs on. Stop the old timer before you start a new one.',
    edits: [
      [
        'clearInterval(clock);\n    clock = setInterval(() => change(tick(game)), TICK_MS);',
        'clock = setInterval(() => change(tick(game)), TICK_MS);',
      ],
    ],
    twin: [
      ["clearTimeout(state.next); // the old round's", ''],
      [
        "if (statusOf(state.now) === 'playing') state.next = setTimeout(beat, 1000);",
        "if (statusOf(state.now) !== 'playing') clearInterval(state.next);",
      ],
      ['    state.next = setTimeout(beat, 1000);', '    state.next = setInterval(beat, 1000);'],
    ],
  },
  {
    id: 'timer-id-lost',
    in: ['startMemory'],
    hint: 'the clock that New Game starts can never be stopped, because the number that `setInterval` gives is not kept.',
    edits: [
      [
        'clock = setInterval(() => change(tick(game)), TICK_MS);',
        'const started = setInterval(() => change(tick(game)), TICK_MS);\nclock ??= started;',
      ],
    ],
    twin: [
      [
        "if (statusOf(state.now) === 'playing') state.next = setTimeout(beat, 1000);",
        "if (statusOf(state.now) !== 'playing') clearInterval(state.next);",
      ],
      ['    state.next = setTimeout(beat, 1000);', 'const id = setInterval(beat, 1000);\nstate.next ??= id;'],
    ],
  },
  {
    id: 'confetti-again',
    in: ['startMemory'],
    hint: 'after a win, each further click on a tile throws confetti again. Only the click that wins should.',
    edits: [[" || statusOf(game) !== 'playing') return;", ') return;']],
    twin: [
      ["page.canvas.removeEventListener('click', picked);", ''],
      ['page.confetti();', 'if (at) page.confetti();'],
    ],
  },
  {
    id: 'old-beat-kept',
    in: ['startMemory'],
    hint: "a new round goes on with the old round's clock, so its first tick comes too soon.",
    edits: [
      [
        'clearInterval(clock);\n    clock = setInterval',
        "if (clock === undefined || statusOf(game) !== 'playing') clock = setInterval",
      ],
    ],
    twin: [
      [
        'state.now = nextRound(state.now, page.random);',
        "const wasOn = statusOf(state.now) === 'playing';\nstate.now = nextRound(state.now, page.random);\nif (wasOn) return render();",
      ],
    ],
  },
  {
    id: 'listener-added-twice',
    in: ['startMemory'],
    hint: 'after New Game, each click counts twice, because another listener has been added. Add each listener once.',
    edits: [
      ["  page.canvas.addEventListener('click', onClick);\n", ''],
      ['change(round);', "page.canvas.addEventListener('click', (event) => onClick(event));\nchange(round);"],
    ],
    twin: [
      [
        "page.canvas.addEventListener('click', picked);",
        "page.canvas.addEventListener('click', (event) => statusOf(state.now) !== 'won' && picked(event));",
      ],
    ],
  },
  {
    id: 'timer-outlives-the-game',
    in: ['startMemory'],
    hint: 'the timer goes on after the game has ended. Its ticks change nothing, but it should be stopped.',
    edits: [["if (statusOf(game) !== 'playing') clearInterval(clock);", '']],
    twin: [
      ["if (statusOf(state.now) === 'playing') state.next", 'state.next'],
      ['clearTimeout(state.next);\n    page.canvas', 'page.canvas'],
    ],
  },
  {
    id: 'no-clock-after-the-end',
    in: ['startMemory'],
    hint: 'a clock that has been stopped is not started again, so the round after a win or a loss never ticks.',
    edits: [
      [
        'clearInterval(clock);\n    clock = setInterval',
        "const isOver = statusOf(game) !== 'playing';\nclearInterval(clock);\nif (!isOver) clock = setInterval",
      ],
    ],
    twin: [
      [
        'state.now = nextRound(state.now, page.random);',
        "const wasOn = statusOf(state.now) === 'playing';\nstate.now = nextRound(state.now, page.random);",
      ],
      ['    begin();\n  });', '    begin();\nif (!wasOn) clearTimeout(state.next);\n  });'],
    ],
  },
];
