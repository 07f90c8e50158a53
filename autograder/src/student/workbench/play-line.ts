import type { Kit } from '@tilework/engine/kit/stages';
import { stageName } from '../../core/words.ts';
import { isPlayable } from '../../core/progress/playable.ts';
import { failureAt } from '../../core/progress/progress.ts';
import type { CheckRun } from '../../core/progress/protocol.ts';
import { runningAddress } from './address.ts';

/** How to play the failure that a run shows in full, if its game can show it. */
export function playLine(kit: Kit, { stages, focus }: CheckRun): string | null {
  const found = failureAt(stages, focus);
  if (!found || !focus?.check || !isPlayable(found.report, found.failure)) return null;
  const { number } = found.report;
  const address = runningAddress(kit);
  if (address === undefined) return `Play it: type npm start, and open the checks of ${stageName(number)}.`;
  return `Play it: ${address}#/stage/${number}/play/${encodeURIComponent(focus.check)}`;
}
