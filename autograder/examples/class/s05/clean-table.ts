import type { Board, Color, Random } from '@tilework/engine';
import { dealPieces } from '@tilework/engine/swap';
import { transpose } from './lists.ts';

export const cleanTable = (b: Board<Color>, marks: Board<boolean>, random: Random) => {
  const spare = transpose(dealPieces(b.length, b[0].length, random));
  return transpose(
    transpose(b).map((column, c) => [...spare[c], ...column.filter((_, r) => !marks[r][c])].slice(-b.length)),
  );
};
