import type { TetrisView } from '../../src/games/tetris-pairs.ts';
import { ELEMENTS, writeBoard } from '../../src/text.ts';
import type { Pair } from '../../src/types.ts';
import { PIECE_BADGES } from '../look/symbols.ts';
import { countOf, type Skin } from './skin.ts';
import { TETRIS_SURFACE, TetrisScene } from './tetris-scene.ts';

const SIDE_WORDS = { up: 'above', right: 'to its right', down: 'below', left: 'to its left' } as const;

function describe({ pivot, side, colors }: Pair): string {
  const [first, second] = colors.map((color) => PIECE_BADGES[color].name);
  return `${first} in column ${pivot.col + 1}, ${second} ${SIDE_WORDS[side]}`;
}

function news(
  before: TetrisView | undefined,
  { pair, flash, spawned, score }: TetrisView,
): string | undefined {
  if (flash)
    return flash.link === before?.flash?.link
      ? undefined
      : `Shape ${flash.link} of the chain: ${flash.points} points.`;
  if (pair === null) return undefined;
  if (spawned !== before?.spawned)
    return `${before?.flash ? `Score ${score}. ` : ''}New pair: ${describe(pair)}.`;
  return before.pair && describe(before.pair) !== describe(pair) ? describe(pair) : undefined;
}

export const tetrisPairsSkin: Skin<TetrisView> = {
  surface: TETRIS_SURFACE,
  help: 'Join four of a colour. Left, Right and Down move, Up turns, Space drops, and P pauses.',
  statsAt: 'top',
  text: {
    legend: ELEMENTS.legend,
    example: '......\n......\n......\n......\nG.....\nRRG.GG',
    write: (view) => writeBoard(view.field, ELEMENTS),
  },
  best: { label: 'Best', wins: 'highest', of: (view) => view.score || undefined },
  createScene: () => new TetrisScene(),
  stats: ({ score, speed }) => [...(score === null ? [] : [['Score', score] as const]), ['Speed', speed]],
  news,
  ending: ({ score }) => ({
    title: 'Game over',
    text:
      score === null
        ? 'A new pair has no room.'
        : `A new pair has no room. You scored ${countOf(score, 'point')}.`,
    action: 'Play again',
  }),
  hasTShapes: (view) => view.hasTShapes,
};
