// How the checks start your program, and what they look at after each step.
import { ignoring, pageDriver, viewAround } from '@tilework/autograder/labs';
import {
  type Board,
  type Cell,
  type Color,
  type Layout,
  PIECE_FILLS,
  PIECE_INSET,
  PIECES,
  SELECTED_FILL,
} from '@tilework/engine';
import type * as App from '@tilework/engine/shiny-app';
import { modelDriver } from './model-driver.ts';
import { REFILLS } from './refills.ts';

/** The model has had the `presses` before the view is given it. */
export type Setup = { layout: Layout; pieces: Board<Color>; presses?: Cell[]; seed?: number };

const WHITE = { symbol: '.', name: 'white', fill: 'white' };
const SELECTED = { symbol: 'x', name: 'SELECTED_FILL', fill: SELECTED_FILL };
const FILLS = PIECE_FILLS.map((fill, color) => ({
  symbol: PIECES.write(color)!,
  name: `PIECE_FILLS[${color}]`,
  fill,
}));
const palette = [WHITE, SELECTED, ...FILLS];

export const only = ignoring(['borders', 'pieces', 'label', 'closes', 'timers']);

export const drivers = {
  ShinyButtons: modelDriver,
  startShiny: pageDriver<Setup>({
    name: 'startShiny',
    view: ({ layout }) =>
      viewAround(layout, {
        borders: { noun: 'border of the cell', layout, palette, border: PIECE_INSET },
        pieces: { noun: 'piece', layout, palette, inset: PIECE_INSET },
      }),
    start(own, page, { layout, pieces, presses = [] }) {
      const start = own('startShiny') as typeof App.startShiny;
      const model = new (own('ShinyButtons') as typeof App.ShinyButtons)(pieces, page.random);
      for (const cell of presses) model.press(cell);
      start(page, layout, model);
    },
    replace: REFILLS,
    things: {
      label: { words: 'the label', read: ({ label }) => label },
      closes: { words: 'the number of new page.close calls', read: ({ closes }) => closes },
      timers: {
        words: 'the number of waiting timers',
        read: ({ isClosed, timers }) => (isClosed ? timers : null),
      },
    },
  }),
};
