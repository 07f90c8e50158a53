import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ClassData, StudentRow } from '../class-data.ts';
import { Figures } from './figures.tsx';
import { Groups } from './groups.tsx';
import { Histogram } from './histogram.tsx';
import { MarkingBar } from './marking/bar.tsx';
import { useMarking } from './marking/use-marking.ts';
import { Notices } from './notices.tsx';
import { RuleRates } from './rule-rates.tsx';
import { type Cohort, selectRows } from './selection.ts';
import { Similar } from './similar.tsx';
import { StudentDialog } from './student-dialog.tsx';
import { StudentTable } from './student-table.tsx';
import { useSelection } from './use-selection.ts';

/** The open student is kept in the address, so that a reload after a regrade comes back to them. */
function useOpenStudent(rows: readonly StudentRow[]): [StudentRow | undefined, (row?: StudentRow) => void] {
  const addressOf = (row?: StudentRow): string =>
    row ? `#${new URLSearchParams({ student: row.id })}` : '#';
  const inAddress = (): StudentRow | undefined => rows.find((row) => addressOf(row) === location.hash);
  const [student, setStudent] = useState(inAddress);
  useEffect(() => addEventListener('hashchange', () => setStudent(inAddress())), []);
  const open = (row?: StudentRow): void => {
    history.replaceState(history.state, '', addressOf(row));
    setStudent(row);
  };
  return [student, open];
}

export function App({ data }: { data: ClassData }): JSX.Element {
  const [selection, select] = useSelection(data.gradedAt);
  const [student, open] = useOpenStudent(data.rows);
  const listed = useMemo(() => selectRows(data.rows, selection), [selection]);
  const marking = useMarking(data);
  const [isMarking, setMarking] = useState(false);
  const gradedAt = new Date(data.gradedAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });

  const show = (picked: Cohort): void => {
    select({ cohort: picked, search: '' });
    const heading = document.getElementById('students')!;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  };
  const overview = useMemo(
    () => (
      <>
        <Figures data={data} show={show} />
        <Notices data={data} />
        <div class="columns">
          <Histogram rows={data.rows} show={show} />
          <RuleRates data={data} show={show} onlyAttempts={selection.onlyAttempts} select={select} />
          <Groups kind="mistakes" data={data} show={show} />
          <Groups kind="groups" data={data} show={show} />
        </div>
        <Similar data={data} show={show} />
      </>
    ),
    [data, selection.onlyAttempts],
  );

  return (
    <main>
      <header class="masthead">
        <div>
          <p class="brand">Tilework</p>
          <h1>Class report{data.scope.assignment && `: ${data.scope.assignment}`}</h1>
        </div>
        <p class="quiet">
          Graded {gradedAt}. For instructors only: it holds the references and hidden inputs.{' '}
          <a href="#students">Go to the students</a>
        </p>
      </header>
      {overview}
      <StudentTable {...{ data, listed, selection, select, marking, open }}>
        <MarkingBar
          {...{ data, listed, selection, select, marking }}
          start={(row) => {
            setMarking(true);
            open(row);
          }}
        />
      </StudentTable>
      {student && (
        <StudentDialog
          {...{ data, listed, open, marking, isMarking, setMarking }}
          row={student}
          stage={selection.cohort?.stage}
        />
      )}
    </main>
  );
}
