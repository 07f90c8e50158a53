import { expect, test } from 'vitest';
import { RANDOM } from '../core/checks/declare/checks.ts';
import { argsOf } from '../core/failures/explain.ts';
import { parametersOf } from './parameters.ts';

test.each([
  'export function f(board: Board<number>, cell: Cell): boolean {}',
  'export const f = (board: Board<number>, cell: Cell): boolean => todo();',
  'export const f = function (board, cell) {};',
  'export const f = (<T,>(board: Board<T>, cell: Cell) => {}) satisfies Rule;',
  'export const f: Rule = (board, cell) => {};',
  'export function f(board = make(1, 2), cell: Cell = { row: 0, col: 0 }) {}',
  'export function f(board: Board<number>, { row, col }: Cell) {}',
  'function own(board, cell) {}\nexport { own as f };',
  'function own(board, cell) {}\nconst other = own;\nexport const f = other;',
  'const board = 1;\nfunction g() { function f(a, b) {} }\nexport function f(board, cell) {}',
  'export function f(a: 1): 1;\nexport function f(board, cell?) {}',
])('the parameters of %s', (starter) => expect(parametersOf(starter, 'f', 2)).toEqual(['board', 'cell']));

test.each([
  "export { f } from './other';",
  'export function f(...cells: Array<Cell>) {}',
  'export function f({ row }: Cell, { col }: Cell) {}',
  'export function f(',
])('every argument has a name of its own in %s', (starter) =>
  expect(parametersOf(starter, 'f', 2)).toEqual(['argument 1', 'argument 2']),
);

test('a call is made again with the arguments that it had', () => {
  const parameters = ['rows', 'random', 'gap'];
  const again = (args, seed) => JSON.parse(argsOf({ args, seed }, parameters));
  expect(again({ rows: 1 })).toEqual([1]);
  expect(again({ rows: 1 }, 'seed')).toEqual([1, RANDOM]);
  expect(again({ rows: 1, gap: 2 }, 'seed')).toEqual([1, RANDOM, 2]);
  expect(again({ rows: 1, gap: 2, 'argument 4': 3 }, 'seed')).toEqual([1, RANDOM, 2, 3]);
});
