// No table of examples: the rules themselves are asserted, on seeded boards.
import { type Board, type Cell, seededRandom } from '@tilework/engine';
import { findGroup } from '@tilework/engine/labs/groups';
import { areAdjacent } from '@tilework/engine/swap';
import { beforeEach, expect, it } from 'vitest';

let random = seededRandom(0);
beforeEach(() => {
  random = seededRandom(7);
});

function holds(board: Board<number>, start: Cell): void {
  const cells = board.flatMap((line, row) => line.map((_, col) => ({ row, col })));
  const wanted = [start];
  for (const from of wanted) {
    const isNew = (to: Cell): boolean => !wanted.some(({ row, col }) => row === to.row && col === to.col);
    wanted.push(
      ...cells.filter(
        (to) => areAdjacent(from, to) && board[to.row][to.col] === board[from.row][from.col] && isNew(to),
      ),
    );
  }
  const found = findGroup(board, start);
  expect(found).toHaveLength(wanted.length);
  expect(found).toEqual(expect.arrayContaining(wanted));
}

it('keeps the rules on small boards', () => {
  for (let round = 0; round < 12; round++) {
    const board = Array.from({ length: 3 }, () =>
      Array.from({ length: 4 }, () => [0, 6, 5][random(2) * (1 + (round % 2))]),
    );
    holds(board, { row: random(3), col: random(4) });
  }
});

it('keeps them on boards of one colour', async () => {
  await Promise.resolve();
  for (const [rows, cols] of [
    [10, 2],
    [1, 10],
  ])
    holds(
      Array.from({ length: rows }, () => new Array<number>(cols).fill(2)),
      { row: 0, col: 0 },
    );
  holds(
    [
      [1, 2, 1],
      [1, 1, 1],
    ],
    { row: 0, col: 0 },
  );
  holds([[6, 5]], { row: 0, col: 0 });
});

it('finds nothing outside', () => {
  for (const [row, col] of [
    [-1, 0],
    [0, -1],
    [1, 0],
    [0, 1],
  ])
    expect(findGroup([[1]], { row, col }).length).toBe(0);
});
