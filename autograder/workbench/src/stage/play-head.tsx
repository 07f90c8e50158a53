import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import type { Code } from '@tilework/engine/play/index';
import type { JSX } from 'preact';

const NAMES: Partial<Record<Code, string>> = {
  yours: 'Your code',
  reference: 'The reference',
  both: 'Side by side',
};

type PlayHeadProps<Chosen> = {
  stage: StageOutline;
  codes: readonly Chosen[];
  code: Chosen;
  onChoose: (code: Chosen) => void;
};

/** What there is to play, and the choice of whose code plays it. */
export function PlayHead<Chosen extends Code>({
  stage,
  codes,
  code,
  onChoose,
}: PlayHeadProps<Chosen>): JSX.Element {
  return (
    <div class="play-head">
      <p class="quiet">The goal: {stage.playable}. The game starts again whenever your code changes.</p>
      {stage.hasReference && (
        <div class="segments" role="group" aria-label="Whose code">
          {codes.map((id) => (
            <button aria-pressed={id === code} onClick={() => onChoose(id)}>
              {NAMES[id]}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
