import type { Placed } from '../../src/games/surface.ts';
import type { Board, Cell, Tile } from '../../src/types.ts';
import type { Frame } from '../look/frame.ts';
import { cellKey } from './skin.ts';

export const FLIP_MS = 240;

type Tiles = Board<Placed<Tile>>;
export type Turn = { readonly was: Tile; readonly at: number };

/** The tiles whose state differs between two boards. */
export function turnedTiles(
  before: Tiles | undefined,
  tiles: Tiles,
): (Placed<Tile> & { readonly was: Tile })[] {
  return tiles.flat().flatMap((tile) => {
    const was = before?.[tile.cell.row]?.[tile.cell.col]?.item;
    return was !== undefined && was.state !== tile.item.state ? [{ ...tile, was }] : [];
  });
}

/** Remembers when each tile last turned, and from what. */
export class Turns {
  private readonly turns = new Map<string, Turn>();

  notice(before: Tiles | undefined, tiles: Tiles, now: number): void {
    const turned = turnedTiles(before, tiles);
    // When the whole board turns, it goes as a wave from the top left.
    const waveMs = turned.length > 4 ? 160 / (tiles.length + tiles[0].length) : 0;
    for (const { cell, was } of turned) {
      this.turns.set(cellKey(cell), { was, at: now + (cell.row + cell.col) * waveMs });
    }
  }

  of(cell: Cell): Turn | undefined {
    return this.turns.get(cellKey(cell));
  }
}

/** Narrows the context as a tile turns over, and gives the side of the tile that faces the player. */
export function flip(frame: Frame, turn: Turn | undefined, tile: Tile): Tile {
  const part = frame.moved(turn?.at, FLIP_MS);
  frame.context.scale(Math.abs(Math.cos(part * Math.PI)), 1 + 0.12 * Math.sin(part * Math.PI));
  return turn !== undefined && part < 0.5 ? turn.was : tile;
}
