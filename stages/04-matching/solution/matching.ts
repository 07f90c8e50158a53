import type { Board, Cell, Memory, Random, Tile } from '@tilework/engine';
import { flipAt } from '@tilework/engine/flip';
import { dealPairs } from '@tilework/engine/pairs';

/** A game on a fresh deal. Throws a `RangeError` for an odd number of cells. */
export function newMemory(rows: number, cols: number, random: Random): Memory {
  return { tiles: dealPairs(rows, cols, random), first: null, moves: 0 };
}

function emptyAt(tiles: Board<Tile>, cell: Cell): Board<Tile> {
  const copy = tiles.map((row) => [...row]);
  copy[cell.row][cell.col] = { ...tiles[cell.row][cell.col], state: 'empty' };
  return copy;
}

/** The game after the player picks the tile at that cell. */
export function pick(game: Memory, cell: Cell): Memory {
  const { tiles, first, moves } = game;
  const picked = tiles[cell.row][cell.col];
  if (picked.state !== 'down') return game;
  if (first === null) return { tiles: flipAt(tiles, cell), first: cell, moves };

  const isMatch = picked.face === tiles[first.row][first.col].face;
  const after = isMatch ? emptyAt(emptyAt(tiles, first), cell) : flipAt(tiles, first);
  return { tiles: after, first: null, moves: moves + 1 };
}

/** Says whether every tile has left the game. */
export function isCleared(game: Memory): boolean {
  return game.tiles.flat().every((tile) => tile.state === 'empty');
}
