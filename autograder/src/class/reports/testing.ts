import type { Files } from '@tilework/engine/assembly/program';
import { loadKit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import type { Failure } from '../../core/checks/failure.ts';
import type { StageInfo } from '../../core/checks/verdict.ts';
import type { StudentResult } from '../results/results.ts';
import { followWork } from '../marks/history.ts';
import type { ReportOptions } from './write.ts';

/** Runs a script, loads a picture or ends an element if any page takes it for markup. */
export const HOSTILE = `"'></title></style></script><img src=x onerror="window.hit=1"><script>window.hit=1</script><!--&amp;`;

const check = { function: 'createBoard', max: 2.5 };

export const STAGE: StageInfo = {
  id: '01-grid',
  title: 'Grid',
  file: 'grid.ts',
  max: 10,
  rules: { '1.1': '`createBoard` lays the items out row by row.', '1.2': 'It throws a `RangeError`.' },
  checks: [
    { ...check, id: 'rows', rule: '1.1', title: 'fills each row', hidden: false },
    { ...check, id: 'throws', rule: '1.2', title: 'refuses too few items', hidden: false },
    { ...check, id: 'any-size', rule: '1.1', title: 'fills any size', hidden: true },
    { ...check, id: 'any-count', rule: '1.2', title: 'refuses any wrong count', hidden: true },
  ],
};

/** A wrong result that has `text` in each field that can reveal an input. */
export function failureWith(text: string, rest: Partial<Failure> = {}): Failure {
  const board = (cell: string): string[][] => [
    ['R', 'O', 'Y'],
    ['G', 'B', cell],
  ];
  return {
    kind: 'wrong-result',
    function: 'createBoard',
    rule: '1.1',
    summary: 'createBoard gave a wrong result.',
    place: { file: 'grid.ts', line: 2 },
    detail: `detail ${text}`,
    example: {
      args: { items: text },
      given: [{ label: 'items', text: `given ${text}` }],
      expected: [{ label: '', grid: board('L') }],
      actual: [
        { label: '', grid: board('D'), marks: [{ row: 1, col: 2 }] },
        { label: text, text: `actual ${text}`, differs: true },
      ],
      legend: ['R O Y G B L D are the colours 0 to 6'],
      counts: {
        what: 'the order',
        total: 600,
        outcomes: 3,
        seen: [
          [`outcome ${text}`, 450],
          ['B A', 150],
        ],
        never: 1,
      },
      log: [`log ${text}`],
    },
    ...rest,
  };
}

export type Sample = StudentResult & { readonly files: Files };

/** An invented student who fails the given checks of `STAGE`, by id. */
export function student(
  id: string,
  failures: Record<string, Failure> = {},
  rest: Partial<Sample> = {},
): Sample {
  const checks = STAGE.checks.map(({ id: name, rule, hidden, max }) => {
    const passed = !Object.hasOwn(failures, name);
    return { id: name, rule, hidden, passed, score: passed ? max : 0, max, failure: failures[name] };
  });
  const score = checks.reduce((sum, result) => sum + result.score, 0);
  const stages = [{ id: STAGE.id, score, max: STAGE.max, checks }];
  const files = { 'grid.ts': `export function createBoard() {\n  return [];\n}\n` };
  return { id, status: 'graded', score, max: STAGE.max, stages, notes: [], files, ...rest };
}

export function reportOptions(students: readonly Sample[], rest: Partial<ReportOptions> = {}): ReportOptions {
  const submissions = students.map(({ id, files }) => ({
    id,
    aliases: [],
    status: 'received' as const,
    files,
    notes: [],
  }));
  const history = followWork({ folder: 'invented', versions: [], current: [], everyone: [] }, submissions);
  return {
    kit: loadKit(),
    marks: { history, marks: [] },
    results: {
      format: 1,
      course: 'Tilework',
      gradedAt: '2026-03-02T09:00:00Z',
      stages: [STAGE],
      unmatched: [],
      students,
    },
    submissions,
    outDir: rest.outDir ?? tempDir(),
    showHidden: false,
    platform: 'folders',
    ...rest,
  };
}
