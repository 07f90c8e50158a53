import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ELEMENTS, MARKS, PIECES, readBoard, TILES, writeBoard } from './text.ts';

const NOTATIONS = [
  [PIECES, fc.nat(6)],
  [ELEMENTS, fc.option(fc.nat(3))],
  [MARKS, fc.boolean()],
  [TILES, fc.record({ face: fc.nat(99), state: fc.constantFrom('up', 'down', 'empty') })],
];

const boards = (cell) =>
  fc
    .integer({ min: 1, max: 6 })
    .chain((cols) =>
      fc.array(fc.array(cell, { minLength: cols, maxLength: cols }), { minLength: 1, maxLength: 6 }),
    );

test('reads a board however its rows are spaced and ended', () => {
  for (const text of ['RG/BD', 'r g\r\nb d\r\n', '\ufeff RG\n\nB\u00a0D /']) {
    expect(readBoard(text, PIECES)).toEqual([
      [0, 3],
      [4, 6],
    ]);
  }
});

test.each([
  ['', /empty/],
  ['RG/B', /row 0 has 2 and row 1 has 1/],
  ['RG/BZ', /Row 1, col 1 is "Z"/],
  ['R'.repeat(65), /at most 64/],
])('says what is wrong with %j', (text, message) => {
  expect(() => readBoard(text, PIECES)).toThrow(message);
});

test.each([
  ['RG/B', PIECES, 'Add 1 to row 1, or remove 1 from row 0.'],
  ['R/BBB', PIECES, 'Add 2 to row 0, or remove 2 from row 1.'],
  ['RP', PIECES, 'Change it to R, O, Y, G, B, L or D.'],
  ['R3', PIECES, 'change it to G.'],
  ['R,G/BB', PIECES, 'Use spaces in place of the commas.'],
  ['RG|BB', PIECES, 'use / or a new line.'],
  ['[[0, 1]]', PIECES, 'Remove the brackets'],
  ['RB', ELEMENTS, 'Change it to R, O, Y, G or a dot.'],
  ['R_', ELEMENTS, 'written as a dot'],
  ['x0', MARKS, 'Change it to x or a dot.'],
  ['#0#1', TILES, 'Put spaces between the tiles: #0 #1.'],
  ['012210', TILES, 'Put spaces between the tiles: 0 1 2 2 1 0.'],
  ['# 0', TILES, 'right after the #'],
  ['0, 1', TILES, 'Use spaces in place of the commas.'],
  ['A A', TILES, 'Change it to a number'],
  ['?', { ...MARKS, fix: undefined }, MARKS.legend],
])('says how to fix %j', (text, notation, fix) => {
  expect(() => readBoard(text, notation)).toThrow(fix);
});

test.each(NOTATIONS)(
  'reads what it writes, and damaged text is an error or a whole board (%#)',
  (notation, cell) => {
    const property = fc.property(
      boards(cell),
      fc.nat(),
      fc.string({ unit: 'binary', maxLength: 2 }),
      (board, at, damage) => {
        const text = writeBoard(board, notation);
        expect(readBoard(text, notation)).toEqual(board);
        const cut = at % text.length;
        let read;
        try {
          read = readBoard(text.slice(0, cut) + damage + text.slice(cut + 1), notation);
        } catch (error) {
          expect(error).toBeInstanceOf(SyntaxError);
          return;
        }
        expect(new Set(read.map((row) => row.length)).size).toBe(1);
        expect(writeBoard(read, notation)).not.toContain('?');
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  },
);
