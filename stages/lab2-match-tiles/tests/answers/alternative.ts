// No timer is ever cancelled: each knows which game it belongs to. The state is at the top level.
import { FACE_FILLS, type Layout, type MatchTiles, MISS_MS, type Page } from '@tilework/engine';
import { cellAt } from '@tilework/engine/flip';
import { elapse, newMatchTiles, reveal } from '@tilework/engine/reveal';

let now: MatchTiles;
let deals = 0;

export function startMatchTiles(page: Page, layout: Layout, game: MatchTiles): void {
  const pen = page.canvas.getContext('2d');
  const { rows, cols, left, top, width, height, gap } = layout;
  const render = (): void => {
    pen.fillStyle = 'darkgreen';
    pen.fillRect(0, 0, page.canvas.width, page.canvas.height);
    for (const [index, { face, state }] of now.tiles.flat().entries()) {
      pen.fillStyle = state === 'down' ? '#000' : FACE_FILLS[face];
      pen.fillRect(
        left + (index % cols) * (width + gap) + 1,
        top + Math.floor(index / cols) * (height + gap) + 1,
        width - 2,
        height - 2,
      );
    }
    page.label.textContent = 'Moves: ' + String(now.moves);
  };
  const pause = (ms: number): void => {
    const mine = deals;
    setTimeout(() => {
      if (mine !== deals) return;
      now = elapse(now, ms);
      render(); // the wait is over
    }, ms);
  };
  const begin = (first: MatchTiles): void => {
    deals++;
    now = first;
    render();
    if (now.waitMs) pause(now.waitMs);
  };
  page.canvas.addEventListener('click', ({ offsetX, offsetY }) => {
    const at = cellAt(layout, { x: offsetX, y: offsetY });
    if (!at) return;
    if (now.phase !== 'picking' || now.tiles[at.row][at.col].state === 'up') return;
    page.knock();
    now = reveal(now, at);
    render(); // the tile is up
    if (now.phase === 'missed') pause(MISS_MS);
    if (now.phase === 'won') page.alert(`Moves: ${now.moves}. Well done!`);
  });
  page.newGameButton.addEventListener('click', () => begin(newMatchTiles(rows, cols, page.random)));
  begin(game);
}
