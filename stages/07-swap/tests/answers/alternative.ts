import type { Board, Cell, Color, Random, Table } from '@tilework/engine';

const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** Rolls an eight-sided die until it shows a colour, so the number of draws varies. */
function drawColor(random: Random): Color {
  const roll = random(8);
  return roll === 0 ? drawColor(random) : roll - 1;
}

export function dealPieces(rows: number, cols: number, random: Random): Board<Color> {
  const board = Array.from({ length: rows }, (): Color[] => []);
  for (let col = 0; col < cols; col++) {
    for (const line of board) line.unshift(drawColor(random));
  }
  return board;
}

export function areAdjacent(a: Cell, b: Cell): boolean {
  return STEPS.some(([down, across]) => a.row + down === b.row && a.col + across === b.col);
}

export function swap<T>(board: Board<T>, a: Cell, b: Cell): Board<T> {
  return board.map((line, row) => {
    if (row !== a.row && row !== b.row) return line;
    return line.map((item, col) => {
      if (row === a.row && col === a.col) return board[b.row][b.col];
      if (row === b.row && col === b.col) return board[a.row][a.col];
      return item;
    });
  });
}

export function select(table: Table, cell: Cell): Table {
  const first = table.selected;
  const moves = first && areAdjacent(cell, first);
  return Object.freeze({
    selected: first ? null : { ...cell },
    pieces: moves ? swap(table.pieces, cell, first) : structuredClone(table.pieces),
  });
}
