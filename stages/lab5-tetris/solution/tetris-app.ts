import {
  type Cell,
  type Color,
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
import { landPair, movePair, rotatePair, spawnPair } from '@tilework/engine/falling';
import { tileRect } from '@tilework/engine/grid';
import { removeAllTetris } from '@tilework/engine/tetris';

/** What each arrow key tries to do with the pair. */
const MOVES: Record<string, (field: Field, pair: Pair) => Pair | null> = {
  ArrowLeft: (field, pair) => movePair(field, pair, 'left'),
  ArrowRight: (field, pair) => movePair(field, pair, 'right'),
  ArrowDown: (field, pair) => movePair(field, pair, 'down'),
  ArrowUp: rotatePair,
};

function partnerOf({ pivot: { row, col }, side }: Pair): Cell {
  if (side === 'up') return { row: row - 1, col };
  if (side === 'down') return { row: row + 1, col };
  return { row, col: side === 'left' ? col - 1 : col + 1 };
}

/** Plays Tetris Pairs on the page, starting from this field. */
export function startTetris(page: Page, layout: Layout, field: Field): void {
  const context = page.canvas.getContext('2d');
  /** There is none once the game is over. */
  let pair: Pair | null;
  let score: number;
  let isPaused: boolean;
  let clock: TimerId;

  function fill(cell: Cell, color: Color | null): void {
    const { x, y, width, height } = tileRect(layout, cell);
    context.fillStyle = color === null ? 'white' : ELEMENT_FILLS[color];
    context.fillRect(x, y, width, height);
  }

  function paint(): void {
    field.forEach((line, row) => line.forEach((color, col) => fill({ row, col }, color)));
    if (pair !== null) {
      fill(pair.pivot, pair.colors[0]);
      fill(partnerOf(pair), pair.colors[1]);
    }
    page.label.textContent = `Score: ${score}`;
  }

  function setPaused(paused: boolean): void {
    isPaused = paused;
    clearInterval(clock);
    if (!isPaused) clock = setInterval(fall, FALL_MS);
  }

  function spawn(): void {
    pair = spawnPair(field, page.random);
    paint();
    if (pair !== null) return;
    clearInterval(clock);
    page.alert('Game over');
  }

  function land(landing: Pair): void {
    const result = removeAllTetris(landPair(field, landing), TETRIS_SHAPES);
    field = result.field;
    score += SHAPE_POINTS * result.removed.length;
    spawn();
  }

  function fall(): void {
    // The clock runs only while there is a pair.
    const lower = movePair(field, pair!, 'down');
    if (lower === null) return land(pair!);
    pair = lower;
    paint();
  }

  function onKey(event: KeyEvent): void {
    if (pair === null) return;
    if (event.key === 'p') setPaused(!isPaused);
    if (!(event.key in MOVES)) return;
    event.preventDefault();
    if (isPaused) return;
    pair = MOVES[event.key](field, pair) ?? pair;
    paint();
  }

  function startGame(first: Field): void {
    field = first;
    score = 0;
    setPaused(false);
    spawn();
  }

  page.addEventListener('keydown', onKey);
  page.newGameButton.addEventListener('click', () => startGame(field.map((line) => line.map(() => null))));
  startGame(field);
}
