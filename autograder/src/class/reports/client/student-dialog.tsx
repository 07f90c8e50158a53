import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { printableLine } from '../../../views/printable.ts';
import { type ClassData, type Detail, type StudentRow } from '../class-data.ts';
import { Remarks, Score } from '../feedback-view.tsx';
import type { StageFeedback } from '../feedback.ts';
import { PAGES_FOLDER } from '../names.ts';
import { studentName } from '../words.ts';
import { Stepper } from './stepper.tsx';
import { StudentWork } from './student-work.tsx';
import { unpack, useLoaded } from './unpack.ts';

type StudentDialogProps = {
  data: ClassData;
  row: StudentRow;
  listed: readonly StudentRow[];
  stage?: string;
  open: (row?: StudentRow) => void;
};

async function loadStudent(row: StudentRow): Promise<{ detail: Detail; stages: StageFeedback[] }> {
  const detail = await unpack<Detail>(row.detail);
  return { detail, stages: await Promise.all(detail.stages.map(unpack<StageFeedback>)) };
}

/** One student in full, over the report. Previous and Next follow the table's filter and order. */
export function StudentDialog({ data, row, listed, stage, open }: StudentDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const loaded = useLoaded(row, loadStudent);
  const [showsCode, setShowsCode] = useState(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby="student-name" onClose={() => open(undefined)}>
      <div class="toolbar">
        <h2 id="student-name">{studentName(row)}</h2>
        {row.name && <span class="quiet">{printableLine(row.id)}</span>}
        {row.score !== null && <Score score={row.score} max={row.max} />}
        <Stepper
          what="student"
          index={listed.indexOf(row)}
          count={listed.length}
          go={(to) => open(listed[to])}
        />
        <button class="control close" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      {loaded && (
        <div class="dialog-body" key={row.id}>
          <Remarks feedback={{ ...row, stages: loaded.stages }} />
          <StudentWork
            data={data}
            {...loaded}
            firstStage={stage}
            showsCode={showsCode}
            setShowsCode={setShowsCode}
          />
          <a href={`${PAGES_FOLDER}/${loaded.detail.page}`}>The page that this student gets</a>
        </div>
      )}
    </dialog>
  );
}
