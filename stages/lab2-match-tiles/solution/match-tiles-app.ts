import {
  type ClickEvent,
  FACE_FILLS,
  type Layout,
  type MatchTiles,
  type Page,
  type TimerId,
} from '@tilework/engine';
import { cellAt } from '@tilework/engine/flip';
import { tileRect } from '@tilework/engine/grid';
import { elapse, newMatchTiles, reveal } from '@tilework/engine/reveal';

function paint(page: Page, layout: Layout, game: MatchTiles): void {
  const context = page.canvas.getContext('2d');
  game.tiles.forEach((line, row) => {
    line.forEach((tile, col) => {
      const { x, y, width, height } = tileRect(layout, { row, col });
      context.fillStyle = tile.state === 'up' ? FACE_FILLS[tile.face] : 'black';
      context.fillRect(x, y, width, height);
    });
  });
  page.label.textContent = `Moves: ${game.moves}`;
}

/** Shows the game on the page, and keeps it going from then on. */
export function startMatchTiles(page: Page, layout: Layout, game: MatchTiles): void {
  let waiting: TimerId;

  /** A wait belongs to one state of the game, so each change cancels the last one. */
  function change(next: MatchTiles): void {
    clearTimeout(waiting);
    game = next;
    paint(page, layout, game);
    if (game.waitMs > 0) waiting = setTimeout(() => change(elapse(game, game.waitMs)), game.waitMs);
  }

  function onClick(event: ClickEvent): void {
    const cell = cellAt(layout, { x: event.offsetX, y: event.offsetY });
    if (cell === null) return;
    const next = reveal(game, cell);
    if (next.tiles[cell.row][cell.col].state === game.tiles[cell.row][cell.col].state) return;
    change(next);
    page.knock();
    if (game.phase === 'won') page.alert(`You won in ${game.moves} moves.`);
  }

  page.canvas.addEventListener('click', onClick);
  page.newGameButton.addEventListener('click', () =>
    change(newMatchTiles(layout.rows, layout.cols, page.random)),
  );
  change(game);
}
