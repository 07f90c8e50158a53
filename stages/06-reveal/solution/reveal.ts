import {
  type Board,
  type Cell,
  type MatchTiles,
  MISS_MS,
  PREVIEW_MS,
  type Random,
  type Tile,
} from '@tilework/engine';
import { flip, flipAt } from '@tilework/engine/flip';
import { dealPairs } from '@tilework/engine/pairs';

function flipAll(tiles: Board<Tile>): Board<Tile> {
  return tiles.map((row) => row.map((tile) => flip(tile)));
}

/** A fresh deal, with every tile up for the preview. Throws a `RangeError` for an odd number of cells. */
export function newMatchTiles(rows: number, cols: number, random: Random): MatchTiles {
  const tiles = flipAll(dealPairs(rows, cols, random));
  return { tiles, phase: 'preview', picked: [], waitMs: PREVIEW_MS, moves: 0 };
}

/** The game after a click on the cell. */
export function reveal(game: MatchTiles, cell: Cell): MatchTiles {
  if (game.phase !== 'picking') return game;
  if (game.tiles[cell.row][cell.col].state !== 'down') return game;

  const tiles = flipAt(game.tiles, cell);
  const picked = [...game.picked, cell];
  if (picked.length === 1) return { ...game, tiles, picked };

  const moves = game.moves + 1;
  const [first, second] = picked.map(({ row, col }) => tiles[row][col]);
  if (first.face !== second.face) return { tiles, phase: 'missed', picked, waitMs: MISS_MS, moves };

  const anyDown = tiles.flat().some((tile) => tile.state === 'down');
  return { ...game, tiles, phase: anyDown ? 'picking' : 'won', picked: [], moves };
}

/** The game `ms` milliseconds later. `ms` is 0 or more, and may be fractional. */
export function elapse(game: MatchTiles, ms: number): MatchTiles {
  if (game.phase !== 'preview' && game.phase !== 'missed') return game;

  const waitMs = game.waitMs - ms;
  if (waitMs > 0) return { ...game, waitMs };

  let tiles = game.tiles;
  if (game.phase === 'preview') tiles = flipAll(tiles);
  for (const cell of game.picked) tiles = flipAt(tiles, cell);
  return { ...game, tiles, phase: 'picking', picked: [], waitMs: 0 };
}
