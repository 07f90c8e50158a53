import type { Board, Cell, MatchTiles, Random, Tile } from '@tilework/engine';
import { flipAt } from './flip';
import { dealPairs } from './pairs';

const all = (tiles: Board<Tile>, state: Tile['state']): Board<Tile> =>
  tiles.map((line) => line.map(({ face }) => ({ face, state })));

export function newMatchTiles(rows: number, cols: number, random: Random): MatchTiles {
  return {
    phase: 'preview',
    waitMs: 3000,
    moves: 0,
    picked: [],
    tiles: all(dealPairs(rows, cols, random), 'up'),
  };
}

export function reveal(game: MatchTiles, cell: Cell): MatchTiles {
  const tile = game.tiles[cell.row][cell.col];
  if (game.phase !== 'picking' || tile.state !== 'down') return game;
  const next = { ...game, tiles: flipAt(game.tiles, cell), picked: game.picked.concat(cell) };
  const [first] = game.picked;
  if (!first) return next;
  next.moves++;
  if (game.tiles[first.row][first.col].face !== tile.face) return { ...next, phase: 'missed', waitMs: 800 };
  const won = next.tiles.every((line) => line.every(({ state }) => state !== 'down'));
  return { ...next, picked: [], phase: won ? 'won' : 'picking' };
}

export function elapse(game: MatchTiles, ms: number): MatchTiles {
  if (game.phase === 'picking' || game.phase === 'won') return game;
  if (ms < game.waitMs) return { ...game, waitMs: game.waitMs - ms };
  const tiles = game.phase === 'preview' ? all(game.tiles, 'down') : game.picked.reduce(flipAt, game.tiles);
  return { tiles, phase: 'picking', waitMs: 0, picked: [], moves: game.moves };
}
