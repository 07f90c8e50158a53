import { relative } from 'node:path';
import { counted } from '../../core/words.ts';
import { typedPath } from '../../support/paths.ts';
import { colors } from '../../support/terminal.ts';
import { failureText } from '../../views/failure-text.ts';
import { printableLine } from '../../views/printable.ts';
import { textsOf } from '../../submission/note.ts';
import type { GradingRun } from '../run.ts';
import type { Late, Results, RosterReport, Status, StudentResult } from '../results/results.ts';
import { WITHHELD } from '../scores/withheld.ts';
import {
  classSummary,
  classTable,
  clipLine,
  headline,
  labelOf,
  MAX_ROWS,
  oneStudentTable,
} from './terminal-scores.ts';
import { percent } from './words.ts';

const MAX_LINE = 2000;

function list(title: string, lines: readonly string[], limit = MAX_ROWS): string {
  if (lines.length === 0) return '';
  const shown = lines.slice(0, limit).map((line) => `  ${clipLine(line, MAX_LINE)}`);
  const rest = lines.length > limit ? [`  ... and ${lines.length - limit} more, in results.json`] : [];
  return [colors.bold(`${title} (${lines.length})`), ...shown, ...rest].join('\n');
}

function firstFailures({ stages }: Results, student: StudentResult): string[] {
  return student.stages.flatMap(({ checks }, index) => {
    const failure = checks.find(({ passed }) => !passed)?.failure;
    return failure ? [failureText(stages[index], failure).trimEnd()] : [];
  });
}

function isZeroed({ adjustments = [] }: StudentResult): boolean {
  return adjustments.some(({ kind }) => kind === 'missing');
}

function scores(results: Results): string[] {
  const { students } = results;
  const graded = students.filter(
    (each) => !isZeroed(each) && (each.score !== null || each.stages.length > 0),
  );
  const single =
    graded.length === 1 ? [...firstFailures(results, graded[0]), oneStudentTable(results, graded[0])] : [];
  if (students.length <= 1) return single.length > 0 ? single : [headline(results)];
  return [
    ...single,
    students.length > MAX_ROWS ? classSummary(results) : classTable(results),
    headline(results),
  ];
}

/** Gives a student's id and name. */
type Who = (id: string) => string;

function statusLists({ students, kept = [], late = [] }: Results, who: Who): string[] {
  const noted = ({ id, notes }: StudentResult): string =>
    notes.length > 0 ? `${who(id)}: ${textsOf(notes).join(' ')}` : who(id);
  const having = (status: Status): StudentResult[] => students.filter((student) => student.status === status);
  // Lateness has a list of its own.
  const remarked = [...having('graded'), ...having('withheld')].filter(
    (student) => !isZeroed(student) && student.notes.some(({ kind }) => kind !== 'late'),
  );
  const untimed = new Set(
    students.flatMap(({ id, withheld }) =>
      withheld?.kind === 'no-time' || withheld?.kind === 'extension' ? id : [],
    ),
  );
  const howLate = ({ days, slipDays }: Late): string =>
    days === null
      ? 'marked late, with no time'
      : counted(days, 'day') + (slipDays ? `, with ${counted(slipDays, 'slip day')} used` : '');
  const lastGood = new Map(
    kept.map(({ id, score, max }) => [id, `: the last good score was ${score}/${max}`]),
  );
  const failed = having('grader-error');
  const faults = new Set(
    failed.flatMap(({ notes }) => textsOf(notes.filter(({ kind }) => kind === 'grader'))),
  );
  return [
    list('Notes', remarked.map(noted), 10),
    list(
      'Late',
      late.filter(({ id }) => !untimed.has(id)).map((each) => `${who(each.id)}: ${howLate(each)}`),
    ),
    list('Missing, and given a zero', students.filter(isZeroed).map(noted)),
    list('Missing', having('missing').map(noted)),
    list('Unreadable', having('unreadable').map(noted)),
    list(
      'Grader error, so no new score',
      failed.map(({ id }) => who(id) + (lastGood.get(id) ?? '')),
    ),
    list('Fix this, then run the command again', [...faults], 5),
  ];
}

function matchLists({ roster, unmatched }: Results, who: Who): string[] {
  const { byName = [], unlisted = [], ambiguous = [], untouched = [] } = roster ?? {};
  return [
    list('Files that match no student', unmatched),
    list(
      'Matched by name alone, so check them',
      byName.map(({ id, line }) => `${who(id)}: line ${line} of the roster`),
    ),
    list('Not on the roster, so not in the gradebook', unlisted.map(who)),
    list(
      'Ambiguous, so not in the gradebook',
      ambiguous.map(({ id, why }) => `${who(id)}: ${why}`),
    ),
    list(
      'Not in the file to import, so they keep what the gradebook has',
      untouched.map(({ id, holds }) => `${who(id)}: ${holds}`),
    ),
  ];
}

/** One list for each reason to withhold a score, with what to do about it. */
function withheldLists({ students, marking }: Results, who: Who): string[] {
  const disputesOf = (id: string): string[] =>
    (marking?.conflicts ?? [])
      .filter((each) => each.id === id)
      .map(
        ({ scores }) =>
          `${scores[0].criterion} is ${scores.map(({ points, marker }) => `${points} from ${marker}`).join(' and ')}`,
      );
  return Object.entries(WITHHELD).map(([kind, { reason, step }]) => {
    const lines = students
      .filter(({ withheld }) => withheld?.kind === kind)
      .map(({ id }) => [who(id), ...disputesOf(id)].join(': '));
    return lines.length === 0 ? '' : `${list(`Withheld: ${reason}`, lines, 10)}\n${step}`;
  });
}

function similarityLists({ similar, fitted = [] }: Results, who: Who): string[] {
  if (similar === undefined) return [];
  const pairs = similar.map(({ ids, score }) => `${ids.map(who).join(' and ')}: ${percent(score, 1)}`);
  return [
    list('Alike, which is evidence and not proof; read the pairs in report.html', pairs, 10) ||
      'No two works are alike enough to look at.',
    list(
      'Pass the visible checks, and fail nearly all hidden ones',
      fitted.map(({ id, stages }) => `${who(id)}: ${stages.join(', ')}`),
    ),
  ];
}

function movedList({ moved = [] }: Results, who: Who): string {
  const lines = moved.map(({ id, from, to, stages }) => {
    return `${who(id)}: ${from} -> ${to}${stages.length > 0 ? ` (${stages.join(', ')})` : ''}`;
  });
  return list('Scores that moved', lines);
}

function shortPath(path: string): string {
  const near = relative(typedPath('.'), path);
  return printableLine(near.startsWith('..') ? path : near);
}

function aboutGradebook({ filled, column, outOf, replaced }: RosterReport, max: number): string {
  const changed = replaced > 0 ? `, of which ${replaced} changed since the export` : '';
  return `  (to import: ${counted(filled, 'grade')} out of ${outOf ?? max} in "${clipLine(column, 80)}"${changed})`;
}

function filesWritten({
  results: { roster, work, students },
  files,
  history,
  policyPath,
  nextStep,
}: GradingRun): string {
  const lines = files.map(
    (path, at) => `  ${shortPath(path)}${roster && at === 0 ? aboutGradebook(roster, students[0].max) : ''}`,
  );
  return [
    ...(work && work.reused > 0
      ? [`Ran ${counted(work.ran, 'stage')} of students' work; ${work.reused} had been graded already.`]
      : []),
    ...(policyPath === undefined ? [] : [`The policy is ${shortPath(policyPath)}`]),
    colors.bold('Wrote'),
    ...lines,
    ...(nextStep === undefined ? [] : [nextStep]),
    ...(history === undefined ? [] : [`The earlier grades are in ${shortPath(history)}`]),
  ].join('\n');
}

/** All that `grade` prints once it is done. What matters most comes last, where it stays in sight. */
export function runText(run: GradingRun): string {
  const { results } = run;
  const byId = new Map(results.students.map((student) => [student.id, student]));
  const who: Who = (id) => clipLine(labelOf(byId.get(id) ?? { id }), 80);
  const warnings = [...(results.warnings ?? []), ...run.warnings];
  const sections = [
    ...scores(results),
    ...statusLists(results, who),
    ...matchLists(results, who),
    ...withheldLists(results, who),
    ...similarityLists(results, who),
    movedList(results, who),
    list('Take note', warnings),
    filesWritten(run),
  ];
  return sections.filter((section) => section !== '').join('\n\n');
}
