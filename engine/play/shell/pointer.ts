import type { Cell, Point } from '../../src/types.ts';
import type { Screen } from './screen.ts';

/** How far a pointer moves on the surface before it is a swipe. A finger that taps also moves a little. */
const SWIPE_LENGTH = 18;

/** Tells clicks from swipes, by mouse or by finger. A swipe is reported before the pointer lifts. */
export function watchPointer(
  screen: Screen,
  onClick: (point: Point) => void,
  onSwipe?: (from: Point, step: Cell) => void,
): void {
  const { canvas } = screen;
  if (onSwipe === undefined)
    return canvas.addEventListener('click', (event) => onClick(screen.pointOf(event)));

  // A browser sends no click after a finger has slid a little, so here a click is a press that was no swipe.
  let from: Point | undefined;
  canvas.addEventListener('pointerdown', (event) => {
    from = event.isPrimary && event.button === 0 ? screen.pointOf(event) : undefined;
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointermove', (event) => {
    if (from === undefined) return;
    const to = screen.pointOf(event);
    const [across, down] = [to.x - from.x, to.y - from.y];
    if (Math.hypot(across, down) < SWIPE_LENGTH) return;
    const isSideways = Math.abs(across) > Math.abs(down);
    onSwipe(from, isSideways ? { row: 0, col: Math.sign(across) } : { row: Math.sign(down), col: 0 });
    from = undefined;
  });
  canvas.addEventListener('pointerup', () => {
    if (from !== undefined) onClick(from);
    from = undefined;
  });
  canvas.addEventListener('pointercancel', () => (from = undefined));
}
