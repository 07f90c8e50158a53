// Measures this kit beside an earlier release, which comes from the git history.
import { exec, spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { kitRoot, loadKit } from '@tilework/engine/kit/stages';
import { median } from '../../core/averages.ts';
import { userEnv } from '../../support/processes.ts';
import { type Figure, startNode, TILEWORK, timed } from './measure.ts';

const EXAMPLES = join('autograder', 'examples', 'class');
const ROUNDS = 3;

export function shareOf(now: number, release: number): string {
  return `this kit takes ${Math.round((100 * now) / release)}% of that`;
}

/** Clones a commit into `dir`. A kit that `init` made has no history, and gets `undefined`. */
function clone(commit: string, dir: string): string | undefined {
  const git = (...args: string[]): boolean => spawnSync('git', args).status === 0;
  const isCloned =
    git('clone', '--quiet', '--no-checkout', kitRoot(), dir) &&
    git('-C', dir, 'checkout', '--quiet', commit, '--');
  return isCloned ? dir : undefined;
}

/** A clone of the release that has installed its packages and built itself. */
export async function checkOut(commit: string, dir: string): Promise<string | undefined> {
  const root = clone(commit, dir);
  if (root !== undefined) await timed(startNode(root, [TILEWORK, 'grade', '--help']), /Usage/);
  return root;
}

/** Each run has a new results folder, so no verdict is reused. */
async function gradeSeconds(root: string, path: string): Promise<number> {
  await rm(join(root, 'grades'), { recursive: true, force: true });
  return (await timed(startNode(root, [TILEWORK, 'grade', path]), /results\.json/)).seconds;
}

/** One submission and the example class, on each kit in turn, so that a slow minute slows both. */
export async function* smallRuns(root: string, release: string | undefined): AsyncGenerator<Figure> {
  const runs = { 'One submission, twelve stages': join(EXAMPLES, 's01'), 'The example class': EXAMPLES };
  for (const [name, path] of Object.entries(runs)) {
    yield { name: `${name}, the first time in this kit`, value: await gradeSeconds(root, path), unit: 's' };
    const [now, then]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      now.push(await gradeSeconds(root, path));
      if (release !== undefined) then.push(await gradeSeconds(release, path));
    }
    yield { name, value: median(now), unit: 's' };
    const note = release === undefined ? 'git does not have the release' : shareOf(median(now), median(then));
    yield {
      name: `${name}, on the release`,
      value: release === undefined ? null : median(then),
      unit: 's',
      note,
    };
  }
}

async function testSeconds(root: string | undefined): Promise<number | null> {
  if (root === undefined) return null;
  const start = performance.now();
  await promisify(exec)('npm test', { cwd: root, env: userEnv(), maxBuffer: Infinity });
  return (performance.now() - start) / 1000;
}

/** `npm test` in fresh clones of the last commit and of the release, and again after an edit to one stage. */
export async function* testRuns(dir: string, release: string): AsyncGenerator<Figure> {
  const root = clone('HEAD', join(dir, 'tested'));
  const now = await testSeconds(root);
  yield { name: 'npm test in a fresh clone', value: now, unit: 's' };
  const stage = root === undefined ? undefined : loadKit(root).stages.at(-2);
  if (stage !== undefined) {
    appendFileSync(join(stage.dir, 'tests', 'hidden.ts'), '// An edit.\n');
    yield {
      name: `npm test after an edit to the checks of ${stage.id}`,
      value: await testSeconds(root),
      unit: 's',
    };
  }
  const then = await testSeconds(clone(release, join(dir, 'tested-release')));
  yield {
    name: 'npm test in a fresh clone of the release',
    value: then,
    unit: 's',
    ...(now && then && { note: shareOf(now, then) }),
  };
}
