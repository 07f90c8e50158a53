import type { Example } from '@tilework/autograder/core/checks/failure';
import { levelOf } from '@tilework/autograder/core/progress/playable';
import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stageLink } from '../course/routes.ts';
import { Notice } from '../frame/notice.tsx';
import { Game } from '../games/game.tsx';
import { Behaviour } from './behaviour.tsx';
import { Solution } from './solution.tsx';

/** The student's code beside the reference: on many inputs, in play, and last as source. */
export function Compare({ stage }: { stage: StageOutline }): JSX.Element {
  // Each press makes a new game, even on the same board.
  const [played, setPlayed] = useState<{ count: number; example?: Example }>({ count: 0 });
  const level = levelOf(stage);
  if (!stage.hasReference) {
    return (
      <Notice
        action={
          <a class="tw-button" href={stageLink(stage)}>
            Open the lesson
          </a>
        }
      >
        There is nothing to compare with: your instructor has not released the reference of this stage. The
        picture in the lesson shows the target.
      </Notice>
    );
  }
  return (
    <div class="stack compare">
      <section>
        <h2>Behaviour</h2>
        <Behaviour stage={stage} onPlay={(example) => setPlayed({ count: played.count + 1, example })} />
      </section>
      {level && (
        <section>
          <h2>Side by side</h2>
          <p class="quiet">Both games get the same input, and stop at the first move where they differ.</p>
          <Game
            key={played.count}
            {...level}
            code="both"
            ownStage={stage.name}
            args={played.example?.args}
            autofocus={played.count > 0}
          />
        </section>
      )}
      <section>
        <h2>Source</h2>
        <Solution stage={stage} />
      </section>
    </div>
  );
}
