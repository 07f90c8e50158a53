import { type Case, declareFor, inAnyOrder } from '@tilework/autograder/checks';
import { type Board, type Color, MARKS, PIECES, readBoard, type Run } from '@tilework/engine';
import type * as ProcessTable from '@tilework/engine/process-table';

const { check } = declareFor<typeof ProcessTable>();

export const notations = [PIECES, MARKS];

function marks(pieces: string, table: string): Case<[Board<Color>], Board<boolean>> {
  return { args: [readBoard(pieces, PIECES)], expected: readBoard(table, MARKS) };
}

function runs(pieces: string, ...found: Run[]): Case<[Board<Color>], Run[]> {
  return { args: [readBoard(pieces, PIECES)], expected: inAnyOrder(found) };
}

function run(direction: Run['direction'], row: number, col: number, length: number): Run {
  return { start: { row, col }, direction, length };
}

export const checks = [
  check({
    id: 'marks-three',
    rule: '8.1',
    fn: 'processTable',
    title: 'marks three in a row or a column, and nothing less',
    cases: [
      marks('GGG', 'xxx'),
      marks('G/G/G', 'x/x/x'),
      marks('RRR', 'xxx'),
      marks('GGB', '...'),
      marks('GGBB', '....'),
      marks('GBGG', '....'),
    ],
    generated: 10,
  }),
  check({
    id: 'marks-do-not-wrap',
    rule: '8.1',
    fn: 'processTable',
    title: 'starts afresh on each line',
    cases: [marks('BGG/GYO', '.../...'), marks('BGG/YYO', '.../...'), marks('BGG/YYY', '.../xxx')],
  }),
  check({
    id: 'marks-whole-runs',
    rule: '8.4',
    fn: 'processTable',
    title: 'marks every piece of every run, and no other',
    cases: [
      marks('GGGG', 'xxxx'),
      marks('BGGGY', '.xxx.'),
      marks('GGGBBB', 'xxxxxx'),
      marks('GGG/GBY/GYB', 'xxx/x../x..'),
      marks('OYOB/YOYB/GGGB', '...x/...x/xxxx'),
    ],
    generated: 10,
  }),
  check({
    id: 'lists-three',
    rule: '8.1',
    fn: 'findRuns',
    title: 'lists three in a row or a column, and nothing less',
    cases: [
      runs('GGB'),
      runs('GGGB', run('row', 0, 0, 3)),
      runs('G/G/G/B', run('column', 0, 0, 3)),
      runs('RRRB', run('row', 0, 0, 3)),
      runs('BGG/GYO'),
    ],
    generated: 10,
  }),
  check({
    id: 'lists-each-once',
    rule: '8.2',
    fn: 'findRuns',
    title: 'lists each run once and whole, even at an edge',
    cases: [
      runs('YBGGG', run('row', 0, 2, 3)),
      runs('GGGGB', run('row', 0, 0, 4)),
      runs('GGGBBBY', run('row', 0, 0, 3), run('row', 0, 3, 3)),
      runs('OYB/YOG/OYG/YOG', run('column', 1, 2, 3)),
    ],
    generated: 10,
  }),
  check({
    id: 'lists-crossings',
    rule: '8.3',
    fn: 'findRuns',
    title: 'lists runs that cross separately',
    cases: [
      runs('GGG/GBY/GYB', run('row', 0, 0, 3), run('column', 0, 0, 3)),
      runs('OBYO/BBBY/YBOG/OYGO', run('row', 1, 0, 3), run('column', 0, 1, 3)),
    ],
    generated: 10,
  }),
];
