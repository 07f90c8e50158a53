// The one lock. It is not a package, because it also guards the installing of packages.
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { constants, hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const HEARTBEAT_MS = 5_000;
/** For a claim whose process cannot be asked: it is on another machine, or its number has been reused. */
const SILENT_MS = 120_000;

const MAX_WAIT_MS = 3_600_000;

const host = encodeURIComponent(hostname());

/**
 * Whether a process of this computer is still there. Signal 0 only asks.
 * @param {number} pid
 */
export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
}

function isLive(dir, claim) {
  const [, pid, itsHost] = /^(\d+)@(.*)$/.exec(claim) ?? [];
  const beat = statSync(join(dir, claim), { throwIfNoEntry: false })?.mtimeMs;
  if (pid === undefined || beat === undefined) return false;
  if (Date.now() - beat < SILENT_MS && (itsHost !== host || isRunning(Number(pid)))) return true;
  // It counts for nothing, whether or not it can be removed.
  rm(join(dir, claim), { force: true }).catch(() => undefined);
  return false;
}

/**
 * Runs `work` when no other process is inside `withLock` for this folder. Each process writes a claim of its
 * own and then looks for others, so two can never both go ahead, and a killed run's claim is simply ignored.
 * @template T
 * @param {string} dir
 * @param {(holder: string) => void} onWait
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(dir, onWait, work) {
  const own = `${process.pid}@${host}`;
  const claim = () => {
    mkdirSync(dir, { recursive: true });
    writeFileSync(join(dir, own), String(Date.now()));
  };
  const withdraw = () => rm(join(dir, own), { force: true, maxRetries: 3 });

  const deadline = Date.now() + MAX_WAIT_MS;
  for (let tries = 0; ; tries++) {
    claim();
    const rival = readdirSync(dir).find((name) => name !== own && isLive(dir, name));
    if (rival === undefined) break;
    await withdraw();
    if (tries === 1) onWait(rival);
    if (Date.now() > deadline) {
      const busy = { syscall: 'lock', code: 'EBUSY', errno: -constants.errno.EBUSY, path: dir };
      throw Object.assign(new Error(`process ${rival} has been at work there for over an hour`), busy);
    }
    // Two that came at the same moment have both stepped back. Chance lets one go first.
    await sleep(50 + Math.random() * 200);
  }
  const heartbeat = setInterval(claim, HEARTBEAT_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await withdraw();
  }
}
