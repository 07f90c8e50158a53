import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/words.ts';
import { printableLine } from '../../../views/printable.ts';
import type { ClassData, StudentRow } from '../class-data.ts';
import { points, stageName, stageNumber, standing, STATUS_WORDS, studentName } from '../words.ts';
import type { Cohort, SortOrder } from './selection.ts';
import { Stepper } from './stepper.tsx';

const PAGE_ROWS = 50;

type StudentTableProps = {
  data: ClassData;
  listed: readonly StudentRow[];
  cohort?: Cohort;
  setCohort: (cohort?: Cohort) => void;
  search: string;
  setSearch: (search: string) => void;
  order: SortOrder;
  setOrder: (order: SortOrder) => void;
  open: (row: StudentRow) => void;
};

function TableRow({
  row,
  data,
  open,
}: Pick<StudentTableProps, 'data' | 'open'> & { row: StudentRow }): JSX.Element {
  const { id, name, status, score, stageScores, adjustments = [], notes } = row;
  return (
    <tr>
      <th scope="row">
        <button class="link" onClick={() => open(row)}>
          {studentName(row)}
        </button>{' '}
        {name && <span class="quiet">{printableLine(id)}</span>}
      </th>
      <td class="row-total">{score === null ? '–' : points(score)}</td>
      {data.stages.map(({ max }, index) => {
        const earned = stageScores.at(index);
        return earned === undefined ? <td /> : <td class={standing(earned, max)}>{points(earned)}</td>;
      })}
      <td class="row-remarks">
        {status !== 'graded' && <span class="tag none">{STATUS_WORDS[status]}</span>}
        {adjustments.map(({ kind }) => (
          <span class="tag some">{kind}</span>
        ))}
        {notes.length > 0 && (
          <span class="tag" title={notes.map(printableLine).join('\n')}>
            {counted(notes.length, 'note')}
          </span>
        )}
      </td>
    </tr>
  );
}

/** The class, a page at a time, so that thousands of students draw as quickly as fifty. */
export function StudentTable(props: StudentTableProps): JSX.Element {
  const { data, listed, cohort, setCohort, search, setSearch, order, setOrder, open } = props;
  const [turned, setTurned] = useState({ listed, page: 0 });
  const page = turned.listed === listed ? turned.page : 0;

  const heading = (column: SortOrder['column'], text: string, title?: string): JSX.Element => {
    const direction = order.descending ? 'descending' : 'ascending';
    const isSorted = order.column === column;
    return (
      <th scope="col" aria-sort={isSorted ? direction : undefined}>
        <button title={title} onClick={() => setOrder({ column, descending: isSorted && !order.descending })}>
          {text}
        </button>
      </th>
    );
  };
  const showAll = (): void => {
    setCohort(undefined);
    document.getElementById('students')!.focus();
  };

  return (
    <section class="card panel">
      <div class="toolbar">
        <h2 id="students" tabIndex={-1}>
          Students
        </h2>
        <p class="quiet" role="status">
          {listed.length} of {data.rows.length}
          {cohort && <span class="tag">{cohort.label}</span>}
        </p>
        {cohort && (
          <button class="control" onClick={showAll}>
            Show everyone
          </button>
        )}
        <input
          class="control"
          type="search"
          aria-label="Find a student by name or id"
          placeholder="Find a name or id"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      <div class="scroller">
        <table class="students" aria-labelledby="students">
          <thead>
            <tr>
              {heading('name', 'Student')}
              {heading('score', 'Score')}
              {data.stages.map((stage, index) => heading(index, stageNumber(stage.id), stageName(stage)))}
              <th scope="col">Remarks</th>
            </tr>
          </thead>
          <tbody>
            {listed.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS).map((row) => (
              <TableRow key={row.id} row={row} data={data} open={open} />
            ))}
          </tbody>
        </table>
      </div>
      {listed.length === 0 && <p class="quiet">No student matches.</p>}
      <Stepper
        what="page"
        index={page}
        count={Math.ceil(listed.length / PAGE_ROWS)}
        go={(next) => setTurned({ listed, page: next })}
      />
    </section>
  );
}
