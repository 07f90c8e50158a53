// How the checks of a lab with tiles read the screen, and what its deals come to.
import { luckOf, type Palette, type Surroundings } from '@tilework/autograder/labs';
import {
  type Board,
  FACE_FILLS,
  type MatchTiles,
  type Memory,
  type Random,
  type Tile,
  type TimedMemory,
} from '@tilework/engine';

export const TILE_COLORS: Palette = [
  { symbol: '#', name: 'black', fill: 'black' },
  { symbol: '_', name: 'white', fill: 'white' },
  ...FACE_FILLS.map((fill, face) => ({ symbol: String(face), name: `FACE_FILLS[${face}]`, fill })),
];

/** In the checks, a deal has the faces in turn, twice over. So a tile's partner is half the board further on. */
function faceAt(index: number, count: number, random: Random): number {
  return (index + luckOf(random)) % (count / 2);
}

function redealt(tiles: Board<Tile>, random: Random): Board<Tile> {
  const [first, count] = [faceAt(0, tiles.flat().length, random), tiles.flat().length];
  return tiles.map((line, row) =>
    line.map((tile, col) => ({ ...tile, face: (first + row * line.length + col) % (count / 2) })),
  );
}

type Deal<Dealt> = (rows: number, cols: number, random: Random) => Dealt;

function withTiles<Game extends { tiles: Board<Tile> }>(game: Game, random: Random): Game {
  return { ...game, tiles: redealt(game.tiles, random) };
}

/** The same deal for a deck that is shuffled directly. */
function reordered(deck: readonly (Tile | number)[], random: Random): unknown[] {
  const faceOf = (item: Tile | number): number => (typeof item === 'object' ? item.face : item);
  const sorted = deck.toSorted((a, b) => faceOf(a) - faceOf(b));
  if (deck.length % 2 !== 0) return sorted;
  return deck.map(
    (_, index) => sorted[2 * faceAt(index, deck.length, random) + Number(index >= deck.length / 2)],
  );
}

/** Each function that deals, with the checks' deal put into its result. */
export const DEALS: Surroundings['replace'] = {
  pairs: (own: { dealPairs: Deal<Board<Tile>> }) => ({
    shuffle: reordered,
    dealPairs: (rows: number, cols: number, random: Random) =>
      redealt(own.dealPairs(rows, cols, random), random),
  }),
  matching: (own: { newMemory: Deal<Memory> }) => ({
    newMemory: (rows: number, cols: number, random: Random) =>
      withTiles(own.newMemory(rows, cols, random), random),
  }),
  timer: (own: { nextRound: (game: TimedMemory, random: Random) => TimedMemory }) => ({
    nextRound(game: TimedMemory, random: Random) {
      const next = own.nextRound(game, random);
      return { ...next, memory: withTiles(next.memory, random) };
    },
  }),
  reveal: (own: { newMatchTiles: Deal<MatchTiles> }) => ({
    newMatchTiles: (rows: number, cols: number, random: Random) =>
      withTiles(own.newMatchTiles(rows, cols, random), random),
  }),
};
