import { MISS_MS, PREVIEW_MS, type Cell, type MatchTiles, type Random, type Tile } from '@tilework/engine';
import { Matrix } from './matrix.js';
import { dealPairs } from './pairs.js';

function turned(board: MatchTiles['tiles'], state: Tile['state'], cells?: readonly Cell[]) {
  const tiles = new Matrix(board);
  for (const cell of cells ?? tiles.cells()) tiles.set(cell, { ...tiles.get(cell), state });
  return tiles.freeze();
}

export function newMatchTiles(rows: number, cols: number, random: Random): MatchTiles {
  return {
    moves: 0,
    waitMs: PREVIEW_MS,
    picked: [],
    phase: 'preview',
    tiles: turned(dealPairs(rows, cols, random), 'up'),
  };
}

export function reveal(game: MatchTiles, cell: Cell): MatchTiles {
  const before = new Matrix(game.tiles);
  if (game.phase !== 'picking' || before.get(cell).state === 'up') return game;
  const next = { ...game, tiles: turned(game.tiles, 'up', [cell]), picked: game.picked.concat(cell) };
  if (game.picked.length === 0) return next;
  next.moves += 1;
  if (new Set(next.picked.map((at) => before.get(at).face)).size === 2)
    return { ...next, phase: 'missed', waitMs: MISS_MS };
  return {
    ...next,
    picked: [],
    waitMs: 0,
    phase: next.tiles.flat().every((tile) => tile.state === 'up') ? 'won' : 'picking',
  };
}

export function elapse(game: MatchTiles, ms: number): MatchTiles {
  if (game.waitMs === 0) return game;
  if (ms < game.waitMs) return { ...game, waitMs: -(ms - game.waitMs) };
  const tiles = turned(game.tiles, 'down', game.phase === 'missed' ? game.picked : undefined);
  return { ...game, tiles, phase: 'picking', picked: [], waitMs: 0 };
}
