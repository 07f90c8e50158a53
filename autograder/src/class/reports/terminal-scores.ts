import stringWidth from 'string-width';
import { mean, median } from '../../core/averages.ts';
import { counted } from '../../core/words.ts';
import { printableLine } from '../../views/printable.ts';
import type { Results, StudentResult } from '../results/results.ts';
import { numberAndTitle, percent, points, rubricScore, stageHeading, wholePercent } from './words.ts';

/** A longer table would scroll out of sight. grades.csv has every row. */
export const MAX_ROWS = 40;
const MAX_LABEL = 36;
const BAR = 30;

export function clipLine(text: string, length: number): string {
  const characters = [...printableLine(text).normalize()];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

export function labelOf({ id, name }: Pick<StudentResult, 'id' | 'name'>): string {
  return name === undefined || name === id ? id : `${id} ${name}`;
}

/** Columns are set to the right, apart from those that `left` lists. */
function table(rows: readonly (readonly (string | number)[])[], left: readonly number[] = [0]): string {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column]))));
  const pad = (cell: string, column: number): string => {
    const space = ' '.repeat(widths[column] - stringWidth(cell));
    return left.includes(column) ? cell + space : space + cell;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export function oneStudentTable({ stages, weights = {} }: Results, student: StudentResult): string {
  const rows = student.stages.map(({ id, score, max, checks, blockedBy }) => {
    const failed = checks.filter(({ passed }) => !passed).length;
    const remarks = [
      failed > 0 && `${failed} of ${counted(checks.length, 'check')} failed`,
      blockedBy && `graded with the reference for ${blockedBy.join(', ')}`,
      id in weights && `weight ${weights[id]}`,
    ];
    const info = stages.find((stage) => stage.id === id)!;
    return [printableLine(numberAndTitle(info)), `${score}/${max}`, remarks.filter(Boolean).join('; ')];
  });
  const adjustments = (student.adjustments ?? []).map(({ kind, points: change, reason }) => [
    { late: 'Late', interview: 'Interview', override: 'Override', missing: 'Missing' }[kind],
    change > 0 ? `+${change}` : change,
    printableLine(reason),
  ]);
  const rubric = (student.rubric ?? []).map(({ name, score, max }) => [
    clipLine(name, MAX_LABEL),
    `${score ?? '-'}/${max}`,
    score === null ? 'not marked yet' : '',
  ]);
  const { score, max } = student;
  const total =
    score === null ? ['Total', '-', 'withheld'] : ['Total', `${score}/${max}`, percent(score, max)];
  return table(
    [[clipLine(labelOf(student), MAX_LABEL), 'Score', ''], ...rows, ...rubric, ...adjustments, total],
    [0, 2],
  );
}

/** A star marks a score that an override has set. */
function stageCell({ stages, adjustments }: StudentResult, index: number): string | number {
  const { id, score = '-' } = stages.at(index) ?? {};
  const override = adjustments?.find(({ stage }) => stage !== undefined && stage.id === id)?.stage;
  return override ? `${override.score}*` : score;
}

export function classTable({ stages, students, weights, rubric }: Results): string {
  const header = [
    'Student',
    ...stages.map(({ id }) => stageHeading(id, weights)),
    ...(rubric ? ['Rubric'] : []),
    'Total',
    '',
    '',
  ];
  const rows = students.map((student) => [
    clipLine(labelOf(student), MAX_LABEL),
    ...stages.map((_, index) => stageCell(student, index)),
    ...(rubric ? [rubricScore(student) ?? '-'] : []),
    student.score === null ? '-' : `${student.score}/${student.max}`,
    student.score === null ? '' : percent(student.score, student.max),
    student.score === null
      ? student.status
      : [...new Set(student.adjustments?.map(({ kind }) => kind))].join(', '),
  ]);
  return table([header, ...rows], [0, header.length - 1]);
}

/** For a big class: how the totals are spread, and how each stage went. */
export function classSummary({ stages, students }: Results): string {
  const graded = students.filter(({ stages, withheld }) => stages.length > 0 && withheld?.kind !== 'clock');
  if (graded.length === 0) return '';
  const stageRows = stages.map(({ id, max }, index) => {
    const scores = graded.map((student) => student.stages[index].score);
    const full = graded.filter((student) =>
      student.stages[index].checks.every(({ passed }) => passed),
    ).length;
    return [id, `${points(mean(scores))}/${max}`, full, percent(full, graded.length)];
  });

  const counts = Array<number>(11).fill(0);
  for (const { score, max } of students) {
    if (score !== null) counts[max > 0 ? Math.floor(wholePercent(score, max) / 10) : 0]++;
  }
  const bands = counts.map((count, band) => [
    band === 10 ? '100%' : `${band * 10}-${band * 10 + 9}%`,
    count,
    '#'.repeat(Math.ceil((count / Math.max(1, ...counts)) * BAR)),
  ]);
  const byStage = table([['Stage', 'Mean', 'Full marks', ''], ...stageRows]);
  return `${byStage}\n\n${table([['Total', 'Students', ''], ...bands.reverse()], [0, 2])}`;
}

export function headline({ students }: Results): string {
  const scores = students.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const graded = `Graded ${scores.length} of ${counted(students.length, 'student')}`;
  if (scores.length === 0) return `${graded}.`;
  return `${graded}: mean ${points(mean(scores))}, median ${points(median(scores))}, out of ${students[0].max}.`;
}
