import type { WrongAnswer } from '@tilework/autograder/checks';

const ADD_RUN = 'total += runScore(run.length);';
const CLEAN = 'const pieces = cleanTable(game.pieces, game.selectionTable, random);';

/** Wrong answers that have no hint. Hidden checks must catch each, and none may be taken for a known mistake. */
export const unlisted: WrongAnswer[] = [
  { id: 'prices-up-to-eight', edits: [['i < length', 'i < Math.min(length, 8)']] },
  {
    id: 'prices-fitted-to-examples',
    edits: [['return points;', 'return RUN_POINTS * ([1, 4, 8][length - 3] ?? 26);']],
  },
  { id: 'best-run-only', edits: [[ADD_RUN, 'total = Math.max(total, runScore(run.length));']] },
  { id: 'red-runs-unpaid', edits: [[ADD_RUN, `if (pieces[run.start.row][run.start.col]) ${ADD_RUN}`]] },
  {
    id: 'marks-counted-as-one-run',
    edits: [
      ['return total;', 'return total && runScore(processTable(pieces).flat().filter(Boolean).length);'],
    ],
  },
  { id: 'deal-is-square', edits: [['dealPieces(rows, cols, random)', 'dealPieces(rows, rows, random)']] },
  {
    id: 'second-deal-marked',
    edits: [['processTable(pieces), score: 0', 'processTable(dealPieces(rows, cols, random)), score: 0']],
  },
  {
    id: 'deal-left-unmarked',
    edits: [['processTable(pieces), score: 0', 'pieces.map((line) => line.map(() => false)), score: 0']],
  },
  {
    id: 'dealt-until-calm',
    edits: [
      [
        'const pieces = dealPieces(rows, cols, random);',
        `let pieces = dealPieces(rows, cols, random);
      while (tableScore(pieces) > 0) pieces = cleanTable(pieces, processTable(pieces), random);`,
      ],
    ],
  },
  {
    id: 'old-marks-kept-too',
    edits: [
      [
        'processTable(pieces), score: game.score',
        `processTable(pieces).map((line, row) =>
        line.map((mark, col) => mark || game.selectionTable[row][col])), score: game.score`,
      ],
    ],
  },
  {
    id: 'swap-needs-a-run',
    edits: [
      [
        'return { pieces, selected, selectionTable',
        'if (tableScore(pieces) === 0) return { ...game, selected };\n  return { pieces, selected, selectionTable',
      ],
    ],
  },
  {
    id: 'cleaned-twice',
    edits: [
      [
        CLEAN,
        `const once = cleanTable(game.pieces, game.selectionTable, random);
      const pieces = cleanTable(once, processTable(once), random);`,
      ],
    ],
  },
  { id: 'refill-is-always-red', edits: [['game.selectionTable, random)', 'game.selectionTable, () => 0)']] },
  {
    id: 'removed-piece-unselected',
    edits: [
      [
        'selected: game.selected, selectionTable',
        'selected: game.selected && game.selectionTable[game.selected.row][game.selected.col] ? null : game.selected, selectionTable',
      ],
    ],
  },
  {
    id: 'new-game-cleaned-once',
    edits: [
      [
        'const pieces = dealPieces(rows, cols, random);',
        'const dealt = dealPieces(rows, cols, random);\n  const pieces = cleanTable(dealt, processTable(dealt), random);',
      ],
    ],
  },
  {
    id: 'no-selection-while-runs-wait',
    edits: [
      [
        'const { pieces, selected } =',
        'if (game.selected === null && tableScore(game.pieces) > 0) return game;\n  const { pieces, selected } =',
      ],
    ],
  },
  {
    id: 'table-prices-fourteen-at-most',
    edits: [['runScore(run.length)', 'runScore(Math.min(run.length, 14))']],
  },
  {
    id: 'each-refill-used-twice',
    edits: [
      [
        'const pieces = cleanTable(game.pieces, game.selectionTable, random);',
        'let [last, draws] = [0, 0];\n  const pieces = cleanTable(game.pieces, game.selectionTable, () => (draws++ % 2 ? last : (last = random(7))));',
      ],
    ],
  },
  {
    id: 'refills-never-repeat',
    edits: [
      [
        'const pieces = cleanTable(game.pieces, game.selectionTable, random);',
        'let last = random(7);\n  const pieces = cleanTable(game.pieces, game.selectionTable, () => (last = (last + 1 + random(6)) % 7));',
      ],
    ],
  },
];
