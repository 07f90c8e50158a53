import type { Mistake } from '@tilework/autograder/checks';

const CLASS = 'export class ShinyButtons {';
const NO_REPAINT =
  'the model cascades, but the picture waits for the next click. The model cannot paint, so the view must after each beat.';

export const mistakes: Mistake[] = [
  {
    id: 'state-shared',
    in: ['ShinyButtons'],
    hint: 'all models share one game, so the newest replaces the others. State in a `static` field or outside the class belongs to no single object.',
    edits: [
      [CLASS, `let shared;\n${CLASS}`],
      ['#game: Shiny;', 'get #game() { return shared; }\nset #game(game) { shared = game; }'],
    ],
    twin: [
      [
        '#table: Table;\n  #points = 0;\n  #marks: Board<boolean> | undefined;',
        ['table', 'points', 'marks']
          .map(
            (name) => `get #${name}() { return all.${name}; }\nset #${name}(value) { all.${name} = value; }`,
          )
          .join('\n'),
      ],
      [
        'this.#table = { pieces: structuredClone(pieces), selected: null };',
        'all = { points: 0, table: { pieces, selected: null } };',
      ],
      [CLASS, `let all;\n${CLASS}`],
    ],
  },
  {
    id: 'cells-compared-whole',
    in: ['ShinyButtons'],
    hint: '`isSelected` is true only for marked pieces, and never for the selected one. Two cells are compared by their `row` and `col`, not with `===`.',
    edits: [
      ['selected !== null && selected.row === cell.row && selected.col === cell.col', 'selected === cell'],
    ],
    twin: [['(this.#table.selected?.row === row && this.#table.selected.col === col) || ', '']],
  },
  {
    id: 'score-survives-a-reset',
    in: ['ShinyButtons'],
    hint: '`reset` deals again, but the old score stays.',
    edits: [
      [
        'newShiny(pieces.length, pieces[0].length, this.#random)',
        '{ ...newShiny(pieces.length, pieces[0].length, this.#random), score: this.#game.score }',
      ],
    ],
    twin: [['this.#points = 0; // a new game', '']],
  },
  {
    id: 'this-is-lost',
    in: ['startShiny'],
    hint: 'a method is handed to a timer on its own, so it is called without its object, and `this` is undefined. Hand over an arrow function that calls it.',
    edits: [['const beat = setInterval(', 'const beat = setInterval(model.cascade, CASCADE_MS);\n(']],
    twin: [['then(() => model.cascade());', 'then(model.cascade);']],
  },
  {
    id: 'no-repaint-after-a-beat',
    in: ['startShiny'],
    hint: NO_REPAINT,
    edits: [
      ['model.cascade();\n    paint(page, layout, model);', 'model.cascade();'],
      ['if (cell !== null) model.press(cell);', 'if (cell === null) return;\nmodel.press(cell);'],
    ],
    twin: [['then(() => model.cascade());', 'model.cascade();']],
  },
  {
    // The same, in a view that paints after a click beside the cells too.
    id: 'repaint-only-on-clicks',
    in: ['startShiny'],
    hint: NO_REPAINT,
    edits: [['model.cascade();\n    paint(page, layout, model);', 'model.cascade();']],
    twin: [
      ['then(() => model.cascade());', 'model.cascade();'],
      ['if (at) then(() => model.press(at));', 'then(() => at && model.press(at));'],
    ],
  },
  {
    id: 'inset-taken-once',
    in: ['startShiny'],
    hint: 'each piece reaches the right or the bottom edge of its cell. It starts `PIECE_INSET` further in, so its width and its height must each be smaller by twice that.',
    edits: [
      ['width - 2 * PIECE_INSET, height - 2 * PIECE_INSET', 'width - PIECE_INSET, height - PIECE_INSET'],
    ],
    twin: [
      ['width - margin * 2', 'width - margin'],
      ['height - margin * 2', 'height - margin'],
    ],
  },
  {
    id: 'beat-restarted',
    in: ['startShiny'],
    hint: 'New Game starts the timer afresh. Here the timer keeps its beat, so leave it alone.',
    edits: [
      ['const beat = setInterval(() => {', 'const start = () => setInterval(() => {'],
      ['}, CASCADE_MS);', '}, CASCADE_MS);\nlet beat = start();'],
      ['model.reset();', 'model.reset();\nclearInterval(beat);\nbeat = start();'],
    ],
    twin: [['then(() => model.reset())', 'then(() => [model.reset(), clearTimeout(next), again()])']],
  },
  {
    id: 'second-timer',
    in: ['startShiny'],
    hint: 'New Game starts a second timer, and the first one runs on. Here one timer serves every game, so start it once.',
    edits: [
      ['const beat = setInterval(() => {', 'const start = () => setInterval(() => {'],
      ['}, CASCADE_MS);', '}, CASCADE_MS);\nconst beat = start();'],
      ['model.reset();', 'model.reset();\nstart();'],
    ],
    twin: [
      [
        'then(() => model.reset())',
        'then(() => [model.reset(), setInterval(() => then(() => model.cascade()), CASCADE_MS)])',
      ],
    ],
  },
  {
    id: 'timer-outlives-quit',
    in: ['startShiny'],
    hint: 'Quit closes the page, but the timer goes on. Keep the number that `setInterval` gives, and stop it.',
    edits: [['clearInterval(beat);', '']],
    twin: [[', clearTimeout(next)]', ']']],
  },
];
