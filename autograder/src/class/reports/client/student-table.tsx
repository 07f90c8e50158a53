import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { StudentRow } from '../class-data.ts';
import { stageHeading, numberAndTitle } from '../words.ts';
import { Pager } from './pager.tsx';
import { Printed } from './printed.tsx';
import type { Selection, SortOrder } from './selection.ts';
import { type RowProps, TableRow } from './student-row.tsx';
import type { Select } from './use-selection.ts';

const PAGE_ROWS = 50;

type StudentTableProps = RowProps & {
  listed: readonly StudentRow[];
  selection: Selection;
  select: Select;
  children: ComponentChildren;
};

/** The class, a page at a time, so that thousands of students draw as quickly as fifty. */
export function StudentTable(props: StudentTableProps): JSX.Element {
  const { data, listed, selection, select, marking, open, children } = props;
  const { cohort, search, order } = selection;
  const [turned, setTurned] = useState({ listed, page: 0 });
  const page = turned.listed === listed ? turned.page : 0;

  const heading = (column: SortOrder['column'], text: string, title?: string): JSX.Element => {
    const direction = order.descending ? 'descending' : 'ascending';
    const isSorted = order.column === column;
    return (
      <th scope="col" aria-sort={isSorted ? direction : undefined}>
        <button
          title={title}
          onClick={() => select({ order: { column, descending: isSorted && !order.descending } })}
        >
          {text}
        </button>
      </th>
    );
  };
  const legend = [
    Object.values(data.weights ?? {}).some((weight) => weight !== 1) &&
      'In the score, a stage counts times the weight after its ×.',
    listed.some(({ adjustments }) => adjustments?.some(({ stage }) => stage)) && '* Set by an override.',
  ].filter(Boolean);
  const showAll = (): void => {
    select({ cohort: undefined });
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
          onInput={(event) => select({ search: event.currentTarget.value })}
        />
      </div>
      {children}
      <div class="scroller">
        <table class="students" aria-labelledby="students">
          <thead>
            <tr>
              {heading('name', 'Student')}
              {heading('score', 'Score')}
              {data.stages.map((stage, index) =>
                heading(index, stageHeading(stage.id, data.weights), numberAndTitle(stage)),
              )}
              {data.rubric && <th scope="col">Rubric</th>}
              <th scope="col">Remarks</th>
            </tr>
          </thead>
          <tbody class="on-screen">
            {listed.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS).map((row) => (
              <TableRow key={row.id} row={row} data={data} marking={marking} open={open} />
            ))}
          </tbody>
          <Printed as="tbody">
            {() => listed.map((row) => <TableRow {...{ row, data, marking, open }} />)}
          </Printed>
        </table>
      </div>
      {legend.length > 0 && <p class="quiet">{legend.join(' ')}</p>}
      {listed.length === 0 && <p class="quiet">No student matches.</p>}
      <Pager
        what="page"
        index={page}
        count={Math.ceil(listed.length / PAGE_ROWS)}
        go={(next) => setTurned({ listed, page: next })}
      />
    </section>
  );
}
