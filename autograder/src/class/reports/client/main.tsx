import { type JSX, render } from 'preact';
import { useMemo } from 'preact/hooks';
import { printableLine } from '../../../views/printable.ts';
import type { ClassData, Ref, StudentRow } from '../class-data.ts';
import { useMarking } from './marking/use-marking.ts';
import { Figures, Histogram, RuleRates } from './overview.tsx';
import { IsPrinting, unpack } from './parts.tsx';
import { Patterns } from './patterns.tsx';
import { type Cohort, selectRows, useSelection } from './selection.ts';
import { Similar } from './similar.tsx';
import { StudentDialog } from './student-dialog.tsx';
import { StudentTable } from './student-table.tsx';

function Report({ data, isPrinting }: { data: ClassData; isPrinting: boolean }): JSX.Element {
  const [selection, select] = useSelection(data.gradedAt);
  const { cohort, onlyAttempts, search, order, section, share } = selection;
  const listed = useMemo(
    () => selectRows(data.rows, selection),
    [cohort, onlyAttempts, search, order, section, share],
  );
  const marking = useMarking(data);
  const student = data.rows.find(({ id }) => id === selection.student);
  const open = (row?: StudentRow): void => select({ student: row?.id });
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
        {data.unmatched.length > 0 && (
          <details class="notice">
            <summary>Files that match no student: {data.unmatched.length}</summary>
            <pre>{data.unmatched.map(printableLine).join('\n')}</pre>
          </details>
        )}
        <div class="columns">
          <Histogram data={data} show={show} />
          <RuleRates {...{ data, show, onlyAttempts, select }} />
          <Patterns kind="mistakes" data={data} show={show} />
          <Patterns kind="groups" data={data} show={show} />
        </div>
        <Similar data={data} show={show} />
      </>
    ),
    [onlyAttempts, isPrinting],
  );

  const props = { data, listed, selection, select, marking, open };
  return (
    <IsPrinting.Provider value={isPrinting}>
      <main>
        <header class="masthead">
          <div>
            <p class="brand">{data.course}</p>
            <h1>Class report{data.scope.assignment && `: ${data.scope.assignment}`}</h1>
          </div>
          <p class="quiet">
            Graded {gradedAt}. For staff only: it holds the references and hidden inputs.{' '}
            <a href="#students">Go to the students</a>
          </p>
        </header>
        {overview}
        <StudentTable {...props} />
        {student && <StudentDialog {...props} row={student} />}
      </main>
    </IsPrinting.Provider>
  );
}

const root = document.getElementById('report')!;

unpack<ClassData>(JSON.parse(root.dataset.start!) as Ref).then(
  (data) => {
    // Printing waits for nothing, and `render` draws at once.
    const draw = (isPrinting: boolean): void => render(<Report data={data} isPrinting={isPrinting} />, root);
    addEventListener('beforeprint', () => draw(true));
    addEventListener('afterprint', () => draw(false));
    draw(false);
  },
  () =>
    (root.textContent = 'This report could not be unpacked. Open it in a current browser, or grade again.'),
);
