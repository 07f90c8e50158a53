import { createContext, Script } from 'node:vm';
import type { Clock } from '../core/sandbox/sandbox.ts';

const script = new Script('work()');
const context = createContext();

/**
 * Runs `work`, and gives up on it after `ms`. Node's timer runs on a thread of its own, and stops even a loop
 * inside WebAssembly. No `catch` or `finally` in `work` runs when it does.
 */
export function withWatchdog<T>(ms: number, work: () => T): { value: T } | undefined {
  context.work = work;
  try {
    return { value: script.runInContext(context, { timeout: ms, displayErrors: false }) as T };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const NODE_CLOCK: Clock = { withWatchdog, processorMs };
