// One async loop a round, with the time read from the clock.
import {
  type Board,
  type Context,
  FACE_FILLS,
  type Layout,
  type Page,
  type Tile,
  type TimedMemory,
  type TimerId,
} from '@tilework/engine';
import { cellAt } from '@tilework/engine/flip';
import { tileRect } from '@tilework/engine/grid';
import * as rules from '@tilework/engine/timer';

let sleeping: TimerId;
const sleepUntil = (time: number): Promise<void> =>
  new Promise((wake) => (sleeping = setTimeout(wake, time - Date.now())));

export function drawTiles(context: Context, layout: Layout, tiles: Board<Tile>): void {
  for (const [index, { state, face }] of tiles.flat().entries()) {
    const { x, y, width, height } = tileRect(layout, {
      row: Math.floor(index / layout.cols),
      col: index % layout.cols,
    });
    context.fillStyle = state === 'up' ? FACE_FILLS[face].toUpperCase() : '#000';
    context[state === 'empty' ? 'clearRect' : 'fillRect'](x + width, y + height, -width, -height);
  }
}

export function startMemory(page: Page, layout: Layout, game: TimedMemory): void {
  const set = (next: TimedMemory): void => {
    const [was, is] = [game, next].map(rules.statusOf);
    const context = page.canvas.getContext('2d');
    game = next;
    context.fillStyle = 'lavender';
    context.fillRect(0, 0, 400, 300);
    drawTiles(context, layout, game.memory.tiles);
    context.fillText(rules.message(game), 200, 250);
    if (is === 'won') clearTimeout(sleeping);
    if (is === 'won' && was !== is) page.confetti();
  };
  const play = async (round: TimedMemory): Promise<void> => {
    clearTimeout(sleeping);
    set(round);
    for (let due = new Date().getTime() + 1000; rules.statusOf(game) === 'playing'; due += 1000) {
      await sleepUntil(due);
      set(rules.tick(game));
    }
  };
  page.canvas.addEventListener('click', ({ offsetX: x, offsetY: y }) => {
    const cell = cellAt(layout, { x, y });
    if (cell) set(rules.timedPick(game, cell));
  });
  page.newGameButton.addEventListener('click', () => void play(rules.nextRound(game, page.random)));
  void play(game);
}
