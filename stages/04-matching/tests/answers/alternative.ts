import type { Board, Cell, Memory, Random, Tile } from '@tilework/engine';
import { dealPairs } from '@tilework/engine/pairs';

export function newMemory(rows: number, cols: number, random: Random): Memory {
  return Object.freeze({ moves: 0, first: null, tiles: dealPairs(rows, cols, random) });
}

type Draft = { tiles: { face: number; state: Tile['state'] }[][]; first: Cell | null; moves: number };

/** Changes a deep copy in place, and finds the first tile by looking for the one that is up. */
export function pick(game: Memory, { row, col }: Cell): Memory {
  const next = structuredClone(game) as Draft;
  const tile = next.tiles[row][col];
  const waiting = next.tiles.flat().find(({ state }) => state === 'up');
  if (tile.state === 'empty' || tile === waiting) return next;
  if (waiting === undefined) {
    tile.state = 'up';
    next.first = { col, row };
    return next;
  }
  if (waiting.face === tile.face) {
    waiting.state = tile.state = 'empty';
  } else {
    waiting.state = 'down';
  }
  next.first = null;
  next.moves++;
  return next;
}

function count(tiles: Board<Tile>, state: Tile['state']): number {
  return tiles.flat().filter((tile) => tile.state === state).length;
}

/** A tile that is up always has a partner that is down, so it is enough to look for those. */
export function isCleared({ tiles }: Memory): boolean {
  return count(tiles, 'down') === 0;
}
