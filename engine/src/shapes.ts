import type { Shape } from './types.ts';

/**
 * Reads a picture such as `##/#./#.`, where `/` starts a new row. The anchor is the first `#`, and `order`
 * lists the `#`s, counted in reading order, as they appear in the shape.
 */
function shape(picture: string, order: readonly number[] = [0, 1, 2, 3]): Shape {
  const cells = picture
    .split('/')
    .flatMap((line, row) => [...line].flatMap((mark, col) => (mark === '#' ? [{ row, col }] : [])));
  return order.map((index) => ({ row: cells[index].row, col: cells[index].col - cells[0].col }));
}

/** The 15 shapes of the standard game. */
export const TETRIS_SHAPES: readonly Shape[] = [
  shape('####'),
  shape('#/#/#/#'),
  shape('##/##'),
  shape('#./#./##'),
  shape('..#/###', [0, 3, 2, 1]),
  shape('##/.#/.#'),
  shape('###/#..'),
  shape('.#/.#/##', [0, 1, 3, 2]),
  shape('###/..#'),
  shape('##/#./#.'),
  shape('#../###'),
  shape('##./.##'),
  shape('.#/##/#.', [0, 2, 1, 3]),
  shape('.##/##.'),
  shape('#./##/.#'),
];

/** The standard shapes, and then the four T shapes. */
export const ALL_TETRIS_SHAPES: readonly Shape[] = [
  ...TETRIS_SHAPES,
  shape('###/.#.'),
  shape('.#/##/.#', [0, 2, 1, 3]),
  shape('.#./###'),
  shape('#./##/#.'),
];
