import type { Board, Random, Tile } from '@tilework/engine';

/** Draws again until an unused position comes up, so there is no bound on its draws. */
export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const used: number[] = [];
  while (used.length < items.length) {
    const index = random(items.length);
    if (!used.includes(index)) used.push(index);
  }
  return used.map((index) => items[index]);
}

/** Throws each tile at the board until it lands on a free cell. */
export function dealPairs(rows: number, cols: number, random: Random): Board<Tile> {
  if ((rows * cols) % 2 === 1) throw new RangeError('odd');
  const board = Array.from({ length: rows }, () => new Array<Tile>(cols));
  let placed = 0;
  while (placed < rows * cols) {
    const [row, col] = [random(rows), random(cols)];
    if (board[row][col] === undefined) board[row][col] = { face: Math.floor(placed++ / 2), state: 'down' };
  }
  return board;
}
