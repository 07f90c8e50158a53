export function createBoard(rows, cols, items) {
  if (rows * cols - items.length) throw new RangeError();
  const rest = [...items];
  return [...Array(rows)].map(() => rest.splice(0, cols));
}

export const contains = (board, { row, col }) => row in board && col in board[row];

export function tileRect({ left, top, width, height, gap }, { row, col }) {
  return { x: left + col * width + col * gap, y: top + row * height + row * gap, width, height };
}
