// What one student gets: a page, or the same as plain text.
import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { StageInfo } from '../../core/checks/verdict.ts';
import { hashOf } from '../../support/hash.ts';
import { writeAtomically } from '../../support/write.ts';
import { linesOf } from '../../views/diff-rows.ts';
import { failureText } from '../../views/failure-text.ts';
import { printable, printableLine } from '../../views/printable.ts';
import type { PlacedComment } from '../marks/marks.ts';
import { type Assets, PAGE_END, pageStart } from './document.tsx';
import type { Feedback } from './feedback.ts';
import { beginsWith, SIGNED_PAGE } from './own-files.ts';
import { StudentView } from './student-view.tsx';
import { changeInWords, numberAndTitle, percent, points, STATUS_WORDS, studentName } from './words.ts';

type StudentPageProps = { feedback: Feedback; infos: readonly StageInfo[]; showHidden: boolean };

function totalInWords({ status, score }: Feedback): string {
  if (score !== null) return points(score);
  return status === 'withheld' ? 'Not final' : STATUS_WORDS[status];
}

function StudentPage({ feedback, infos, showHidden }: StudentPageProps): JSX.Element {
  const { id, name, score, max, stages } = feedback;
  const failed = stages.flatMap(({ problems }) => problems).flatMap(({ checks }) => checks);
  return (
    <main class="narrow">
      <header class="masthead">
        <div>
          <p class="brand">{feedback.course} feedback</p>
          <h1>{studentName(feedback)}</h1>
          {name && <p class="quiet">{printableLine(id)}</p>}
        </div>
        <p class="total">
          <strong>{totalInWords(feedback)}</strong>
          {score !== null && ` of ${points(max)} · ${percent(score, max)}`}
        </p>
      </header>
      <StudentView feedback={feedback} infos={infos}>
        {!showHidden && failed.some(({ hidden }) => hidden) && (
          <p class="quiet">
            Hidden checks test the same rules on other inputs, which are not shown. Read the rule again, and
            try your function on other sizes and at the edges.
          </p>
        )}
      </StudentView>
    </main>
  );
}

/** A page opens with a hash of all that it was drawn from, so a regrade can skip it without drawing it again. */
export function studentPageWriter(
  stages: readonly StageInfo[],
  showHidden: boolean,
  { version, studentStyle }: Assets,
): (path: string, feedback: Feedback) => void {
  const shared = hashOf(JSON.stringify([version, stages, showHidden]));
  return (path, feedback) => {
    const stamp = hashOf(shared + JSON.stringify(feedback));
    if (beginsWith(path, SIGNED_PAGE + stamp)) return;
    const start = pageStart({
      title: `${studentName(feedback)}: ${feedback.course} feedback`,
      style: studentStyle,
      stamp,
    });
    const body = renderToString(<StudentPage feedback={feedback} infos={stages} showHidden={showHidden} />);
    writeAtomically(path, start + body + PAGE_END);
  };
}

/** A student's page as plain text, for a platform that shows it under the name of a source file. */
export function feedbackText(feedback: Feedback, infos: readonly StageInfo[]): string {
  const { score, max, remarks, stages, rubric = [], comments = [], commented = {} } = feedback;
  const said = (test: (comment: PlacedComment) => boolean): string[] =>
    comments.filter(test).map((comment) => {
      const change = changeInWords(comment);
      return `>>> ${comment.text}${change ? ` ${change}` : ''}`;
    });
  const blocks = [
    [
      `${feedback.course} feedback for ${studentName(feedback)}: ${totalInWords(feedback)}${score === null ? '' : ` of ${points(max)}`}`,
    ],
    remarks,
    rubric.map(
      (each) =>
        `${each.name}: ${each.score ?? 'no score'} of ${each.max}${each.about ? ` (${each.about})` : ''}`,
    ),
    said(({ file }) => file === undefined || !Object.hasOwn(commented, file)),
    ...Object.entries(commented).map(([path, source]) => {
      const below = (at?: number): string[] => said(({ file, line }) => file === path && line === at);
      const lines = linesOf(source).flatMap((text, index) => [
        `${String(index + 1).padStart(4)}  ${text}`,
        ...below(index + 1),
      ]);
      return [path, ...below(), ...lines];
    }),
    ...stages.flatMap((stage) => {
      const info = infos.find(({ id }) => id === stage.id)!;
      const head = [
        `${numberAndTitle(info)}: ${points(stage.score)} of ${points(stage.max)}`,
        ...stage.notices,
        ...stage.reasons,
      ];
      return [head, ...stage.problems.map(({ failure }) => [failureText(info, failure).trimEnd()])];
    }),
  ];
  const paragraphs = blocks.filter(({ length }) => length > 0).map((lines) => lines.join('\n'));
  return `${printable(paragraphs.join('\n\n'))}\n`;
}
