import type { Board, Cell, Layout, Rect } from '@tilework/engine';

export function createBoard<T>(rows: number, cols: number, items: readonly T[]): Board<T> {
  if (items.length !== rows * cols) throw new RangeError('The items do not fill the board');
  const left = [...items];
  return Array.from({ length: rows }, () => left.splice(0, cols));
}

export function contains(board: Board<unknown>, cell: Cell): boolean {
  return cell.row < board.length && cell.col < board[0].length;
}

export function tileRect(l: Layout, c: Cell): Rect {
  return {
    x: l.left + c.col * (l.width + l.gap),
    y: l.top + c.row * (l.height + l.gap),
    width: l.width,
    height: l.height,
  };
}
