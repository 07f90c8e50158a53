import { type Cell, type MatchTiles, MISS_MS, PREVIEW_MS, type Random, type Tile } from '@tilework/engine';

type Writable<T> = { -readonly [Key in keyof T]: Writable<T[Key]> };

const draftOf = (game: MatchTiles): Writable<MatchTiles> => structuredClone(game) as Writable<MatchTiles>;

export function newMatchTiles(rows: number, cols: number, random: Random): MatchTiles {
  if (rows % 2 === 1 && cols % 2 === 1) throw new RangeError('odd');
  const pile = Array.from({ length: rows * cols }, (_, index) => index >> 1);
  const take = (): Tile => ({ state: 'up', face: pile.splice(random(pile.length), 1)[0] });
  const tiles = Array.from({ length: rows }, () => Array.from({ length: cols }, take));
  return { moves: 0, waitMs: PREVIEW_MS, picked: [], phase: 'preview', tiles };
}

export function reveal(game: MatchTiles, cell: Cell): MatchTiles {
  const next = draftOf(game);
  const tile = next.tiles[cell.row][cell.col];
  if (next.waitMs > 0 || tile.state === 'up') return next;
  tile.state = 'up';
  next.picked.push({ col: cell.col, row: cell.row });
  if (next.picked.length < 2) return next;
  next.moves++;
  const [a, b] = next.picked.map(({ row, col }) => next.tiles[row][col]);
  if (a.face === b.face) {
    next.picked.length = 0;
    if (next.tiles.every((row) => row.every(({ state }) => state === 'up'))) next.phase = 'won';
  } else {
    Object.assign(next, { phase: 'missed', waitMs: MISS_MS });
  }
  return next;
}

export function elapse(game: MatchTiles, ms: number): MatchTiles {
  if (game.waitMs === 0) return game;
  const next = draftOf(game);
  if (ms < game.waitMs) return Object.assign(next, { waitMs: -(ms - game.waitMs) });
  const showing =
    game.phase === 'missed' ? next.picked.map(({ row, col }) => next.tiles[row][col]) : next.tiles.flat();
  for (const tile of showing) tile.state = 'down';
  return Object.assign(next, { phase: 'picking', waitMs: -0, picked: [] });
}
