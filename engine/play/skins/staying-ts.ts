import type { TetrisView } from '../../src/games/tetris-pairs.ts';
import type { Cell } from '../../src/types.ts';

/**
 * The cells of every T that stays only because T shapes are off. Four of a colour that do not go look like a
 * bug, so the game points them out. The middle of a T is an element with three neighbours of its own colour.
 */
export function stayingTs({ field, score, flash, hasTShapes }: TetrisView): Cell[] {
  if (score === null || flash !== null || hasTShapes) return [];
  return field.flatMap((line, row) =>
    line.flatMap((color, col) => {
      const arms = [
        { row: row - 1, col },
        { row: row + 1, col },
        { row, col: col - 1 },
        { row, col: col + 1 },
      ].filter((arm) => field[arm.row]?.[arm.col] === color);
      return color !== null && arms.length >= 3 ? [{ row, col }, ...arms] : [];
    }),
  );
}
