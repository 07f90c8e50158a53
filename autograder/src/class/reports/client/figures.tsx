import type { JSX } from 'preact';
import { mean, median } from '../../../core/averages.ts';
import type { ClassData, StudentRow } from '../class-data.ts';
import { percent, points, standing, STATUS_WORDS } from '../words.ts';
import { membersWhere, type ShowCohort } from './selection.ts';

function isAmong(students: readonly { id: string }[]): (row: StudentRow) => boolean {
  const ids = new Set(students.map(({ id }) => id));
  return ({ id }) => ids.has(id);
}

/** The class in a few numbers. Each count lists its students when pressed. */
export function Figures({ data, show }: { data: ClassData; show: ShowCohort }): JSX.Element {
  const { rows, late = [], moved = [] } = data;
  const scores = rows.flatMap(({ score }) => score ?? []);
  const max = rows[0]?.max ?? 0;

  const count = (label: string, test: (row: StudentRow) => boolean, tone = ''): JSX.Element | false => {
    const members = membersWhere(rows, test);
    return (
      members.length > 0 && (
        <button class={`card figure ${tone}`} onClick={() => show({ label, members })}>
          {label}
          <span>
            <strong>{members.length}</strong> of {rows.length}
          </span>
        </button>
      )
    );
  };
  const average = (label: string, value: number): JSX.Element | false =>
    scores.length > 0 && (
      <p class="card figure">
        {label} · {percent(value, max)}
        <span>
          <strong>{points(value)}</strong> of {points(max)}
        </span>
      </p>
    );

  return (
    <div class="figures">
      {count(STATUS_WORDS.graded, ({ status }) => status === 'graded')}
      {average('Median', median(scores))}
      {average('Mean', mean(scores))}
      {count('Full marks', (row) => row.score !== null && standing(row.score, row.max) === 'full', 'full')}
      {count(
        'With remarks',
        (row) => row.score !== null && row.notes.length + (row.adjustments?.length ?? 0) > 0,
      )}
      {count('Late', isAmong(late), 'some')}
      {count('Moved since last run', isAmong(moved), 'some')}
      {(['missing', 'unreadable', 'grader-error'] as const).map((status) =>
        count(STATUS_WORDS[status], (row) => row.status === status, 'none'),
      )}
    </div>
  );
}
