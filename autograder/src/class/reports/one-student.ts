import { textsOf } from '../../submission/note.ts';
import { printableLine } from '../../views/printable.ts';
import type { Look } from '../run.ts';
import { feedbackMaker } from './feedback.ts';
import { feedbackText } from './student-page.tsx';
import { oneStudentTable } from './terminal-scores.ts';

/** What `grade --student` prints: their feedback with the hidden inputs, and what only the instructor reads. */
export function lookText({ results, files, earlier }: Look): string {
  const [student] = results.students;
  const feedback = feedbackMaker(results, true)(student, files, 'student');
  const ownNotes = student.notes.filter(({ audience }) => audience === 'marker' || audience === 'instructor');
  const [then, now] = [earlier, student].map((grade) =>
    grade?.score === null ? `no score (${grade.status})` : `${grade?.score}/${grade?.max}`,
  );
  const comparison =
    earlier === undefined
      ? 'The results folder has no grade for this student.'
      : then === now
        ? `The results folder has the same: ${then}.`
        : `The results folder has ${then}. Give the flags of the class's run, or grade the class again if something has changed.`;
  return [
    feedbackText(feedback, results.stages).trimEnd(),
    student.stages.length > 0 && oneStudentTable(results, student),
    [...textsOf(ownNotes), ...(results.warnings ?? [])].map(printableLine).join('\n'),
    `${comparison}\nNothing was written. This shows hidden inputs, so do not pass it on.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
