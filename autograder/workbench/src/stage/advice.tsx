import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import { printable } from '@tilework/autograder/views/printable';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../course/backend.ts';
import { useCourse } from '../course/course.ts';
import { useAnswer } from '../course/use-answer.ts';
import { Waiting } from '../frame/notice.tsx';

const MOST_SHOWN = 6;

/** Type errors and lint. They take longer than the checks, so they are asked for separately. */
export function Advice({ stage }: { stage: StageOutline }): JSX.Element {
  const { site, version } = useCourse();
  const answer = useAnswer(() => ask('advice', { stage: stage.id }), [version]);
  const [showsAll, setShowsAll] = useState(false);
  const { findings = [], problem } = answer.value ?? {};
  return (
    <section class="card">
      <div class="card-head">
        <h2>
          Advice <span>It costs no points</span>
        </h2>
      </div>
      {problem !== undefined && <p>No advice this time, which changes no result: {printable(problem)}</p>}
      {findings.slice(0, showsAll ? undefined : MOST_SHOWN).map(({ file, line, code, message }) => (
        <p class="finding">
          <span class="quiet">{printable(`${file}, line ${line} · ${code}`)}</span>
          {printable(message)}
        </p>
      ))}
      {findings.length > MOST_SHOWN && !showsAll && (
        <button class="tw-button" onClick={() => setShowsAll(true)}>
          Show {findings.length - MOST_SHOWN} more
        </button>
      )}
      {answer.isLoading || answer.error ? (
        <Waiting answer={answer} text="Reading your code…" />
      ) : (
        findings.length === 0 &&
        !problem && (
          <p class="quiet">{site ? 'TypeScript has' : 'TypeScript and the linter have'} nothing to add.</p>
        )
      )}
    </section>
  );
}
