import type { Board, Cell, Random } from '@tilework/engine';

export const range = (n: number): number[] => [...Array(n).keys()];

export const transpose = <T>(b: Board<T>): T[][] => b[0].map((_, col) => b.map((line) => line[col]));

export const put = <T>(b: Board<T>, { row, col }: Cell, value: T): Board<T> =>
  b.with(row, b[row].with(col, value));

/** A fair number below n, from draws below 8: one that is too big is thrown away. */
export const die = (n: number, random: Random, roll = random(8)): number =>
  roll < n ? roll : die(n, random);
