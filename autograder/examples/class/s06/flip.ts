import type { Board, Cell, Layout, Point, Tile } from '@tilework/engine';
import { Matrix } from './matrix.js';

enum Opposite {
  up = 'down',
  down = 'up',
  empty = 'empty',
}

class Axis {
  constructor(
    private start: number,
    private size: number,
    private gap: number,
    private count: number,
  ) {}

  indexOf(position: number): number | undefined {
    const index = Math.floor((position - this.start) / (this.size + this.gap));
    const inside = (position - this.start) % (this.size + this.gap) < this.size;
    return inside && index >= 0 && index < this.count ? index : undefined;
  }
}

export function cellAt(layout: Layout, point: Point): Cell | null {
  const col = new Axis(layout.left, layout.width, layout.gap, layout.cols).indexOf(point.x);
  const row = new Axis(layout.top, layout.height, layout.gap, layout.rows).indexOf(point.y);
  console.log('clicked', point, row, col);
  return row === undefined || col === undefined ? null : { col, row };
}

export function flip(tile: Tile): Tile {
  return { state: Opposite[tile.state], face: tile.face };
}

export function flipAt(tiles: Board<Tile>, cell: Cell): Board<Tile> {
  const matrix = new Matrix(tiles);
  return matrix.set(cell, flip(matrix.get(cell))).freeze();
}
