import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { roundPoints } from '../../../../core/score.ts';
import { printable, printableLine } from '../../../../views/printable.ts';
import { type Criterion, scoresFor } from '../../../marks/marks.ts';
import type { StudentRow } from '../../class-data.ts';
import type { Marking } from './use-marking.ts';

type CriterionProps = { criterion: Criterion; row: StudentRow; marking: Marking };

/** One criterion. A score counts as soon as it is typed, and one that does not fit leaves the criterion unmarked. */
export function CriterionField({ criterion, row, marking }: CriterionProps): JSX.Element {
  const { name, max, about } = criterion;
  const given = scoresFor(marking.marksOf(row), criterion);
  const [typed, setTyped] = useState<string>();
  const pointsIn = (text: string): number | undefined => {
    const points = /^\d*[.,]?\d+$|^\d+[.,]$/.test(text.trim())
      ? roundPoints(Number(text.replace(',', '.')))
      : Infinity;
    return points <= max ? points : undefined;
  };
  const score = (text: string): void => {
    const points = pointsIn(text);
    setTyped(text);
    marking.edit(row, ({ scores }) => ({
      scores: [
        ...scores.filter((each) => each.criterion !== name),
        ...(points === undefined ? [] : [{ criterion: name, points, marker: marking.marker }]),
      ],
    }));
  };
  const isWrong = Boolean(typed?.trim()) && pointsIn(typed!) === undefined;
  return (
    <div class="criterion">
      <label>
        <strong>{printableLine(name)}</strong>
        <input
          class="control"
          inputMode="decimal"
          autocomplete="off"
          aria-invalid={isWrong}
          value={typed ?? (given.length === 1 ? given[0].points : '')}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => score(event.currentTarget.value)}
        />
        / {max}
      </label>
      {isWrong && (
        <p class="tag none" role="alert">
          Type a number from 0 to {max}.
        </p>
      )}
      {given.length > 1 && (
        <p class="tag none">
          {printableLine(
            `Markers disagree: ${given.map(({ points, marker }) => `${points} from ${marker}`).join(', ')}. Type the score that counts.`,
          )}
        </p>
      )}
      {about && <p class="quiet">{printable(about)}</p>}
    </div>
  );
}
