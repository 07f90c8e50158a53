import type { Cell, Layout, Point } from '@tilework/engine';
import { tileRect } from '@tilework/engine/grid';

export function cellAt(layout: Layout, point: Point): Cell | null {
  for (let index = 0; index < layout.rows * layout.cols; index++) {
    const cell = { row: Math.floor(index / layout.cols), col: index % layout.cols };
    const rect = tileRect(layout, cell);
    const isAcross = point.x >= rect.x && point.x < rect.x + rect.width;
    if (isAcross && point.y >= rect.y && point.y < rect.y + rect.height) return cell;
  }
  return null;
}
