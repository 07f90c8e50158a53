// This file spoils the bugs. Try to catch them from their titles first.
import { type Check, declareFor, type Edit } from '@tilework/autograder/checks';
import { catches, type Driven, passesOn } from '@tilework/autograder/labs';
import type { drivers } from './driver.ts';
import { RIGHT, version } from './versions.ts';

const { check } = declareFor<Driven<typeof drivers>>();

export function bug(id: string, rule: string, about: string, ...edits: Edit[]): Check {
  return check({
    id,
    rule,
    fn: 'suite',
    title: `catches a bug ${about}`,
    weight: 1,
    cases: [catches(RIGHT, version(...edits))],
  });
}

/** It earns nothing itself, but says why a test is wrong. */
export function validity(id: string): Check {
  return check({
    id,
    rule: 'L3.3',
    fn: 'suite',
    title: 'passes on every right findGroup',
    weight: 0,
    cases: [passesOn(RIGHT)],
  });
}

export const checks = [
  validity('all-valid'),
  bug('itself', 'L3.1', 'about the cell itself', ['return group;', 'return group.slice(1);']),
  bug('direction', 'L3.1', 'about one direction', ['[-1, 0], ', '']),
  bug('distance', 'L3.1', 'about how far a group reaches', ['of group)', 'of group.slice(0, 1))']),
  bug('corners', 'L3.1', 'about corners', ['[0, 1]]', '[0, 1], [1, 1], [1, -1], [-1, 1], [-1, -1]]']),
  bug('apart', 'L3.1', 'about pieces that are apart', [
    'return group;',
    'return pieces.flatMap((line, row) => line.flatMap((piece, col) => (piece === color ? [{ row, col }] : [])));',
  ]),
  bug('one-colour', 'L3.1', 'about one of the colours', ['color === undefined', '!color']),
  bug('last-row', 'L3.1', 'about one edge', [
    '!== color)',
    '!== color || (down > 0 && row === pieces.length - 1))',
  ]),
  bug('board-shape', 'L3.4', 'about the shape of the board', [
    '!== color)',
    '!== color || col >= pieces.length)',
  ]),
  bug('repeats', 'L3.2', 'about how often a cell is listed', [
    "if (seen.has(row + ',' + col) ||",
    'if (group.some((old, index) => index <= group.indexOf(from) && old.row === row && old.col === col) || group.length > 60 ||',
  ]),
  bug('outside', 'L3.2', 'about a cell that is off the board', ['return [];', 'return [cell];']),
];
