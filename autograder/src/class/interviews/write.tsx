// The questions as a file for programs, and as sheets to print. The keys are on sheets of their own.
import { join } from 'node:path';
import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { jsonFile, removeFile, requireReplaceable, writeAtomically } from '../../support/write.ts';
import { printableLine } from '../../views/printable.ts';
import { KeyView, QuestionView } from '../../views/question.tsx';
import { type Assets, PAGE_END, pageStart } from '../reports/document.tsx';
import { INTERVIEW_FILES } from '../reports/names.ts';
import { beginsWith, removeIfOwn, SIGNED_PAGE } from '../reports/own-files.ts';
import { studentName } from '../reports/words.ts';
import type { Results } from '../results/results.ts';
import type { Interviews } from './interviews.ts';

type SheetsProps = { results: Results; interviews: Interviews; hasKeys: boolean };

function Sheets({ results: { students, assignment }, interviews, hasKeys }: SheetsProps): JSX.Element {
  const what = [
    hasKeys ? 'Keys, for staff only' : 'Questions on your code',
    assignment,
    `round ${interviews.round}`,
  ];
  const sheets = students
    .filter(({ id }) => interviews.of.has(id))
    .map((student) => (
      <section class="sheet stack">
        <h1>
          {studentName(student)} {student.name && <span class="quiet">{printableLine(student.id)}</span>}
        </h1>
        <p class="quiet">{what.filter(Boolean).join(' · ')}</p>
        {interviews.of.get(student.id)!.questions.map((posed, index) => (
          <article>
            <h2>Question {index + 1}</h2>
            <QuestionView posed={hasKeys ? { ...posed, code: [], call: undefined } : posed} />
            {hasKeys ? <KeyView posed={posed} /> : <p class="writing quiet">Your answer, and why:</p>}
          </article>
        ))}
      </section>
    ));
  return <main class="narrow">{sheets}</main>;
}

/** Returns the paths to print. A run without interviews removes those of an earlier run. */
export function writeInterviews(
  outDir: string,
  results: Results,
  { classStyle }: Assets,
  interviews?: Interviews,
): string[] {
  const [data, sheets, keys] = INTERVIEW_FILES.map((name) => join(outDir, name));
  // The data has no signature. It is ours if the keys beside it are, so they are written first.
  const isOwn = beginsWith(keys, SIGNED_PAGE);
  if (interviews === undefined) {
    if (isOwn) removeFile(data);
    for (const page of [sheets, keys]) removeIfOwn(page);
    return [];
  }
  const students = [...interviews.of].map(([id, { questions, outcome }]) => ({
    id,
    outcome,
    questions: questions.map(({ question }) => question),
  }));
  requireReplaceable(data, 'a file of questions that Tilework wrote', () => isOwn);
  for (const [path, title] of [
    [sheets, 'Interview sheets'],
    [keys, 'Interview keys'],
  ]) {
    const body = renderToString(<Sheets {...{ results, interviews }} hasKeys={path === keys} />);
    writeAtomically(
      path,
      pageStart({ title: `${title}: ${results.course}`, style: classStyle }) + body + PAGE_END,
    );
  }
  writeAtomically(data, jsonFile({ format: 1, round: interviews.round, students }));
  return [data, sheets, keys];
}
