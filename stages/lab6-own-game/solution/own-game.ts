// One of many answers: Lights Out. A click switches a light and its neighbours, and the aim is to put all of them out.
import type { Board, Cell, Layout, Page, Random } from '@tilework/engine';
import { cellAt } from '@tilework/engine/flip';
import { createBoard, tileRect } from '@tilework/engine/grid';

type Game = { readonly lights: Board<boolean>; readonly moves: number };

const SIDE = 5;
const SCRAMBLES = 7;
const LAYOUT: Layout = { rows: SIDE, cols: SIDE, left: 13, top: 13, width: 70, height: 70, gap: 6 };

function switched(lights: Board<boolean>, cell: Cell): Board<boolean> {
  const isNear = (row: number, col: number): boolean =>
    Math.abs(row - cell.row) + Math.abs(col - cell.col) <= 1;
  return lights.map((line, row) => line.map((isOn, col) => isOn !== isNear(row, col)));
}

/** It is made by playing backwards from the dark board, so it can always be solved. */
function newGame(random: Random): Game {
  let lights = createBoard(SIDE, SIDE, new Array<boolean>(SIDE * SIDE).fill(false));
  for (let turn = 0; turn < SCRAMBLES; turn++)
    lights = switched(lights, { row: random(SIDE), col: random(SIDE) });
  return { lights, moves: 0 };
}

function isWon(game: Game): boolean {
  return !game.lights.flat().includes(true);
}

function paint(page: Page, game: Game): void {
  const context = page.canvas.getContext('2d');
  game.lights.forEach((line, row) => {
    line.forEach((isOn, col) => {
      const { x, y, width, height } = tileRect(LAYOUT, { row, col });
      context.fillStyle = isOn ? 'gold' : 'midnightblue';
      context.fillRect(x, y, width, height);
    });
  });
  page.label.textContent = isWon(game)
    ? `All out in ${game.moves} moves`
    : `Put out the lights. Moves: ${game.moves}`;
}

/** Shows your game on the page, and keeps it going from then on. The canvas is 400 by 400. */
export function start(page: Page): void {
  let game = newGame(page.random);

  page.canvas.addEventListener('click', (event) => {
    const cell = cellAt(LAYOUT, { x: event.offsetX, y: event.offsetY });
    if (cell === null || isWon(game)) return;
    game = { lights: switched(game.lights, cell), moves: game.moves + 1 };
    paint(page, game);
    page.knock();
    if (isWon(game)) page.confetti();
  });
  page.newGameButton.addEventListener('click', () => {
    game = newGame(page.random);
    paint(page, game);
  });
  paint(page, game);
}
