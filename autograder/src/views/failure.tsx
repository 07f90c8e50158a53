import type { Place } from '@tilework/engine/assembly/program';
import type { ComponentChildren, JSX } from 'preact';
import type { Example, Failure, FailureKind, Part } from '../core/checks/failure.ts';
import { CountsView } from './counts.tsx';
import { lineKey, notesOf, type QuotedLines } from './explanation.ts';
import { Parts } from './parts.tsx';
import { printable } from './printable.ts';
import { Prose } from './prose.tsx';
import { StoryView } from './story.tsx';

type FailureViewProps = {
  failure: Failure;
  /** The text of each rule by number, as in `StageInfo`. */
  rules: Readonly<Record<string, string>>;
  lines?: QuotedLines;
  /** Shown at the foot: points, links or buttons. */
  children?: ComponentChildren;
};

/** Code that never ran has broken no rule, and quoting one would mislead. */
const NEVER_RAN: readonly FailureKind[] = ['syntax', 'missing-file', 'missing-export'];

/** A student's fields may come in any order, but are easier to compare in the order of the expected ones. */
function inOrderOf(model: readonly Part[], parts: readonly Part[]): Part[] {
  const labels = [...model, ...parts].map(({ label }) => label);
  return parts.toSorted((a, b) => labels.indexOf(a.label) - labels.indexOf(b.label));
}

function ExampleView({ failure, example }: { failure: Failure; example: Example }): JSX.Element {
  const { given, expected, actual, legend, counts, story, log = [] } = example;
  const outcome = story ? 'Yours' : failure.kind === 'changed-argument' ? 'After the call' : 'It returned';
  return (
    <>
      {story && <StoryView story={story} />}
      <div class="example">
        <Parts caption={`${failure.function} was given`} parts={given} />
        <div class="outcomes">
          <Parts caption="Expected" parts={expected} />
          <Parts caption={outcome} parts={inOrderOf(expected, actual)} />
        </div>
      </div>
      {legend.length > 0 && <p class="quiet">Key: {legend.join('; ')}.</p>}
      {counts && <CountsView {...counts} />}
      {log.length > 0 && (
        <figure class="log">
          <figcaption>It logged</figcaption>
          <pre>{printable(log.join('\n'))}</pre>
        </figure>
      )}
    </>
  );
}

function Line({ label, place, lines }: { label?: string; place: Place; lines: QuotedLines }): JSX.Element {
  return (
    <p class="failure-place">
      {label && <strong>{label} </strong>}
      {printable(place.file)}, line {place.line}
      {lineKey(place) in lines && <code>{printable(lines[lineKey(place)])}</code>}
    </p>
  );
}

/** A failure as a tutor would put it: the rule, what went wrong and where, the smallest input, the likely cause. */
export function FailureView({ failure, rules, lines = {}, children }: FailureViewProps): JSX.Element {
  const { rule, summary, place, detail, shape, example, cause } = failure;
  const notes = notesOf(failure);
  return (
    <div class="failure">
      {!NEVER_RAN.includes(failure.kind) && (
        <p class="failure-rule">
          <strong>Rule {rule}</strong> <Prose text={rules[rule] ?? ''} />
        </p>
      )}
      <p class="failure-summary">{printable(summary)}</p>
      {detail !== undefined && <p class="failure-detail">{printable(detail)}</p>}
      {shape && (
        <p>
          <Prose text={printable(shape)} />
        </p>
      )}
      {place && !notes.some((note) => lineKey(note) === lineKey(place)) && (
        <Line place={place} lines={lines} />
      )}
      {notes.map((note) => (
        <div class="note">
          <Line label={note.isSuspect ? 'The line to fix:' : 'Look at:'} place={note} lines={lines} />
          {note.texts.map((text) => (
            <p>
              <Prose text={printable(text)} />
            </p>
          ))}
        </div>
      ))}
      {example && <ExampleView failure={failure} example={example} />}
      {cause && (
        <p class="cause">
          <strong>Likely cause:</strong> <Prose text={cause.hint} />
        </p>
      )}
      {children}
    </div>
  );
}
