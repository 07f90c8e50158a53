import { declareFor, type Draw, onBoard } from '@tilework/autograder/checks';
import { click, clickBeside, type Driven, NEW_GAME, QUIT, type Step, wait } from '@tilework/autograder/labs';
import { type Board, CASCADE_MS, type Cell, type Color, SHINY_COLS, SHINY_ROWS } from '@tilework/engine';
import type { drivers, Setup } from './driver.ts';
import type { Call, Models } from './model-driver.ts';
import { CASCADE, onB, press, RESET } from './visible.ts';

const { input } = declareFor<Driven<typeof drivers>>();

function drawPieces(draw: Draw): Board<Color> {
  const colors = draw.pick([
    [3, 4],
    [0, 2, 6],
    [1, 5, 3],
  ]);
  return draw.board(draw.size(1, 5), draw.size(2, 5), () => draw.pick(colors));
}

/** One cell, or two that swap. */
function drawCells(draw: Draw, pieces: Board<Color>): Cell[] {
  const { row, col } = draw.cell(pieces.length, pieces[0].length - 1);
  return [
    { row, col },
    { row, col: col + 1 },
  ].slice(draw.int(0, 1));
}

function drawCalls(draw: Draw, pieces: Board<Color>): Call[] {
  if (draw.chance(45)) return [draw.pick([CASCADE, CASCADE, RESET])];
  return drawCells(draw, pieces).map(({ row, col }) => press(row, col));
}

function drawUse(draw: Draw, most: number, isTwo: boolean): [Models, Call[]] {
  const pieces = drawPieces(draw);
  const others = isTwo ? draw.pick([pieces, drawPieces(draw)]) : undefined;
  const calls = draw.list(draw.size(0, most), () =>
    others && draw.chance(50) ? drawCalls(draw, others).map(onB) : drawCalls(draw, pieces),
  );
  return [{ pieces, others, seed: draw.int(0, 9) }, calls.flat()];
}

function drawPlay(draw: Draw, most: number, buttons: readonly Step[] = []): [Setup, Step[]] {
  const pieces = drawPieces(draw);
  const [rows, cols] = [pieces.length, pieces[0].length];
  const layout = {
    rows,
    cols,
    left: draw.pick([4, 30]),
    top: draw.pick([4, 17]),
    width: draw.pick([44, 20]),
    height: draw.pick([44, 30]),
    gap: draw.pick([0, 3]),
  };
  const steps = draw.list(draw.size(0, most), () => {
    if (buttons.length > 0 && draw.chance(30)) return [draw.pick(buttons)];
    if (draw.chance(50))
      return [draw.pick([wait(CASCADE_MS), wait(200), wait(CASCADE_MS - 200), clickBeside(1, 2)])];
    return drawCells(draw, pieces).map(({ row, col }) => click(layout, row, col));
  });
  return [
    { layout, pieces, presses: draw.chance(30) ? drawCells(draw, pieces) : [], seed: draw.int(0, 9) },
    steps.flat(),
  ];
}

export const inputs = [
  input('ShinyButtons', 'L4.1', (draw) => drawUse(draw, 0, false)),
  input('ShinyButtons', 'L4.2', (draw) => drawUse(draw, 6, false)),
  input('ShinyButtons', 'L4.3', (draw) => drawUse(draw, 5, true)),
  input('startShiny', 'L4.4', (draw) => drawPlay(draw, 0)),
  input('startShiny', 'L4.5', (draw) => drawPlay(draw, 6)),
  input('startShiny', 'L4.6', (draw) => drawPlay(draw, 7, [NEW_GAME, NEW_GAME, QUIT])),
];

export const play = onBoard(SHINY_ROWS, SHINY_COLS, inputs);
