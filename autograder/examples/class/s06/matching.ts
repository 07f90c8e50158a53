import type { Cell, Memory, Random, Tile } from '@tilework/engine';
import { Matrix } from './matrix.js';
import { dealPairs } from './pairs.js';

export function newMemory(rows: number, cols: number, random: Random): Memory {
  return { moves: 0, first: null, tiles: dealPairs(rows, cols, random) };
}

export function pick(game: Memory, cell: Cell): Memory {
  const tiles = new Matrix(game.tiles);
  const turn = (at: Cell, state: Tile['state']) => tiles.set(at, { ...tiles.get(at), state });
  if (tiles.get(cell).state !== 'down') return structuredClone(game);
  if (!game.first) return { ...game, first: cell, tiles: turn(cell, 'up').freeze() };
  const state = tiles.get(cell).face === tiles.get(game.first).face ? 'empty' : 'down';
  for (const at of [cell, game.first]) turn(at, state);
  return { moves: game.moves + 1, first: null, tiles: tiles.freeze() };
}

export function isCleared(game: Memory): boolean {
  const states = new Set(game.tiles.flat().map((tile) => tile.state));
  return !states.has('down');
}
