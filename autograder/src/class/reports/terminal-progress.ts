import { SingleBar } from 'cli-progress';

type ProgressBar = {
  readonly update: (done: number, total: number) => void;
  readonly stop: () => void;
};

const QUIET_MS = 5_000;

/** For a log or a pipe: a plain line for each tenth of the work, and none at all for a short run. */
function plainLines(stream: NodeJS.WritableStream): ProgressBar {
  let [lastTime, lastTenth] = [Date.now(), -1];
  return {
    update(done, total) {
      const tenth = Math.floor((done / total) * 10);
      if (!(tenth > lastTenth) || Date.now() - lastTime < QUIET_MS) return;
      [lastTime, lastTenth] = [Date.now(), tenth];
      stream.write(`Grading: ${done} of ${total} (${Math.floor((done / total) * 100)}%)\n`);
    },
    stop() {},
  };
}

export function progressBar(stream: NodeJS.WritableStream & { isTTY?: boolean }): ProgressBar {
  if (!stream.isTTY || process.env.TERM === 'dumb') return plainLines(stream);
  const bar = new SingleBar({
    stream,
    format: 'Grading [{bar}] {percentage}%  {value}/{total}  {duration_formatted}',
    barsize: 30,
    clearOnComplete: true,
    // The terminal's own settings stay as they are, so that Ctrl+C leaves nothing to put right.
    linewrap: true,
  });
  return {
    update(done, total) {
      if (!bar.isActive) bar.start(total, done);
      bar.setTotal(total);
      bar.update(done);
    },
    stop: () => bar.stop(),
  };
}
