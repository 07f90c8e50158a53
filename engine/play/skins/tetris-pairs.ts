import { counted } from '../../assembly/words.ts';
import type { TetrisView } from '../../src/games/tetris-pairs.ts';
import { ELEMENTS, writeBoard } from '../../src/text.ts';
import type { Pair } from '../../src/types.ts';
import { raised, type Sound, SOUNDS } from '../look/sounds.ts';
import { PIECE_BADGES } from '../look/symbols.ts';
import type { Skin } from './skin.ts';
import { stayingTs } from './staying-ts.ts';
import { TETRIS_SURFACE, TetrisScene } from './tetris-scene.ts';

const SIDE_WORDS = { up: 'above', right: 'to its right', down: 'below', left: 'to its left' } as const;

const STEERING = 'Left, Right and Down move, Up turns, Space drops, and P pauses.';

function describe({ pivot, side, colors }: Pair): string {
  const [first, second] = colors.map((color) => PIECE_BADGES[color].name);
  return `${first} in column ${pivot.col + 1}, ${second} ${SIDE_WORDS[side]}`;
}

function news(before: TetrisView | undefined, view: TetrisView): string | undefined {
  const { pair, flash, spawned, score } = view;
  if (flash)
    return flash.link === before?.flash?.link
      ? undefined
      : `Shape ${flash.link} of the chain: ${flash.points} points.`;
  if (pair === null) return undefined;
  if (spawned !== before?.spawned) {
    const hasNewT = stayingTs(view).length > (before ? stayingTs(before).length : 0);
    const note = hasNewT ? 'A T stays, unless you turn on T shapes. ' : '';
    return `${before?.flash ? `Score ${score}. ` : ''}${note}New pair: ${describe(pair)}.`;
  }
  return before.pair && describe(before.pair) !== describe(pair) ? describe(pair) : undefined;
}

function sounds(before: TetrisView, { pair, flash, spawned }: TetrisView): Sound[] {
  if (before.flash)
    return flash?.link === before.flash.link ? [] : [raised(SOUNDS.pop, before.flash.link - 1)];
  if (before.pair === null) return [];
  if (pair === null || spawned !== before.spawned) return [SOUNDS.land];
  if (pair.side !== before.pair.side) return [SOUNDS.swap];
  return pair.pivot.col === before.pair.pivot.col ? [] : [SOUNDS.flip];
}

export const tetrisPairsSkin: Skin<TetrisView> = {
  surface: TETRIS_SURFACE,
  help: {
    falling: `Stack the pairs. Shapes vanish from stage 12 on. ${STEERING}`,
    tetris: `Join four of a colour. A T stays, unless you turn on T shapes. ${STEERING}`,
  },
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
  sounds,
  ending: ({ score }) => ({
    title: 'Game over',
    text:
      score === null
        ? 'A new pair has no room.'
        : `A new pair has no room. You scored ${counted(score, 'point')}.`,
    action: 'Play again',
  }),
  hasTShapes: (view) => view.hasTShapes,
};
