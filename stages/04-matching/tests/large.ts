import type { Cell, Memory, Tile } from '@tilework/engine';
import { upTo } from '../../03-pairs/tests/visible.ts';

/** A large game in which partners follow each other. Only the faces in `left` are still in play. */
export function largeGame(left: readonly number[], first: Cell | null, rows = 11, cols = 12): Memory {
  const tiles = upTo(rows).map((row) =>
    upTo(cols).map((col): Tile => {
      const face = Math.floor((row * cols + col) / 2);
      if (row === first?.row && col === first.col) return { face, state: 'up' };
      return { face, state: left.includes(face) ? 'down' : 'empty' };
    }),
  );
  return { tiles, first, moves: 150 };
}
