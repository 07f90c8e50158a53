// Chained timeouts, a listener that comes and goes, decoration, and only the changed parts painted again.
import {
  type Board,
  type ClickEvent,
  type Context,
  FACE_FILLS,
  type Layout,
  type Page,
  type Tile,
  type TimedMemory,
  type TimerId,
} from '@tilework/engine';
import { cellAt } from '@tilework/engine/flip';
import { message, nextRound, statusOf, tick, timedPick } from '@tilework/engine/timer';

function drawOne(pen: Context, grid: Layout, tile: Tile, r: number, c: number): void {
  const [px, py] = [grid.left + c * (grid.width + grid.gap), grid.top + r * (grid.height + grid.gap)];
  pen.save();
  pen.fillStyle = { up: FACE_FILLS[tile.face], down: 'rgb(0, 0, 0)', empty: '#FFF' }[tile.state];
  pen.fillRect(px, py, grid.width, grid.height);
  pen.strokeRect(px, py, grid.width, grid.height);
  pen.fillStyle = 'rgba(255, 255, 255, 0.3)';
  pen.fillRect(px, py, grid.width, 5);
  if (tile.state === 'up') pen.fillText(`${tile.face}`, px + 9, py + 19);
  pen.restore();
}

export function drawTiles(context: Context, layout: Layout, tiles: Board<Tile>): void {
  tiles.forEach((line, r) => line.forEach((tile, c) => drawOne(context, layout, tile, r, c)));
}

export function startMemory(page: Page, layout: Layout, game: TimedMemory): void {
  const pen = page.canvas.getContext('2d');
  const state: { now: TimedMemory; drawn?: Board<Tile>; next?: TimerId } = { now: game };

  const render = (): void => {
    const { tiles } = state.now.memory;
    tiles.forEach((line, r) =>
      line.forEach((tile, c) => {
        if (state.drawn?.[r][c].state !== tile.state) drawOne(pen, layout, tile, r, c);
      }),
    );
    state.drawn = tiles;
    pen.fillStyle = 'ivory';
    pen.fillRect(0, 228, 400, 40);
    pen.fillStyle = 'navy';
    pen.fillText(message(state.now), 200, 250);
  };
  const beat = (): void => {
    state.now = tick(state.now);
    render();
    if (statusOf(state.now) === 'playing') state.next = setTimeout(beat, 1000);
  };
  const picked = ({ offsetX, offsetY }: ClickEvent): void => {
    const at = cellAt(layout, { x: offsetX, y: offsetY });
    if (at) state.now = timedPick(state.now, at);
    if (at) render();
    if (statusOf(state.now) !== 'won') return;
    clearTimeout(state.next);
    page.canvas.removeEventListener('click', picked);
    page.confetti();
  };
  const begin = (): void => {
    page.canvas.addEventListener('click', picked);
    state.next = setTimeout(beat, 1000);
    render();
  };
  page.newGameButton.addEventListener('click', () => {
    state.now = nextRound(state.now, page.random);
    clearTimeout(state.next); // the old round's
    begin();
  });
  begin();
}
