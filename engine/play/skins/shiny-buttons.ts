import { counted } from '../../assembly/words.ts';
import { SHINY_SURFACE, type ShinyView } from '../../src/games/shiny-buttons.ts';
import { PIECES, writeBoard } from '../../src/text.ts';
import type { Cell } from '../../src/types.ts';
import { raised, type Sound, SOUNDS } from '../look/sounds.ts';
import { PIECE_BADGES } from '../look/symbols.ts';
import { ShinyScene } from './shiny-scene.ts';
import { isSameCell, itemsOf, type Skin } from './skin.ts';

const SWAPPING = 'To swap two neighbours, swipe, click both, or use the arrow keys and Enter.';

function describe({ pieces, selected, marks }: ShinyView, cell: Cell): string {
  const name = PIECE_BADGES[pieces[cell.row]?.[cell.col]?.item]?.name ?? 'nothing';
  return `${name}${isSameCell(cell, selected) ? ', selected' : ''}${marks[cell.row]?.[cell.col] ? ', in a run' : ''}`;
}

function news(before: ShinyView | undefined, view: ShinyView): string | undefined {
  const { event, selected, score, runs } = view;
  if (event?.type === 'swapped')
    return `Swapped. ${runs.length === 0 ? 'No run' : counted(runs.length, 'run')}.`;
  if (event?.type === 'cleaned') {
    const removed = `${counted(event.marks.flat().filter(Boolean).length, 'piece')} removed.`;
    return score === null ? removed : `${removed} Score ${score}.`;
  }
  if (selected === null) return before?.selected ? 'Nothing is selected.' : undefined;
  return isSameCell(selected, before?.selected) ? undefined : describe(view, selected);
}

function sounds(before: ShinyView, { event, selected }: ShinyView): Sound[] {
  if (event?.type === 'swapped') return [SOUNDS.swap];
  if (event?.type === 'cleaned') return [raised(SOUNDS.pop, event.link - 1)];
  const isSame = selected === null ? before.selected === null : isSameCell(selected, before.selected);
  return isSame ? [] : [SOUNDS.flip];
}

export const shinyButtonsSkin: Skin<ShinyView> = {
  surface: SHINY_SURFACE,
  help: {
    swap: `${SWAPPING} Runs light up from stage 08 on.`,
    'process-table': `Line up three or more. ${SWAPPING} Runs vanish from stage 09 on.`,
    'clean-table': `Line up three or more. ${SWAPPING}`,
  },
  hasSwipes: true,
  statsAt: 'bottom',
  board: { tiles: (view) => view.pieces, describe },
  text: {
    legend: PIECES.legend,
    example: 'R G B Y\nG R R B\nY B G O',
    write: (view) => writeBoard(itemsOf(view.pieces), PIECES),
  },
  best: { label: 'Best', wins: 'highest', of: (view) => view.score || undefined },
  createScene: () => new ShinyScene(),
  stats: ({ score }) => (score === null ? [] : [['Score', score]]),
  news,
  sounds,
};
