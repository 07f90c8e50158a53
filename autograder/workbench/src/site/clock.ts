import type { Clock } from '@tilework/autograder/core/sandbox/sandbox';
import type { Watch } from './messages.ts';

/**
 * The sandbox's clock in a Worker. Fuel stops an endless loop, but not one long call of a built-in, and no thread can
 * interrupt itself. So this tells the page what is running, and the page ends the Worker if that takes too long.
 */
export function workerClock(
  stageId: string,
  tell: (watch: Watch | undefined) => void,
  isStopped: (account: string) => boolean,
): Clock {
  let account: string | undefined;
  let ms: number | undefined;
  function watch(nextAccount: string | undefined, nextMs: number | undefined): void {
    if (nextAccount === account && nextMs === ms) return;
    [account, ms] = [nextAccount, nextMs];
    tell(account === undefined || ms === undefined ? undefined : { account, ms });
  }
  return {
    processorMs: () => performance.now(),
    withWatchdog(limitMs, work) {
      const outerMs = ms;
      watch(account, limitMs);
      try {
        return { value: work() };
      } finally {
        watch(undefined, outerMs);
      }
    },
    wasStopped(own) {
      watch(`${stageId} ${own}`, ms);
      return isStopped(account!);
    },
  };
}
