import type { Mistake } from '@tilework/autograder/checks';

export const mistakes: Mistake[] = [
  {
    id: 'chained-comparison',
    in: ['isBetween'],
    hint: 'the comparisons are chained, so the true or false of the first is compared with high.',
    edits: [['value && value <=', 'value <=']],
    twin: [['!(value < low || value > high)', 'Number(value >= low) <= high']],
  },
  {
    id: 'fraction-kept',
    in: ['fullBoxes'],
    hint: 'the division keeps its fraction, so part of a box is counted.',
    edits: [['Math.floor(count / size)', 'count / size']],
    twin: [['(count - (count % size))', 'count']],
  },
  {
    id: 'indexes-joined',
    in: ['total'],
    hint: 'the loop visits the indexes, which are text, and not the items. That is what for…in does.',
    edits: [['item of numbers', 'item in numbers']],
    twin: [['numbers.reduce', 'Object.keys(numbers).reduce']],
  },
  {
    id: 'objects-compared',
    in: ['sameCell'],
    hint: 'the answer is false even for equal cells, as it is when === compares two objects or arrays.',
    edits: [['a.row === b.row && a.col === b.col', 'a === b']],
    twin: [['.join() === [b.row, b.col].join()', ' === [b.row, b.col]']],
  },
  {
    id: 'one-array-for-every-row',
    in: ['markOne'],
    hint: 'the whole column is marked, as it is when one array serves as every row.',
    edits: [['marks.push(new', 'marks.push(marks[0] ?? new']],
    twin: [['sameCell({ row, col }, cell)', 'col === cell.col']],
  },
];
