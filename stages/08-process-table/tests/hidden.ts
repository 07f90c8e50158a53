import { declareFor } from '@tilework/autograder/checks';
import type * as ProcessTable from '@tilework/engine/process-table';
import { bothWays, largeBoard, lookAlikeStarts } from './inputs.ts';

const { check } = declareFor<typeof ProcessTable>();

/** Shapes that are nearly runs, and then one that is. */
const NEAR_MISSES = [
  'D',
  'RR',
  'LL/LL',
  'YYOYY',
  'OOYYGG',
  'YYOGY',
  'OLL/LYG',
  'OLL/YYG',
  'LOY/GLB/YDL',
  'OYG/DDD',
];
const EVERY_COLOUR = 'RRR/OOO/YYY/GGG/BBB/LLL/DDD';
const LONG_RUNS = ['YYYYY', 'OLLLLLLLO', 'D'.repeat(17)];
const SEVERAL_IN_A_LINE = ['YYYOYYY', 'OOYYYRRRRLLDDD'];
/** Long boards: one with a run at its far end, and one with eighteen runs. */
const STRIPS = [`${'OY'.repeat(15)}DDD/${'GB'.repeat(16)}G`, Array(3).fill('OY'.repeat(9)).join('/')];
/** A corner, a T, a plus, a solid block and a ladder. */
const CROSSINGS = ['OYL/YOL/LLL', 'RRR/ORY/YRO', 'ODY/DDD/YDO', 'BBBB/BBBB/BBBB', 'YYYO/OYGB/BYYY/GYOD'];

export const checks = [
  check({
    id: 'marks-only-runs',
    rule: '8.1',
    fn: 'processTable',
    title: 'marks runs of every colour, and nothing that only looks like one',
    weight: 3,
    cases: bothWays(...NEAR_MISSES, EVERY_COLOUR),
    generated: 12,
  }),
  check({
    id: 'marks-long-runs',
    rule: '8.4',
    fn: 'processTable',
    title: 'marks long runs, and several in one line',
    cases: bothWays(...LONG_RUNS, ...SEVERAL_IN_A_LINE),
  }),
  check({
    id: 'marks-any-board',
    rule: '8.4',
    fn: 'processTable',
    title: 'marks crossings and edges on a board of any size',
    weight: 3,
    cases: [...bothWays(...CROSSINGS, ...STRIPS, largeBoard()), { args: [lookAlikeStarts()] }],
    generated: 16,
  }),
  check({
    id: 'lists-only-runs',
    rule: '8.1',
    fn: 'findRuns',
    title: 'lists runs of every colour, and nothing that only looks like one',
    weight: 3,
    cases: bothWays(...NEAR_MISSES, EVERY_COLOUR),
    generated: 10,
  }),
  check({
    id: 'lists-whole-runs',
    rule: '8.2',
    fn: 'findRuns',
    title: 'lists each run once at its full length, on a board of any size',
    weight: 4,
    cases: [
      ...bothWays(...LONG_RUNS, ...SEVERAL_IN_A_LINE, ...STRIPS, largeBoard()),
      { args: [lookAlikeStarts()] },
    ],
    generated: 12,
  }),
  check({
    id: 'lists-any-crossing',
    rule: '8.3',
    fn: 'findRuns',
    title: 'keeps runs apart wherever they cross',
    weight: 3,
    cases: bothWays(...CROSSINGS),
    generated: 8,
  }),
];
