// One state object, chained timeouts, a listener that is removed at the end, and a veil over a pause.
import {
  ELEMENT_FILLS,
  FALL_MS,
  type Field,
  type KeyEvent,
  type Layout,
  type Page,
  type Pair,
  SHAPE_POINTS,
  TETRIS_SHAPES,
  type TimerId,
} from '@tilework/engine';
import * as falling from '@tilework/engine/falling';
import { removeAllTetris } from '@tilework/engine/tetris';

type State = { well: Field; piece: Pair | null; points: number; resting: boolean };

const OFFSETS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

export function startTetris(page: Page, layout: Layout, field: Field): void {
  const pen = page.canvas.getContext('2d');
  let now: State;
  let next: TimerId;

  const render = (): void => {
    const cells = now.well.map((line) => [...line]);
    if (now.piece) {
      const { pivot, side, colors } = now.piece;
      cells[pivot.row][pivot.col] = colors[0];
      cells[pivot.row + OFFSETS[side][0]][pivot.col + OFFSETS[side][1]] = colors[1];
    }
    pen.clearRect(0, 0, page.canvas.width, page.canvas.height);
    for (const [r, line] of cells.entries()) {
      for (const [c, color] of line.entries()) {
        if (color === null) continue;
        pen.fillStyle = ELEMENT_FILLS[color];
        pen.fillRect(
          layout.left + c * (layout.width + layout.gap),
          layout.top + r * (layout.height + layout.gap),
          layout.width,
          layout.height,
        );
      }
    }
    pen.fillStyle = 'hsla(0, 0%, 0%, 0.4)';
    if (now.resting) pen.fillRect(0, 0, page.canvas.width, page.canvas.height);
    page.label.textContent = ['Score:', now.points].join(' ');
  };
  const goOn = (): void => {
    render();
    if (now.piece) next = setTimeout(drop, FALL_MS);
    else {
      page.removeEventListener('keydown', keys);
      page.alert('Game over');
    }
  };
  const drop = (): void => {
    const { well, piece } = now;
    now.piece = falling.movePair(well, piece!, 'down');
    if (!now.piece) {
      const { field: rest, removed } = removeAllTetris(falling.landPair(well, piece!), TETRIS_SHAPES);
      now = {
        ...now,
        well: rest,
        points: now.points + removed.length * SHAPE_POINTS,
        piece: falling.spawnPair(rest, page.random),
      };
    }
    goOn();
  };
  const keys = (event: KeyEvent): void => {
    const { well, piece } = now;
    let tried = piece;
    if (event.key.toLowerCase() === 'p') {
      event.preventDefault();
      now.resting = !now.resting;
      if (now.resting) clearTimeout(next);
      else next = setTimeout(drop, FALL_MS);
    } else if (event.key.startsWith('Arrow') && !now.resting) {
      const way = event.key.slice(5).toLowerCase() as Pair['side'];
      tried = way === 'up' ? falling.rotatePair(well, piece!) : falling.movePair(well, piece!, way);
      event.preventDefault(); // or the page scrolls
    }
    if (tried) now.piece = tried;
    render();
  };
  const begin = (well: Field): void => {
    clearTimeout(next); // the old game's
    now = { well, piece: falling.spawnPair(well, page.random), points: 0, resting: false };
    page.addEventListener('keydown', keys);
    goOn();
  };
  page.newGameButton.addEventListener('click', () =>
    begin(Array.from({ length: layout.rows }, () => new Array<null>(layout.cols).fill(null))),
  );
  begin(field);
}
