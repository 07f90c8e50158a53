// How the checks start your program, and what they look at after each step.
import { ignoring, pageDriver, type Seen, viewAround } from '@tilework/autograder/labs';
import type { Layout, MatchTiles } from '@tilework/engine';
import type * as App from '@tilework/engine/match-tiles-app';
import { DEALS, TILE_COLORS } from '../../lab1-memory/tests/tiles.ts';

export type Setup = { layout: Layout; game: MatchTiles; seed?: number };

/** An alert's wording is free, so it is put into the checks' own words. */
function alertIn({ alerts, label, layers }: Seen): string {
  if (alerts.length !== 1) return alerts.length === 0 ? 'none' : 'more than one';
  const [alert] = alerts;
  if (alert.label !== label || alert.layers.tiles !== layers.tiles) return 'before the last move is shown';
  const hasMoves = alert.text.match(/\d+/g)?.includes(label.replace(/\D/g, ''));
  return hasMoves ? 'with the number of moves' : 'without the number of moves';
}

export const only = ignoring(['tiles', 'label', 'knocks', 'alert']);

export const drivers = {
  startMatchTiles: pageDriver<Setup>({
    name: 'startMatchTiles',
    view: ({ layout }) => viewAround(layout, { tiles: { noun: 'tile', layout, palette: TILE_COLORS } }),
    start: (own, page, { layout, game }) =>
      (own('startMatchTiles') as typeof App.startMatchTiles)(page, layout, game),
    replace: DEALS,
    things: {
      label: { words: 'the label', read: ({ label }) => label },
      knocks: { words: 'the number of new page.knock calls', read: ({ knocks }) => knocks },
      alert: { words: 'the alert', read: alertIn },
    },
  }),
};
