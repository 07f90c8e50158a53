import { expect, test } from 'vitest';
import { ALL_TETRIS_SHAPES, TETRIS_SHAPES } from './shapes.ts';

// Students' results name a shape by its index and remove its cells in order, so neither may ever change.
const OFFSETS = [
  '(0,0) (0,1) (0,2) (0,3)',
  '(0,0) (1,0) (2,0) (3,0)',
  '(0,0) (0,1) (1,0) (1,1)',
  '(0,0) (1,0) (2,0) (2,1)',
  '(0,0) (1,0) (1,-1) (1,-2)',
  '(0,0) (0,1) (1,1) (2,1)',
  '(0,0) (0,1) (0,2) (1,0)',
  '(0,0) (1,0) (2,0) (2,-1)',
  '(0,0) (0,1) (0,2) (1,2)',
  '(0,0) (0,1) (1,0) (2,0)',
  '(0,0) (1,0) (1,1) (1,2)',
  '(0,0) (0,1) (1,1) (1,2)',
  '(0,0) (1,0) (1,-1) (2,-1)',
  '(0,0) (0,1) (1,-1) (1,0)',
  '(0,0) (1,0) (1,1) (2,1)',
  '(0,0) (0,1) (0,2) (1,1)',
  '(0,0) (1,0) (1,-1) (2,0)',
  '(0,0) (1,-1) (1,0) (1,1)',
  '(0,0) (1,0) (1,1) (2,0)',
];

const written = (shape) => shape.map(({ row, col }) => `(${row},${col})`).join(' ');

function outline(cells) {
  const top = Math.min(...cells.map(({ row }) => row));
  const left = Math.min(...cells.map(({ col }) => col));
  return cells
    .map(({ row, col }) => `${row - top},${col - left}`)
    .sort()
    .join(' ');
}

test('the shapes have their fixed offsets, in their fixed order', () => {
  expect(ALL_TETRIS_SHAPES.map(written)).toEqual(OFFSETS);
  expect(TETRIS_SHAPES.map(written)).toEqual(OFFSETS.slice(0, 15));
});

test('each shape starts at its anchor and goes from the top row down', () => {
  for (const shape of ALL_TETRIS_SHAPES) {
    expect(shape[0]).toEqual({ row: 0, col: 0 });
    expect(shape).toEqual(shape.toSorted((a, b) => a.row - b.row));
  }
});

test('the 19 shapes differ, and a quarter turn of one is always another', () => {
  const outlines = new Set(ALL_TETRIS_SHAPES.map(outline));
  const turned = ALL_TETRIS_SHAPES.map((shape) => shape.map(({ row, col }) => ({ row: col, col: -row })));
  expect(outlines.size).toBe(19);
  expect(new Set(turned.map(outline))).toEqual(outlines);
});
