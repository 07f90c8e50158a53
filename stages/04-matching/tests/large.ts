import type { Cell, Memory, Tile } from '@tilework/engine';
import { upTo } from '../../03-pairs/tests/visible.ts';

/** A game on 11 rows of 12, in which partners lie side by side. Only the faces in `left` are still in play. */
export function largeGame(left: readonly number[], first: Cell | null): Memory {
  const tiles = upTo(11).map((row) =>
    upTo(12).map((col): Tile => {
      const face = Math.floor((row * 12 + col) / 2);
      if (row === first?.row && col === first.col) return { face, state: 'up' };
      return { face, state: left.includes(face) ? 'down' : 'empty' };
    }),
  );
  return { tiles, first, moves: 150 };
}
