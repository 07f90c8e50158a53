import { Cell, MatchTiles, Random } from '@tilework/engine';
import { flipAt } from './flip';
import { dealPairs } from './pairs';

export function newMatchTiles(rows: number, cols: number, random: Random): MatchTiles {
  let tiles = dealPairs(rows, cols, random);
  tiles = tiles.map((line) => line.map((tile) => ({ face: tile.face, state: 'up' })));
  return { tiles: tiles, phase: 'preview', picked: [], waitMs: 3000, moves: 0 };
}

export function reveal(game: MatchTiles, cell: Cell): MatchTiles {
  if (game.phase != 'picking') return game;
  if (game.tiles[cell.row][cell.col].state != 'down') return game;
  const next = JSON.parse(JSON.stringify(game));
  next.tiles[cell.row][cell.col].state = 'up';
  next.picked.push(cell);
  if (next.picked.length == 1) return next;
  next.moves++;
  const first = next.picked[0];
  if (next.tiles[first.row][first.col].face == next.tiles[cell.row][cell.col].face) {
    next.picked = [];
    if (!JSON.stringify(next.tiles).includes('down')) next.phase = 'won';
  } else {
    next.phase = 'missed';
    next.waitMs = 800;
  }
  return next;
}

export function elapse(game: MatchTiles, ms: number): MatchTiles {
  if (game.phase == 'picking' || game.phase == 'won') return game;
  if (game.waitMs - ms > 0) return { ...game, waitMs: game.waitMs - ms };
  let tiles = game.tiles;
  if (game.phase == 'preview') {
    tiles = tiles.map((line) => line.map((tile) => ({ face: tile.face, state: 'down' })));
  } else {
    tiles = flipAt(tiles, game.picked[0]);
    tiles = flipAt(tiles, game.picked[1]);
  }
  return { tiles: tiles, phase: 'picking', picked: [], waitMs: 0, moves: game.moves };
}
