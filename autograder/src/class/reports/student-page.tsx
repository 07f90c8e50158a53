import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { StageInfo } from '../../core/checks/verdict.ts';
import { hashOf } from '../../support/hash.ts';
import { writeAtomically } from '../../support/write.ts';
import { Bar } from '../../views/bar.tsx';
import { printableLine } from '../../views/printable.ts';
import type { Assets } from './assets.ts';
import { PAGE_END, pageStart } from './document.tsx';
import { Remarks, Score, StageDetail, type StageDetailProps, stageScore } from './feedback-view.tsx';
import type { Feedback } from './feedback.ts';
import { MarksView } from './marks-view.tsx';
import { beginsWith, SIGNED_PAGE } from './own-files.ts';
import { percent, points, numberAndTitle, standing, STATUS_WORDS, studentName } from './words.ts';

type StudentPageProps = { feedback: Feedback; stages: readonly StageInfo[]; showHidden: boolean };

function StageSection({ stage, info, finalScore }: StageDetailProps): JSX.Element {
  return (
    <details
      class={`card stage ${standing(finalScore, stage.max)}`}
      open={
        stage.problems.length + stage.voided.length > 0 ||
        finalScore !== stage.score ||
        (stage.unwritten.length > 0 && stage.score > 0)
      }
    >
      <summary>
        <h2>{numberAndTitle(info)}</h2>
        {stage.lacksFile ? <span class="quiet">not handed in</span> : <Bar share={finalScore / stage.max} />}
        <Score score={finalScore} max={stage.max} />
      </summary>
      <StageDetail stage={stage} info={info} finalScore={finalScore} />
    </details>
  );
}

/** The body of the page that one student gets. It needs no script. */
function StudentPage({ feedback, stages, showHidden }: StudentPageProps): JSX.Element {
  const { id, name, status, score, max } = feedback;
  const failedHidden = feedback.stages.some(({ problems }) =>
    problems.some(({ checks }) => checks.some((check) => check.hidden)),
  );
  return (
    <main class="narrow">
      <header class="masthead">
        <div>
          <p class="brand">Tilework feedback</p>
          <h1>{studentName(feedback)}</h1>
          {name && <p class="quiet">{printableLine(id)}</p>}
        </div>
        <p class="total">
          <strong>{score === null ? STATUS_WORDS[status] : points(score)}</strong>
          {score !== null && ` of ${points(max)} · ${percent(score, max)}`}
        </p>
      </header>
      <Remarks feedback={feedback} />
      <MarksView feedback={feedback} />
      {failedHidden && !showHidden && (
        <p class="quiet">
          Hidden checks test the same rules on other inputs, which are not shown. Read the rule again, and try
          your function on other sizes and at the edges.
        </p>
      )}
      {feedback.stages.map((stage) => (
        <StageSection
          stage={stage}
          info={stages.find((info) => info.id === stage.id)!}
          finalScore={stageScore(feedback, stage)}
        />
      ))}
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
      title: `${studentName(feedback)}: Tilework feedback`,
      style: studentStyle,
      stamp,
    });
    const body = renderToString(<StudentPage feedback={feedback} stages={stages} showHidden={showHidden} />);
    writeAtomically(path, start + body + PAGE_END);
  };
}
