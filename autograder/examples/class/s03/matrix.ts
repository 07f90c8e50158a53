import type { Board, Cell } from '@tilework/engine';

export class RuleError extends RangeError {}

/** A board that can be changed, made from a copy. */
export class Matrix<T> {
  readonly #lines: T[][];

  constructor(board: Board<T>) {
    this.#lines = structuredClone(board) as T[][];
  }

  static build<T>(rows: number, cols: number, make: (cell: Cell) => T): Matrix<T> {
    return new Matrix(
      Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => make({ row, col }))),
    );
  }

  get rows(): number {
    return this.#lines.length;
  }

  get cols(): number {
    return this.#lines[0].length;
  }

  get(cell: Cell): T {
    return this.#lines[cell.row]?.[cell.col];
  }

  set(cell: Cell, value: T): this {
    this.#lines[cell.row][cell.col] = value;
    return this;
  }

  *cells(): Generator<Cell> {
    for (let row = this.rows - 1; row >= 0; row--)
      for (let col = 0; col < this.cols; col++) yield { row, col };
  }

  freeze(): Board<T> {
    return Object.freeze(this.#lines.map((line) => Object.freeze([...line])));
  }
}
