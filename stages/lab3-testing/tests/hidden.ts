import { bug, validity } from './visible.ts';

export const checks = [
  validity('still-valid'),
  bug('further-1', 'L3.1', 'about another direction', ['[0, -1], ', '']),
  bug('further-2', 'L3.1', 'about bends', [
    '!== color)',
    '!== color || (row !== cell.row && col !== cell.col))',
  ]),
  bug('further-3', 'L3.1', 'about a group that turns back', [
    '!== color)',
    '!== color || Math.abs(row - cell.row) + Math.abs(col - cell.col) < Math.abs(from.row - cell.row) + Math.abs(from.col - cell.col))',
  ]),
  bug(
    'further-4',
    'L3.1',
    'about opposite edges',
    ['col = from.col + across;', 'col = (from.col + across + pieces[0].length) % pieces[0].length;'],
    [
      'const row = from.row + down,',
      'const row = from.row + down + Math.floor((from.col + across) / pieces[0].length) * (pieces.length > 1 && at(from.row, (across + from.col + pieces[0].length) % pieces[0].length) !== color),',
    ],
  ),
  bug('further-5', 'L3.4', 'about small groups', ['return group;', 'return group.length > 1 ? group : [];']),
  bug('further-6', 'L3.4', 'about large groups', ['return group;', 'return group.slice(0, 8);']),
  bug('further-7', 'L3.4', 'about the first row or column', [
    '!== color)',
    '!== color || (down < 0 && row === 0) || (across < 0 && col === 0))',
  ]),
  bug('further-8', 'L3.4', 'about a tall board', ['!== color)', '!== color || row >= pieces[0].length)']),
  bug('further-9', 'L3.2', 'about the first cell of the list', [
    'return group;',
    'return group.length > 1 ? [...group, { ...cell }] : group;',
  ]),
  bug('further-10', 'L3.2', 'about one side of the board', [
    'const color = at(',
    'cell = { row: Math.max(0, cell.row), col: Math.max(0, cell.col) };\nconst color = at(',
  ]),
];
