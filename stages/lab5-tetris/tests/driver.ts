// How the checks start your program, and what they look at after each step.
import { ignoring, luckOf, pageDriver, type Seen, viewAround } from '@tilework/autograder/labs';
import {
  ELEMENT_COLORS,
  ELEMENT_FILLS,
  ELEMENTS,
  type Field,
  type Layout,
  type Pair,
  type Random,
} from '@tilework/engine';
import type * as App from '@tilework/engine/tetris-app';

export type Setup = { layout: Layout; field: Field; seed?: number };

const palette = [
  { symbol: '.', name: 'white', fill: 'white' },
  ...ELEMENT_FILLS.map((fill, color) => ({
    symbol: ELEMENTS.write(color)!,
    name: `ELEMENT_FILLS[${color}]`,
    fill,
  })),
];

/** In the checks, the colours of a new pair. They differ, so that a turn shows. */
export function luckyColors(random: Random): Pair['colors'] {
  const luck = luckOf(random);
  return [luck % ELEMENT_COLORS, (luck + 1 + (luck % (ELEMENT_COLORS - 1))) % ELEMENT_COLORS];
}

/** The steps of the game that is on, up to this one. */
function thisGame(seen: Seen, before: readonly Seen[]): Seen[] {
  const all = [...before, seen];
  return all.slice(
    Math.max(
      0,
      all.findLastIndex(({ step }) => step && 'press' in step),
    ),
  );
}

const isOver = (game: readonly Seen[]): boolean => game.some(({ alerts }) => alerts.length > 0);
const keyOf = ({ step }: Seen): string | undefined => (step && 'key' in step ? step.key : undefined);

/** The rules leave it open for `p`, and for the arrows in a pause or after the end. */
function prevented(seen: Seen, before: readonly Seen[]): boolean | null {
  const [key, game] = [keyOf(seen), thisGame(seen, before)];
  const isStill = isOver(game) || game.filter((each) => keyOf(each) === 'p').length % 2 === 1;
  return key === undefined || key === 'p' || (isStill && key.startsWith('Arrow')) ? null : seen.isPrevented;
}

export const only = ignoring(['cells', 'label', 'prevented', 'alert', 'timers']);

export const drivers = {
  startTetris: pageDriver<Setup>({
    name: 'startTetris',
    view: ({ layout }) => viewAround(layout, { cells: { noun: 'cell', layout, palette } }),
    start: (own, page, { layout, field }) =>
      (own('startTetris') as typeof App.startTetris)(page, layout, field),
    replace: {
      falling: (own: { spawnPair: (field: Field, random: Random) => Pair | null }) => ({
        spawnPair(field: Field, random: Random) {
          const pair = own.spawnPair(field, random);
          return pair && { ...pair, colors: luckyColors(random) };
        },
      }),
    },
    things: {
      label: { words: 'the label', read: ({ label }) => label },
      prevented: { words: 'whether preventDefault is called', read: prevented },
      alert: {
        words: 'the alert',
        read: ({ alerts }) =>
          alerts
            .slice(0, 3)
            .map(({ text }) => text)
            .join(', and again '),
      },
      timers: {
        words: 'the number of waiting timers',
        read: (seen, before) => (isOver(thisGame(seen, before)) ? seen.timers : null),
      },
    },
  }),
};
