import { scalePoints, sumPoints } from '../../core/score.ts';
import { someOf, stageTitle } from '../../core/words.ts';
import type { Person } from '../match/people.ts';
import type { Grade, RosterReport } from '../results/results.ts';
import { ZERO_REASON } from '../scores/missing.ts';
import { type Row, valueAt, writeCsv } from './csv.ts';
import { isBlank, looksNumeric, parseNumber } from './numbers.ts';
import { NEW_COLUMN, type Roster } from './roster.ts';

/** The grader's part of a comment. Whatever a teacher wrote around it stays. */
const OWN_COMMENT = /\[Autograder: [^\]]*\]/;

type Filled = {
  readonly report: Omit<RosterReport, 'file' | 'unlisted' | 'ambiguous'>;
  readonly bytes: Buffer;
  readonly warnings: readonly string[];
};

/** It holds only numbers and fixed words, because a platform may read a comment as HTML. */
function commentOn({ score, max, stages, rubric, adjustments = [] }: Grade): string {
  const lost = stages.filter((stage) => stage.score < stage.max);
  const sentences = [
    `${score}/${max}.`,
    ...lost.map((stage) => `${stageTitle(stage.id).replace(' 0', ' ')}: ${stage.score}/${stage.max}.`),
    ...(rubric?.every((each) => each.score !== null)
      ? [
          `Rubric: ${sumPoints(rubric.map((each) => each.score!))}/${sumPoints(rubric.map((each) => each.max))}.`,
        ]
      : []),
    ...adjustments.map(({ kind, points }) =>
      kind === 'missing'
        ? ZERO_REASON
        : `${{ late: 'Late', interview: 'Interview', override: 'Adjusted' }[kind]}: ${points > 0 ? '+' : ''}${points}.`,
    ),
  ];
  return `[Autograder: ${sentences.join(' ')}]`;
}

function withComment(old: string, comment: string): string {
  if (OWN_COMMENT.test(old)) return old.replace(OWN_COMMENT, comment);
  return old === '' ? comment : `${old} ${comment}`;
}

/**
 * The file to import. A platform takes every cell in it for a change, so it has only the students with a final
 * score, and only the columns that identify them and hold that score.
 */
export function fillRoster(roster: Roster, people: readonly Person[], grades: readonly Grade[]): Filled {
  const { header, pointsRow, gradeColumn, commentColumn, columns } = roster;
  const byId = new Map(grades.map((grade) => [grade.id, grade]));
  const rows: Row[] = [];
  const untouched: { id: string; holds: string }[] = [];
  let replaced = 0;

  for (const { id, entry } of people) {
    if (entry === undefined) continue;
    const { row, points } = entry;
    const holds = valueAt(row, gradeColumn);
    const grade = entry.isLocked ? undefined : byId.get(id);
    if (grade === undefined || grade.score === null || !(isBlank(holds) || looksNumeric(holds))) {
      if (!isBlank(holds)) untouched.push({ id, holds });
      continue;
    }
    // Rounding must not pass the maximum, or Moodle skips the row.
    const score =
      points === undefined ? grade.score : Math.min(points, scalePoints(grade.score, grade.max, points));
    if (!isBlank(holds) && parseNumber(holds) !== score) replaced++;
    const cells = [...row.cells];
    cells[gradeColumn] = String(score).replace('.', roster.decimalMark);
    if (commentColumn !== undefined)
      cells[commentColumn] = withComment(valueAt(row, commentColumn), commentOn(grade));
    rows.push({ ...row, cells });
  }

  const titles = [...header.cells, NEW_COLUMN];
  const below = [...(pointsRow ? [pointsRow] : []), ...rows.sort((a, b) => a.line - b.line)];
  const table = [titles, ...below.map(({ cells }) => cells)].map((cells) =>
    columns.map((at) => cells[at] ?? ''),
  );
  const locked = people.filter(({ entry }) => entry?.isLocked).map(({ id }) => id);
  const warnings = [
    locked.length > 0 &&
      `Moodle does not let these grades be changed, so they were not filled in: ${someOf(locked)}. Unlock them, and download the worksheet again.`,
    roster.idless.length > 0 &&
      `These lines of the roster have a name and no id, so they get no grade: ${someOf(roster.idless.map(String))}.`,
  ];
  return {
    bytes: writeCsv(table, roster.dialect),
    report: {
      column: titles[gradeColumn],
      filled: rows.length,
      replaced,
      outOf: roster.entries[0].points,
      untouched,
    },
    warnings: warnings.filter((warning) => warning !== false),
  };
}
