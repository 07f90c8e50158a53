import { declareFor } from '@tilework/autograder/checks';
import {
  ALL_TETRIS_SHAPES,
  type Cell,
  ELEMENTS,
  type Field,
  type Match,
  readBoard,
  TETRIS_SHAPES,
} from '@tilework/engine';
import type * as Tetris from '@tilework/engine/tetris';

const { check } = declareFor<typeof Tetris>();

export const notations = [ELEMENTS];

export const field = (text: string): Field => readBoard(text, ELEMENTS);
export const at = (row: number, col: number): Cell => ({ row, col });
const match = (shape: number, row: number, col: number): Match => ({ shape, anchor: { row, col } });

/** `####`, `#/#/#/#` and `##/##` */
export const [ROW, COLUMN, SQUARE] = ALL_TETRIS_SHAPES;
/** `..#/###` */
export const HOOK = ALL_TETRIS_SHAPES[4];
/** `.#./###` */
export const T = ALL_TETRIS_SHAPES[17];

export const checks = [
  check({
    id: 'one-colour',
    rule: '12.1',
    fn: 'foundTetris',
    title: 'matches four cells of one colour, and never empty cells',
    cases: [
      { args: [field('GGGG'), at(0, 0), [ROW]], expected: 0 },
      { args: [field('GGGY'), at(0, 0), [ROW]], expected: null },
      { args: [field('RRRR'), at(0, 0), [ROW]], expected: 0 },
      { args: [field('....'), at(0, 0), [ROW]], expected: null },
    ],
    generated: 24,
  }),
  check({
    id: 'on-the-field',
    rule: '12.1',
    fn: 'foundTetris',
    title: 'needs all four cells to be on the field',
    cases: [
      { args: [field('GGG'), at(0, 0), [ROW]], expected: null },
      { args: [field('G/G/G'), at(0, 0), [COLUMN]], expected: null },
      { args: [field('.G/GG'), at(0, 1), [HOOK]], expected: null },
      { args: [field('..G/GGG'), at(0, 2), [HOOK]], expected: 0 },
    ],
  }),
  check({
    id: 'first-in-list',
    rule: '12.2',
    fn: 'foundTetris',
    title: 'gives the index of the first match in the list it is passed',
    cases: [
      { args: [field('YY/YY'), at(0, 0), [ROW, SQUARE]], expected: 1 },
      { args: [field('YYYY/YYOO'), at(0, 0), [SQUARE, ROW]], expected: 0 },
      { args: [field('.O./OOO'), at(0, 1), TETRIS_SHAPES], expected: null },
      { args: [field('.O./OOO'), at(0, 1), ALL_TETRIS_SHAPES], expected: 17 },
    ],
    generated: 24,
  }),
  check({
    id: 'column-drops',
    rule: '12.3',
    fn: 'removeElement',
    title: 'moves everything above the cell down, and empties the top',
    cases: [
      { args: [field('G/Y'), at(0, 0)], expected: field('./Y') },
      { args: [field('G/Y'), at(1, 0)], expected: field('./G') },
      { args: [field('G/R/Y/O'), at(3, 0)], expected: field('./G/R/Y') },
      { args: [field('.../.OG/RYO/GRY'), at(2, 1)], expected: field('.../..G/ROO/GRY') },
    ],
    generated: 24,
  }),
  check({
    id: 'exactly-four',
    rule: '12.4',
    fn: 'removeAllTetris',
    title: 'removes exactly the four elements of a listed shape',
    ignores: ['removed'],
    cases: [
      { args: [field('GGGG'), [ROW]], expected: { field: field('....'), removed: [match(0, 0, 0)] } },
      {
        args: [field('GGGGG'), [SQUARE, ROW]],
        expected: { field: field('....G'), removed: [match(1, 0, 0)] },
      },
      { args: [field('.R./RRR'), [ROW, HOOK]], expected: { field: field('.R./RRR'), removed: [] } },
      {
        args: [field('O./YY/YY'), [ROW, SQUARE]],
        expected: { field: field('../../O.'), removed: [match(1, 1, 0)] },
      },
    ],
    generated: 24,
  }),
  check({
    id: 'bottom-row-first',
    rule: '12.4',
    fn: 'removeAllTetris',
    title: 'tries anchors from the bottom row up',
    ignores: ['removed'],
    cases: [
      {
        args: [field('O/O/O/O/O'), [COLUMN]],
        expected: { field: field('././././O'), removed: [match(0, 1, 0)] },
      },
      {
        args: [field('GG../GGGG'), [SQUARE, ROW]],
        expected: { field: field('..../GG..'), removed: [match(1, 1, 0)] },
      },
    ],
  }),
  check({
    id: 'chain',
    rule: '12.5',
    fn: 'removeAllTetris',
    title: 'finds a shape that a drop completes',
    ignores: ['removed'],
    cases: [
      {
        args: [field('YY../GG../GGYY'), [SQUARE, ROW]],
        expected: { field: field('..../..../....'), removed: [match(0, 1, 0), match(1, 2, 0)] },
      },
    ],
    generated: 24,
  }),
  check({
    id: 'matches-in-order',
    rule: '12.6',
    fn: 'removeAllTetris',
    title: 'lists each match in turn, where it was when it was found',
    ignores: ['field'],
    cases: [
      {
        args: [field('OOYY/OOYY'), [SQUARE]],
        expected: { field: field('..../....'), removed: [match(0, 0, 0), match(0, 0, 2)] },
      },
      {
        args: [field('.RR./.RR./GGGG'), [SQUARE, ROW]],
        expected: { field: field('..../..../....'), removed: [match(1, 2, 0), match(0, 1, 1)] },
      },
    ],
    generated: 24,
  }),
];
