import type { Board, Cell, MatchTiles, Random, Tile } from '@tilework/engine';
import { flip, flipAt } from '@tilework/engine/flip';
import { dealPairs } from '@tilework/engine/pairs';

const flipAll = (b: Board<Tile>) => b.map((line) => line.map(flip));

export const newMatchTiles = (rows: number, cols: number, random: Random): MatchTiles => ({
  tiles: flipAll(dealPairs(rows, cols, random)).toReversed(),
  phase: 'preview',
  picked: [],
  waitMs: 3e3,
  moves: 0,
});

export const reveal = (g: MatchTiles, c: Cell): MatchTiles => {
  if (g.phase === 'missed' || g.tiles[c.row][c.col].state !== 'down') return g;
  const [tiles, [a], moves] = [flipAt(g.tiles, c), g.picked, g.moves + g.picked.length];
  if (!a) return { ...g, tiles, picked: [c] };
  if (tiles[a.row][a.col].face !== tiles[c.row][c.col].face)
    return { tiles, moves, picked: [a, c], phase: 'missed', waitMs: 800 };
  return {
    ...g,
    tiles,
    moves,
    picked: [],
    phase: tiles.flat().some((t) => t.state === 'down') ? 'picking' : 'won',
  };
};

export const elapse = (g: MatchTiles, ms: number): MatchTiles =>
  !g.waitMs
    ? g
    : g.waitMs > ms
      ? { ...g, waitMs: g.waitMs - ms }
      : {
          ...g,
          phase: 'picking',
          waitMs: 0,
          picked: [],
          tiles: g.picked.length ? g.picked.reduce(flipAt, g.tiles) : flipAll(g.tiles),
        };
