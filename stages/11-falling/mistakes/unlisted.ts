import type { WrongAnswer } from '@tilework/autograder/checks';

const COLORS = '[random(ELEMENT_COLORS), random(ELEMENT_COLORS)]';

/** Wrong answers that have no hint. Hidden checks must catch each, and none may be taken for a known mistake. */
export const unlisted: WrongAnswer[] = [
  {
    id: 'column-2-at-most',
    edits: [['Math.floor((field[0].length - 1) / 2)', 'Math.min(2, Math.floor((field[0].length - 1) / 2))']],
  },
  { id: 'partner-misses-a-colour', edits: [[COLORS, '[random(4), random(3)]']] },
  { id: 'skewed-colours', edits: [[COLORS, '[random(7) % 4, random(7) % 4]']] },
  { id: 'colours-from-one', edits: [[COLORS, '[random(4) + 1, random(4) + 1]']] },
  {
    id: 'colours-always-differ',
    edits: [[COLORS, '((a) => [a, (a + 1 + random(3)) % 4] as const)(random(4))']],
  },
  {
    id: 'whole-top-row-must-be-free',
    edits: [
      ['fits(field, pair) ? pair', 'fits(field, pair) && field[0].every((cell) => cell === null) ? pair'],
    ],
  },
  {
    id: 'floor-of-the-game',
    edits: [['return contains(field, cell) &&', 'return cell.row < 14 && contains(field, cell) &&']],
  },
  {
    id: 'wall-of-the-game',
    edits: [['return contains(field, cell) &&', 'return cell.col < 6 && contains(field, cell) &&']],
  },
  {
    id: 'open-ceiling',
    edits: [['return contains(field, cell) &&', 'return cell.row < 0 || contains(field, cell) &&']],
  },
  {
    id: 'wall-kick',
    edits: [
      ['? turned : null', "? turned : turned.side === 'right' ? movePair(field, turned, 'left') : null"],
    ],
  },
  {
    id: 'corner-must-be-free',
    edits: [
      ['fits(field, turned)', 'fits(field, turned) && isFree(field, neighbor(partnerOf(pair), turned.side))'],
    ],
  },
  { id: 'lands-on-colour-0', edits: [['line[col] === null', '!line[col]']] },
  { id: 'falls-fourteen-rows', edits: [['field.findLastIndex', 'field.slice(0, 14).findLastIndex']] },
  {
    id: 'left-partner-swaps-colours',
    edits: [
      ['color: pair.colors[0]', "color: pair.colors[pair.side === 'left' ? 1 : 0]"],
      ['color: pair.colors[1]', "color: pair.colors[pair.side === 'left' ? 0 : 1]"],
    ],
  },
  { id: 'ten-columns-free', edits: [['return contains(', 'return cell.col < 10 && contains(']] },
  { id: 'sixteen-columns-free', edits: [['return contains(', 'return cell.col < 16 && contains(']] },
  {
    id: 'three-colours-on-a-tall-field',
    edits: [['random(ELEMENT_COLORS)]', 'random(field.length > 8 ? 3 : 4)]']],
  },
  { id: 'falls-sixteen-rows-at-most', edits: [['field.findLastIndex', 'field.slice(0, 17).findLastIndex']] },
  {
    id: 'lands-in-ten-columns',
    edits: [
      ['(line) => line[col] === null', '(line, index) => line[col] === null && (col < 10 || index === 0)'],
    ],
  },
];
