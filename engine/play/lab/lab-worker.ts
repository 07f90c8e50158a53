import { wordFault } from '../../assembly/fault.ts';
import { startWorker } from '../shell/engines.ts';
import { WATCHDOG_MS } from '../shell/game-worker.ts';
import type { LabEvent, LabNews, LabRequest, LabStart } from '../worker/protocol.ts';

const PING_MS = 250;

/** The Worker that runs a lab's program, and the watchdog that notices when it stops answering. */
export class LabWorker {
  private readonly worker = startWorker();
  private readonly watchdog: number;
  /**
   * Pings are counted, and not timed, so a computer that has slept is not taken for a loop.
   * The count begins with the Worker's first message, so a slow start is not taken for one either.
   */
  private unanswered = -Infinity;

  constructor(start: LabStart, onNews: (news: LabNews) => void) {
    this.worker.onmessage = ({ data }: MessageEvent<LabNews>) => {
      this.unanswered = 0;
      onNews(data);
    };
    this.worker.onerror = () => {
      const summary = 'The program could not be loaded. Reload the page.';
      onNews({ fault: { kind: 'threw', function: '', summary } });
    };
    this.watchdog = window.setInterval(() => {
      const kind = 'endless-loop';
      if (this.unanswered++ * PING_MS < WATCHDOG_MS) this.send({ ping: true });
      else onNews({ fault: { kind, function: '', ...wordFault('Your program', '', { kind }) } });
    }, PING_MS);
    this.worker.postMessage({ type: 'lab', start } satisfies LabRequest, [start.canvas]);
  }

  send(event: LabEvent): void {
    this.worker.postMessage({ type: 'lab', ...event } satisfies LabRequest);
  }

  stop(): void {
    clearInterval(this.watchdog);
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
  }
}
