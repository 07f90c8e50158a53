import type { Cell, Memory, Random } from '@tilework/engine';
import { flipAt } from '@tilework/engine/flip';
import { dealPairs } from '@tilework/engine/pairs';

export const newMemory = (rows: number, cols: number, random: Random): Memory => ({
  tiles: dealPairs(rows, cols, random),
  first: null,
  moves: 0,
});

export const pick = (g: Memory, c: Cell): Memory => {
  const { face, state } = g.tiles[c.row][c.col];
  if (state !== 'down') return g;
  if (!g.first) return { ...g, tiles: flipAt(g.tiles, c), first: c };
  const tiles =
    g.tiles[g.first.row][g.first.col].face === face
      ? g.tiles.map((line) => line.map((t) => (t.face === face ? { face, state: 'empty' as const } : t)))
      : flipAt(g.tiles, g.first);
  return { tiles, first: null, moves: g.moves + 1 };
};

export const isCleared = (g: Memory) =>
  !g.first && g.tiles.flat().filter((t) => t.state === 'down').length < 2;
