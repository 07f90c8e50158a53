import { wordFault } from '../../assembly/fault.ts';
import type { Calling, GameReply, GameRequest } from '../worker/protocol.ts';
import { startWorker } from './engines.ts';

/** How long one function may run. A right one needs about a thousandth of this. */
export const WATCHDOG_MS = 2000;

/** The Worker that runs the game, and the watchdog that ends it when a function never returns. */
export class GameWorker {
  /** Turn this off to rest at a breakpoint. */
  hasWatchdog = true;
  isBusy = false;
  private worker: Worker | undefined;
  private watchdog: number | undefined;
  private readonly onReply: (reply: GameReply) => void;
  private readonly onCrash: (message: string) => void;

  constructor(onReply: (reply: GameReply) => void, onCrash: (message: string) => void) {
    this.onReply = onReply;
    this.onCrash = onCrash;
  }

  /** Sends one request. Wait for its reply before the next. */
  post(request: GameRequest): void {
    this.worker ??= this.connect();
    this.isBusy = true;
    this.worker.postMessage(request);
  }

  stop(): void {
    clearTimeout(this.watchdog);
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }

  private connect(): Worker {
    const worker = startWorker();
    worker.onmessage = ({ data }: MessageEvent<GameReply | Calling>) => {
      clearTimeout(this.watchdog);
      if ('calling' in data) return this.watch(data.calling);
      this.isBusy = false;
      this.onReply(data);
    };
    worker.onerror = (event) => {
      this.stop();
      this.onCrash(event.message || 'The game could not be loaded. Reload the page.');
    };
    return worker;
  }

  /** The wait begins when a function does, so a slow start on a busy computer is never taken for a loop. */
  private watch(name: string): void {
    if (!this.hasWatchdog) return;
    this.watchdog = window.setTimeout(() => {
      this.stop();
      const kind = 'endless-loop';
      this.onReply({ views: [], fault: { kind, function: name, ...wordFault(name, '', { kind }) } });
    }, WATCHDOG_MS);
  }
}
