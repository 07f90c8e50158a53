import { centreOf } from '../play/look/paint.ts';
import type { Input, Move, View } from '../src/games/loop.ts';
import type { Placed } from '../src/games/surface.ts';
import type { Board, Cell, Random } from '../src/types.ts';

const MOVES: readonly Move[] = ['left', 'left', 'right', 'right', 'rotate', 'down', 'drop'];

type AnyView = View & {
  tiles?: Board<Placed<unknown>>;
  pieces?: Board<Placed<unknown>>;
  selected?: Cell | null;
};

/** What a restless player does next, in any of the games: mostly moves, with waits and stray clicks between. */
export function botInput(view: AnyView, random: Random): Input {
  const tiles = (view.tiles ?? view.pieces)?.flat();
  const dice = random(20);
  if (view.status !== 'playing' && dice < 10) return { type: 'next-round' };
  if (dice < 4) return { type: 'time', ms: dice < 2 ? (view.dueMs ?? 1000) : random(4000) / 10 };
  if (tiles === undefined) return { type: 'move', move: MOVES[random(MOVES.length)] };
  if (dice === 4) return { type: 'click', point: { x: random(500) - 50.5, y: random(600) - 50.5 } };

  const { selected } = view;
  const near = tiles.filter(
    ({ cell }) => !selected || Math.hypot(cell.row - selected.row, cell.col - selected.col) < 2,
  );
  const point = centreOf(near[random(near.length)].rect);
  if (dice === 5 && view.pieces) return { type: 'swipe', from: point, to: { ...point, x: point.x + 48 } };
  return { type: 'click', point };
}
