// Invented students, stages and gradebooks, for tests.
import type { Failure } from '../core/checks/failure.ts';
import type { StageInfo, StageVerdict } from '../core/checks/verdict.ts';
import type { Submission } from '../submission/submission.ts';

export function submission(id: string, more: Partial<Submission> = {}): Submission {
  return { id, aliases: [], status: 'received', files: {}, notes: [], ...more };
}

/** A stage whose checks are called `c0`, `c1` and so on, and are worth these points. */
export function stageInfo(id: string, points: readonly number[]): StageInfo {
  const checks = points.map((max, at) => ({
    id: `c${at}`,
    rule: '1.1',
    function: 'f',
    title: 'works',
    hidden: at > 0,
    max,
  }));
  const max = Math.round(points.reduce((sum, each) => sum + each * 100, 0)) / 100;
  return { id, title: 'Title', file: 'file.ts', max, rules: { '1.1': 'It works.' }, checks };
}

/** A verdict in which the checks with these numbers fail. */
export function failing(...checks: number[]): StageVerdict {
  const failure: Failure = {
    kind: 'wrong-result',
    function: 'f',
    rule: '1.1',
    summary: 'The result is wrong.',
  };
  return { failures: Object.fromEntries(checks.map((at) => [`c${at}`, failure])), blockedBy: [] };
}

/** Canvas's export, with what the column "Tilework" holds for the users 101 to 104. */
export function canvasExport([a, b, c, d]: readonly string[] = ['', '', '', 'EX']): string {
  return [
    '\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Essay (7),Tilework (9),Current Score (2027)',
    ',,,,,,Manual Posting,',
    '    Points Possible,,,,,10.00,50.00,(read only)',
    `"Añil, Zoë",101,00417,zanil,"A, B",8.50,${a},85.00`,
    `"O'Pine, ""Bo""",102,00418,bopine,A,7.00,${b},70.00`,
    `"Reed, Cy",103,00419,creed,A,,${c},`,
    `"Sage, Di",104,00420,dsage,A,,${d},`,
    '"Student, Test",999,,0a1b2c,A,,,',
    '',
  ].join('\r\n');
}

/** Moodle's worksheet, with the grade and the comment of the participants 101 to 103. */
export function moodleWorksheet(cells: readonly (readonly [grade: string, comment: string])[] = []): string {
  const header =
    'Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed",' +
    '"Last modified (submission)","Last modified (grade)","Feedback comments"';
  const rows = ['Zoë Añil', 'Bo Pine', 'Cy Reed'].map((name, at) => {
    const [grade, comment] = cells[at] ?? ['', ''];
    const when = '"Monday, 1 March 2027, 9:00 PM"';
    return `"Participant ${101 + at}","${name}",u${at}@example.edu,Submitted,${grade},100.00,Yes,${when},-,${comment}`;
  });
  return `\ufeff${[header, ...rows].join('\n')}\n`;
}
