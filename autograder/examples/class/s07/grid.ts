import type { Board, Cell, Layout } from '@tilework/engine';

const chunks = <T>(n: number, xs: readonly T[]): T[][] =>
  xs.length ? [xs.slice(0, n), ...chunks(n, xs.slice(n))] : [];

export const createBoard = <T>(rows: number, cols: number, items: readonly T[]): Board<T> => {
  if (items.length - rows * cols) throw RangeError();
  return chunks(cols, items);
};

export const contains = (b: Board<unknown>, { row, col }: Cell) =>
  Math.min(row, col, b.length - 1 - row, b[0].length - 1 - col) >= 0;

export const tileRect = ({ left, top, width, height, gap }: Layout, { row, col }: Cell) => ({
  x: left + col * width + col * gap,
  y: top + row * height + row * gap,
  width,
  height,
});
