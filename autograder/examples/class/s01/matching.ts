import type { Cell, Memory, Random, Tile } from '@tilework/engine';
import { put } from './boards';
import { dealPairs } from './pairs';

export function newMemory(rows: number, cols: number, random: Random): Memory {
  return { moves: 0, first: null, tiles: dealPairs(rows, cols, random) };
}

export function pick(game: Memory, cell: Cell): Memory {
  const { face, state } = game.tiles[cell.row][cell.col];
  if (state !== 'down') return game;
  if (!game.first) return { ...game, first: cell, tiles: put(game.tiles, cell, { face, state: 'up' }) };

  const firstFace = game.tiles[game.first.row][game.first.col].face;
  const after: Tile['state'] = firstFace === face ? 'empty' : 'down';
  const tiles = put(put(game.tiles, cell, { face, state: after }), game.first, {
    face: firstFace,
    state: after,
  });
  return { tiles, first: null, moves: game.moves + 1 };
}

export function isCleared({ tiles }: Memory): boolean {
  return !tiles.some((line) => line.some(({ state }) => state !== 'empty'));
}
