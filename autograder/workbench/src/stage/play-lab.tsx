import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Lab } from '../games/game.tsx';
import { Share } from '../games/share.tsx';
import { PlayHead } from './play-head.tsx';

/** A lab's own program, on a real page. */
export function PlayLab({ stage }: { stage: StageOutline }): JSX.Element {
  const [code, setCode] = useState<'yours' | 'reference'>('yours');
  return (
    <div class="stack">
      <PlayHead stage={stage} codes={['yours', 'reference']} code={code} onChoose={setCode} />
      <div class="play" data-code={code}>
        <Lab lab={stage.name} code={code} />
      </div>
      {code === 'yours' && <Share what={{ lab: stage.name }} />}
    </div>
  );
}
