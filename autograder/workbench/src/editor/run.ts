import { engineOf } from '../course/backend.ts';
import { drafts } from './drafts.ts';
import type { RunReply, RunRequest } from './run.worker.ts';

const LIMIT_SECONDS = 5;

/** Runs a file as `tilework run` does, and gives the lines that it printed and threw. */
export async function runFile(file: string): Promise<string[]> {
  await drafts.saved();
  const { program } = await engineOf('yours');
  const found = Object.entries(program.modules).find(
    ([, each]) => each.origin === 'yours' && each.file === file,
  );
  if (found === undefined) throw new Error(`${file} cannot be run, because another file has the same name.`);

  const worker = new Worker(new URL('./run.worker.ts', import.meta.url), { type: 'module', name: file });
  const printed: string[] = [];
  const ending = await new Promise<readonly string[]>((end) => {
    setTimeout(end, LIMIT_SECONDS * 1000, [
      `It was stopped after ${LIMIT_SECONDS} seconds. Does a loop never end?`,
    ]);
    worker.onmessage = ({ data }: MessageEvent<RunReply>) =>
      'printed' in data ? printed.push(data.printed) : end(data.thrown);
    worker.onerror = ({ message }) => end([message || 'It could not be run. Reload the page.']);
    worker.postMessage({ program, name: found[0] } satisfies RunRequest);
  });
  worker.terminate();
  return [...printed, ...ending];
}
