import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ClassData, StudentRow } from '../class-data.ts';
import { Figures } from './figures.tsx';
import { Groups } from './groups.tsx';
import { Histogram } from './histogram.tsx';
import { Notices } from './notices.tsx';
import { RuleRates } from './rule-rates.tsx';
import { type Cohort, type SortOrder, selectRows } from './selection.ts';
import { StudentDialog } from './student-dialog.tsx';
import { StudentTable } from './student-table.tsx';

/** The open student is kept in the address, so that a reload after a regrade comes back to them. */
function useOpenStudent(rows: readonly StudentRow[]): [StudentRow | undefined, (row?: StudentRow) => void] {
  const addressOf = (row?: StudentRow): string =>
    row ? `#${new URLSearchParams({ student: row.id })}` : '#';
  const inAddress = (): StudentRow | undefined => rows.find((row) => addressOf(row) === location.hash);
  const [student, setStudent] = useState(inAddress);
  useEffect(() => addEventListener('hashchange', () => setStudent(inAddress())), []);
  const open = (row?: StudentRow): void => {
    history.replaceState(null, '', addressOf(row));
    setStudent(row);
  };
  return [student, open];
}

export function App({ data }: { data: ClassData }): JSX.Element {
  const [cohort, setCohort] = useState<Cohort>();
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState<SortOrder>({ column: 'name', descending: false });
  const [student, open] = useOpenStudent(data.rows);
  const listed = useMemo(() => selectRows(data.rows, cohort, search, order), [cohort, search, order]);
  const gradedAt = new Date(data.gradedAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });

  const show = (picked: Cohort): void => {
    setCohort(picked);
    setSearch('');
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
          <RuleRates data={data} show={show} />
          <Groups kind="mistakes" data={data} show={show} />
          <Groups kind="groups" data={data} show={show} />
        </div>
      </>
    ),
    [data],
  );

  return (
    <main>
      <header class="masthead">
        <div>
          <p class="brand">Tilework</p>
          <h1>Class report</h1>
        </div>
        <p class="quiet">
          Graded {gradedAt}. For instructors only: it holds the references and hidden inputs.{' '}
          <a href="#students">Go to the students</a>
        </p>
      </header>
      {overview}
      <StudentTable {...{ data, listed, cohort, setCohort, search, setSearch, order, setOrder, open }} />
      {student && (
        <StudentDialog data={data} row={student} listed={listed} stage={cohort?.stage} open={open} />
      )}
    </main>
  );
}
