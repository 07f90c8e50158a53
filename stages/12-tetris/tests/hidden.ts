import { declareFor } from '@tilework/autograder/checks';
import { ALL_TETRIS_SHAPES, type Field, type Shape, TETRIS_SHAPES } from '@tilework/engine';
import type * as Tetris from '@tilework/engine/tetris';
import { at, COLUMN, field, HOOK, ROW, SQUARE, T } from './visible.ts';

const { check } = declareFor<typeof Tetris>();

/** A shape that no given list holds. */
const DIAGONAL: Shape = [at(0, 0), at(1, 1), at(2, 2), at(3, 3)];

/** The smallest field that holds the shape, in one colour, with the next colour in every other cell. */
function snug(
  shape: Shape,
  color: number,
  shapes = [shape],
): { args: Parameters<typeof Tetris.foundTetris> } {
  const cols = shape.map((offset) => offset.col);
  const left = Math.min(...cols);
  const cells = Array.from({ length: shape[3].row + 1 }, () =>
    Array<number>(Math.max(...cols) - left + 1).fill((color + 1) % 4),
  );
  for (const { row, col } of shape) cells[row][col - left] = color;
  return { args: [cells, at(0, Math.abs(left)), shapes] };
}

const under = (rows: number, bottom: string): Field =>
  field(`${'.'.repeat(bottom.indexOf('/'))}/`.repeat(rows) + bottom);

const LARGE = under(14, '.......O./.......GG/YR...OOGG');
const TOWER = field('RG/OY/YR/GO/'.repeat(5));
const WIDE = field(`${'.'.repeat(17)}GG/`.repeat(2));

export const checks = [
  check({
    id: 'any-shape',
    rule: '12.1',
    fn: 'foundTetris',
    title: 'matches any shape in any colour, right up to the edges',
    cases: [
      ...[...ALL_TETRIS_SHAPES, DIAGONAL].map((shape, index) => snug(shape, index % 4)),
      { args: [field('YY/YG'), at(0, 0), [SQUARE]] },
      { args: [LARGE, at(15, 7), [SQUARE]] },
      { args: [WIDE, at(0, 17), [SQUARE]] },
    ],
  }),
  check({
    id: 'any-near-miss',
    rule: '12.1',
    fn: 'foundTetris',
    title: 'refuses another colour, an empty cell or a cell off the field',
    cases: [
      { args: [field('O'), at(0, 0), [ROW, COLUMN, HOOK]] },
      ...['OOOO', 'GOOO', 'OGOO', 'OOGO', 'OOOG', '.RRR', 'RR.R', 'RRR.'].map((text) => ({
        args: [field(text), at(0, 0), [ROW]] satisfies Parameters<typeof Tetris.foundTetris>,
      })),
      { args: [field('../..'), at(0, 0), [SQUARE]] },
      { args: [field('YYYY/YYYY'), at(0, 1), [ROW, HOOK]] },
      { args: [field('YYYY/YYYY'), at(1, 1), [SQUARE, T]] },
      { args: [field('YY/YY'), at(0, 0), [T]] },
    ],
    generated: 14,
  }),
  check({
    id: 'any-list',
    rule: '12.2',
    fn: 'foundTetris',
    title: 'gives the first match at that anchor, in a list of any length and order',
    cases: [
      { args: [field('OOOO'), at(0, 0), []] },
      { args: [field('OO/OO'), at(1, 1), [ROW, SQUARE]] },
      { args: [field('OOOO/OOOO'), at(0, 0), [COLUMN, ROW, SQUARE]] },
      { args: [field('OOOO/OOOO'), at(0, 0), [HOOK, T, SQUARE, ROW]] },
      { args: [field('GGGG/GGGG'), at(0, 2), [ROW, T, HOOK, SQUARE]] },
      { args: [field('Y./YY/GY'), at(0, 0), TETRIS_SHAPES] },
      { args: [field('Y./YY/YG'), at(0, 0), ALL_TETRIS_SHAPES] },
      ...ALL_TETRIS_SHAPES.map((shape, index) => snug(shape, 1, ALL_TETRIS_SHAPES.slice(0, index + 1))),
    ],
    generated: 16,
  }),
  check({
    id: 'any-cell',
    rule: '12.3',
    fn: 'removeElement',
    title: 'takes out any cell of a field of any size',
    weight: 4,
    cases: [
      { args: [field('R'), at(0, 0)] },
      { args: [field('ROY'), at(0, 2)] },
      { args: [field('R/O'), at(1, 0)] },
      { args: [field('G/R'), at(1, 0)] },
      { args: [field('././Y'), at(1, 0)] },
      { args: [field('Y/G/R/G/G'), at(4, 0)] },
      { args: [field('OY/RG/YO'), at(1, 0)] },
      { args: [TOWER, at(19, 1)] },
      { args: [LARGE, at(16, 7)] },
    ],
    generated: 36,
  }),
  check({
    id: 'any-single-match',
    rule: '12.4',
    fn: 'removeAllTetris',
    title: 'removes the four elements of any listed shape, and no others',
    ignores: ['removed'],
    weight: 3,
    cases: [
      { args: [field('.'), [ROW]] },
      { args: [field('RRRR'), []] },
      { args: [field('RRRR'), [ROW]] },
      { args: [field('../..'), [SQUARE]] },
      { args: [field('OOOOOOO'), [COLUMN, ROW]] },
      { args: [field('Y/G/R/R/R/R/O'), [COLUMN]] },
      { args: [field('GOY/YGR/RRR'), [T, HOOK]] },
      { args: [field('.Y./.G./GGG'), TETRIS_SHAPES] },
      { args: [field('.Y./.G./GGG'), ALL_TETRIS_SHAPES] },
      { args: [field('.RY/.RY/.RY/ORY'), [COLUMN]] },
      { args: [field('ROYG/OROY/YGRO/GYOR'), [DIAGONAL]] },
      { args: [LARGE, [ROW, SQUARE]] },
      { args: [WIDE, [SQUARE]] },
      { args: [[...field('OO/OO'), ...TOWER], [SQUARE]] },
    ],
  }),
  check({
    id: 'any-choice',
    rule: '12.4',
    fn: 'removeAllTetris',
    title: 'takes the lowest anchor, then the leftmost, then the first shape',
    weight: 3,
    cases: [
      { args: [field('YYY/YYY'), [SQUARE]] },
      { args: [field('YY/YY/YY'), [SQUARE]] },
      { args: [field('OOOO/OOGY'), [SQUARE, ROW]] },
      { args: [field('OOOO/OOGY'), [ROW, SQUARE]] },
      { args: [field('GG.../GGGGG'), [SQUARE, ROW]] },
      { args: [field('RR..../RRGGGG'), [SQUARE, ROW]] },
    ],
    generated: 14,
  }),
  check({
    id: 'any-chain',
    rule: '12.5',
    fn: 'removeAllTetris',
    title: 'starts again from the bottom left after every removal',
    weight: 3,
    cases: [
      { args: [field('YYYY/RRRR/GGGG'), [ROW]] },
      { args: [field('...R......./RRRGGGGYYYY'), [ROW]] },
      { args: [field('R..../G...Y/G...Y/G...Y/GRRRY'), [ROW, COLUMN]] },
      { args: [field('RR/OO/YY/GG/GG/YY/OO/RR'), [SQUARE]] },
      { args: [field('RRRR/GGGG/'.repeat(6)), [ROW]] },
      // More matches than the game's field has room for.
      { args: [field('RRRRGGGGRRRRGGGG/'.repeat(6)), [ROW]] },
      { args: [under(9, '.Y..../.GR.../OGRY../OGGRYO/YOORRY'), TETRIS_SHAPES] },
    ],
    generated: 10,
  }),
  check({
    id: 'any-report',
    rule: '12.6',
    fn: 'removeAllTetris',
    title: 'reports every match, with the index and anchor it had then',
    ignores: ['field'],
    cases: [
      { args: [field('GGGGGGGG'), [SQUARE, ROW]] },
      { args: [field('.O../OOO./GGGG'), [T, ROW]] },
      { args: [field('YY/YG'), [SQUARE]] },
      { args: [field('G./GG/GO'), ALL_TETRIS_SHAPES] },
      { args: [field('.R../RRRG/YGGG'), [ROW, T, HOOK]] },
    ],
    generated: 8,
  }),
];
