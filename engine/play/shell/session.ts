import type { Input } from '../../src/games/loop.ts';
import type { GameReply, Start } from '../worker/protocol.ts';
import { GameWorker } from './game-worker.ts';

type Listener = {
  onReply(reply: GameReply): void;
  /** Told when the Worker itself fails. A fault of the student's code comes as a reply. */
  onCrash(message: string): void;
  /** Told when the session starts and stops waiting for the Worker. */
  onBusy(isBusy: boolean): void;
};

/**
 * The one loop of all four games. It sends inputs to the Worker in order, and owns the clock: a single timer,
 * set for the moment at which the game says that it will next change.
 */
export class Session {
  readonly worker: GameWorker;
  /** How many inputs other than time this game has had. */
  moves = 0;
  private readonly listener: Listener;
  private queue: Input[] = [];
  private isLive = false;
  private isHeld = false;
  private dueMs: number | null = null;
  private timer: { readonly id: number; readonly setAt: number; readonly ms: number } | undefined;

  constructor(listener: Listener) {
    this.listener = listener;
    this.worker = new GameWorker(
      (reply) => this.receive(reply),
      (message) => {
        this.halt();
        listener.onCrash(message);
      },
    );
  }

  start(request: Start): void {
    this.halt();
    this.isLive = true;
    this.moves = 0;
    this.listener.onBusy(true);
    this.worker.post(request);
  }

  send(input: Input): void {
    if (!this.isLive) return;
    this.catchUp();
    this.queue.push(input);
    this.advance();
  }

  /** Stops the clock, or lets it run on from where it stopped. */
  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.catchUp();
    this.advance();
  }

  /** Lets time pass until the game next changes. */
  step(): void {
    if (this.dueMs === null || this.worker.isBusy) return;
    this.clearTimer();
    this.send({ type: 'time', ms: this.dueMs });
  }

  /** Ends the game. An idle Worker is kept for the next one. */
  halt(): void {
    this.clearTimer();
    this.isLive = false;
    this.queue = [];
    this.dueMs = null;
    if (this.worker.isBusy) this.worker.stop();
    this.listener.onBusy(false);
  }

  private clearTimer(): void {
    clearTimeout(this.timer?.id);
    this.timer = undefined;
  }

  /** Tells the game how much of its wait has passed, so that a click or a pause does not start the wait anew. */
  private catchUp(): void {
    if (this.timer === undefined) return;
    const ms = Math.min(Math.round(performance.now() - this.timer.setAt), this.timer.ms);
    this.clearTimer();
    if (ms > 0) this.queue.push({ type: 'time', ms });
  }

  /** Sends the next input that waits. If none does, it sets the timer. */
  private advance(): void {
    if (!this.isLive || this.worker.isBusy) return;
    const input = this.queue.shift();
    this.listener.onBusy(input !== undefined);
    if (input !== undefined) {
      if (input.type !== 'time') this.moves++;
      this.worker.post(input);
    } else if (this.dueMs !== null && !this.isHeld) {
      const id = window.setTimeout(() => this.step(), this.dueMs);
      this.timer = { id, setAt: performance.now(), ms: this.dueMs };
    }
  }

  private receive(reply: GameReply): void {
    if (reply.fault || reply.difference) this.halt();
    else this.dueMs = reply.views[0].dueMs;
    this.listener.onReply(reply);
    this.advance();
  }
}
