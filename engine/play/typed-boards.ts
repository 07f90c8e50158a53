// A game can start from a board that is typed as text. One that could not be played to its end is refused.
import { PREVIEW_MS } from '../src/constants.ts';
import { type GameId, GAMES } from '../src/games/index.ts';
import type { Modules } from '../src/games/loop.ts';
import type { TetrisPosition } from '../src/games/tetris-pairs.ts';
import { ELEMENTS, PIECES, readBoard, TILES } from '../src/text.ts';
import type { Board, Field, MatchTiles, Tile, TimedMemory } from '../src/types.ts';
import { cellsWhere, memoryOf } from './positions.ts';

function isAllUp(tiles: Board<Tile>): boolean {
  return tiles.flat().every((tile) => tile.state === 'up');
}

/** The faces that are left over when these tiles are put in pairs. */
function unpairedFaces(tiles: readonly Tile[]): Set<number> {
  const faces = new Set<number>();
  for (const { face } of tiles) if (!faces.delete(face)) faces.add(face);
  return faces;
}

function refuseJoinedFaces(text: string, unpaired: ReadonlySet<number>): void {
  const words = text.split(/[\s/]+/).filter(Boolean);
  // Beside `0 1`, a `12` is one face. On a board with no spaces in its rows, it is more likely two.
  const hasSpaces = /[^\s/][^\S\r\n]+[^\s/]/.test(text);
  const joined = words.find(
    (word) => /^0\d+$/.test(word) || (!hasSpaces && /^\d{2,}$/.test(word) && unpaired.has(Number(word))),
  );
  if (joined === undefined) return;
  throw new SyntaxError(
    `"${joined}" is read as one tile. Put spaces between the tiles: ${[...joined].join(' ')}.`,
  );
}

function refuseUnpaired(tiles: Board<Tile>, unpaired: ReadonlySet<number>): void {
  const [face, other] = unpaired;
  if (face === undefined) return;
  const last = (wanted: number): string => {
    const cells = cellsWhere(tiles, (tile) => tile.face === wanted && tile.state !== 'empty');
    const { row, col } = cells[cells.length - 1];
    return `${wanted} at row ${row}, col ${col}`;
  };
  const fix =
    other === undefined ? `Add another ${face}, or remove it` : `Change the ${last(other)} to ${face}`;
  throw new SyntaxError(`The ${last(face)} has no partner, so the game cannot be won. ${fix}.`);
}

function readTiles(text: string, isMatched: boolean): Board<Tile> {
  const tiles = readBoard(text, TILES);
  const unpaired = unpairedFaces(tiles.flat().filter((tile) => tile.state !== 'empty'));
  refuseJoinedFaces(text, unpaired);
  if (isMatched) refuseUnpaired(tiles, unpaired);
  if (tiles.flat().length % 2 === 0) return tiles;
  throw new SyntaxError('Tiles come in pairs, so a board needs an even number. Add a tile, or remove one.');
}

/** Bare faces, such as `0 1 / 1 0`, are a fresh deal. Until tiles are matched, any of them can be flipped. */
function typedMemory(text: string, isMatched: boolean): TimedMemory {
  const tiles = readTiles(text, isMatched);
  if (isAllUp(tiles)) return memoryOf(tiles.map((row) => row.map(({ face }) => ({ face, state: 'down' }))));
  if (isMatched && cellsWhere(tiles, (tile) => tile.state === 'up').length > 1) {
    throw new SyntaxError(
      'Only one tile can be up, because a tile that is up cannot be picked. Turn the others down with #, as in #3.',
    );
  }
  return memoryOf(tiles);
}

function typedMatchTiles(text: string): MatchTiles {
  const tiles = readTiles(text, true);
  if (isAllUp(tiles)) return { tiles, phase: 'preview', picked: [], waitMs: PREVIEW_MS, moves: 0 };
  if (tiles.flat().some((tile) => tile.state === 'empty')) {
    throw new SyntaxError('Match the Tiles has no empty tiles. Write a found pair face up, as 3 and not _3.');
  }
  const waiting = [...unpairedFaces(tiles.flat().filter((tile) => tile.state === 'up'))];
  if (waiting.length > 1)
    throw new SyntaxError('Only one tile can be up without its partner. Turn the others down with #.');
  const picked = cellsWhere(tiles, ({ face, state }) => state === 'up' && face === waiting[0]).slice(-1);
  return { tiles, phase: 'picking', picked, waitMs: 0, moves: 0 };
}

function typedField(field: Field): TetrisPosition {
  if (field.length < 2)
    throw new SyntaxError('A new pair needs two rows. Add empty rows on top, written with dots.');
  for (const [row, line] of field.entries()) {
    const col = line.findIndex((color, index) => color !== null && field[row + 1]?.[index] === null);
    if (col >= 0)
      throw new SyntaxError(`Row ${row}, col ${col} has a gap below it. Move it down, or fill the gap.`);
  }
  return { field };
}

const FROM_TEXT: Record<GameId, (text: string, modules: Modules) => unknown> = {
  memory: (text, modules) => typedMemory(text, modules.includes('matching')),
  'match-tiles': typedMatchTiles,
  'shiny-buttons': (text) => ({ pieces: readBoard(text, PIECES), selected: null }),
  'tetris-pairs': (text) => typedField(readBoard(text, ELEMENTS)),
};

/** Throws a `SyntaxError` that says what to change if the text is no board of this game, as these modules play it. */
export function positionFromText(game: GameId, text: string, modules = GAMES[game].modules): unknown {
  return FROM_TEXT[game](text, modules);
}
