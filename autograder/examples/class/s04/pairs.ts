import { Board, Random, Tile } from '@tilework/engine';
import { createBoard } from './grid';

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  let hat = [...items];
  let result: T[] = [];
  while (hat.length > 0) {
    const i = random(hat.length);
    result = [...result, hat[i]];
    hat = [...hat.slice(0, i), ...hat.slice(i + 1)];
  }
  return result;
}

export function dealPairs(rows: number, cols: number, random: Random): Board<Tile> {
  if ((rows * cols) % 2 == 1) throw new RangeError('odd number of cells');
  const tiles: Tile[] = [];
  for (let face = 0; face < (rows * cols) / 2; face++) {
    tiles.push({ face: face, state: 'down' });
    tiles.push({ face: face, state: 'down' });
  }
  return createBoard(rows, cols, shuffle(tiles, random));
}
