import { Cell, Memory, Random } from '@tilework/engine';
import { copy } from './copy';
import { dealPairs } from './pairs';

export function newMemory(rows: number, cols: number, random: Random): Memory {
  return { tiles: dealPairs(rows, cols, random), first: null, moves: 0 };
}

export function pick(game: Memory, cell: Cell): Memory {
  const tiles = copy(game.tiles);
  const tile = tiles[cell.row][cell.col];
  if (tile.state != 'down') return { tiles: tiles, first: game.first, moves: game.moves };
  if (game.first == null) {
    tiles[cell.row][cell.col] = { face: tile.face, state: 'up' };
    return { tiles: tiles, first: { row: cell.row, col: cell.col }, moves: game.moves };
  }
  const other = tiles[game.first.row][game.first.col];
  if (other.face == tile.face) {
    tiles[cell.row][cell.col] = { face: tile.face, state: 'empty' };
    tiles[game.first.row][game.first.col] = { face: other.face, state: 'empty' };
  } else {
    tiles[game.first.row][game.first.col] = { face: other.face, state: 'down' };
  }
  return { tiles: tiles, first: null, moves: game.moves + 1 };
}

export function isCleared(game: Memory): boolean {
  let left = 0;
  for (let r = 0; r < game.tiles.length; r++) {
    for (let c = 0; c < game.tiles[r].length; c++) {
      if (game.tiles[r][c].state != 'empty') left++;
    }
  }
  return left == 0;
}
