import { Board, Cell, Color, Random, Table } from '@tilework/engine';

export function dealPieces(rows: number, cols: number, random: Random): Board<Color> {
  const board: Color[][] = [];
  for (let r = 0; r < rows; r++) {
    board.push([]);
    for (let c = 0; c < cols; c++) board[r].push(random(7));
  }
  return board;
}

export function areAdjacent(a: Cell, b: Cell): boolean {
  if (a.row == b.row && (a.col == b.col + 1 || a.col == b.col - 1)) return true;
  if (a.col == b.col && (a.row == b.row + 1 || a.row == b.row - 1)) return true;
  return false;
}

export function swap<T>(board: Board<T>, a: Cell, b: Cell): Board<T> {
  const result = board.map((line) => [...line]);
  result[a.row][a.col] = board[b.row][b.col];
  result[b.row][b.col] = board[a.row][a.col];
  return result;
}

export function select(table: Table, cell: Cell): Table {
  if (table.selected == null) return { pieces: table.pieces, selected: cell };
  if (areAdjacent(table.selected, cell))
    return { pieces: swap(table.pieces, table.selected, cell), selected: null };
  return { pieces: table.pieces, selected: null };
}
