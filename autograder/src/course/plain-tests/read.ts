// Finds the plain Vitest files of a stage, and runs them on the reference to learn which tests they have.
import { join, posix } from 'node:path';
import { InputError } from '@tilework/engine/assembly/input';
import type { Program } from '@tilework/engine/assembly/program';
import { resolveImport } from '@tilework/engine/assembly/resolve';
import type { Stage } from '@tilework/engine/assembly/stage';
import { filesUnder, readText } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import type { BuildFailure } from 'esbuild';
import type { Check } from '../../core/checks/declare/checks.ts';
import type { PackedTests, TestFile } from '../../core/pack.ts';
import { countLoops } from '../../core/sandbox/loops.ts';
import { withWatchdog } from '../../support/watchdog.ts';
import { bundle, isDriven } from '../bundle.ts';
import { NativeRealm, NativeRunner } from '../native-runner.ts';
import { type FileRun, runFile } from './run.ts';

/** A student's result may keep a loop of the test going. No test of a board needs so many turns. */
const MAX_TURNS = 1_000_000;
const MAX_MS = 60_000;

/** What the tests are first run on. */
type Subject = {
  readonly harness: string;
  readonly reference: Program;
  readonly rules: readonly string[];
  /** The stage's visible checks, which tell what functions a rule is about. */
  readonly checks: readonly Check[];
};

/** Whether a file of a stage, by its path from the stage's folder, is an instructor's Vitest file. */
export function isPlainTest(path: string): boolean {
  return /^tests\/(?!checks\.test\.ts$|answers\/).*\.(test|spec)\.[jt]s$/.test(path);
}

/** A stage's Vitest files. One counts in the grade if it imports the stage's module. */
export function testFilesOf(stage: Stage): { path: string; counts: boolean }[] {
  return filesUnder(stage.dir)
    .filter(isPlainTest)
    .map((path) => {
      const specifiers = readText(join(stage.dir, path)).match(/(?<=['"])@tilework\/engine\/[^'"]+/g) ?? [];
      return { path, counts: specifiers.some((specifier) => resolveImport(specifier, '') === stage.name) };
    });
}

function slug(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
}

/** Each test's rule, function and id. `refuse` is given what is wrong with one. */
function describeTests(
  { tests, outside }: FileRun,
  fileName: string,
  { rules, checks }: Subject,
  refuse: (problem: string) => never,
): TestFile['tests'] {
  const ruleIn = (title: string): string | undefined =>
    title.match(/[A-Z]?\d+(\.\d+)+/g)?.find((rule) => rules.includes(rule));
  const ids: string[] = [];
  return tests.map(({ key, titles, calls, problem }) => {
    const named = `the test "${titles.at(-1)}"`;
    const at = titles.slice(0, -1).findLastIndex(ruleIn);
    if (at < 0)
      refuse(
        `${named} names no rule of the lesson. Put it in a describe that names one of: ${rules.join(', ')}.`,
      );
    const rule = ruleIn(titles[at])!;
    // The test is of the function that its rule or its titles are about. Earlier calls often only set the scene.
    const made = [...outside, ...calls].map(({ call }) => call).reverse();
    const ofRule = made.filter(({ fn }) => checks.some((check) => check.rule === rule && check.fn === fn));
    const candidates = ofRule.length > 0 ? ofRule : made;
    const words = titles.flatMap((title) => title.split(/[^\w$]/));
    const call = candidates.find(({ fn }) => words.includes(fn)) ?? candidates.at(0);
    if (call === undefined) {
      return refuse(
        problem === null
          ? `${named} calls none of the stage's functions, so everyone would pass it. Add a call, or remove it.`
          : `${named} fails before it calls any of the stage's functions: ${problem}`,
      );
    }
    const title = titles.slice(at + 1).join(' ');
    const id = slug(`${fileName} ${title}`);
    const repeats = ids.filter((other) => other === id).length;
    ids.push(id);
    const check = { id: repeats ? `${id}#${repeats + 1}` : id, rule, fn: call.fn, title };
    return { key, check: { ...check, cases: [] }, args: call.args, calls: calls.length };
  });
}

/** The stage's tests that count in the grade, if it has any. */
export async function packTests(kit: Kit, stage: Stage, subject: Subject): Promise<PackedTests | undefined> {
  const graded = testFilesOf(stage).filter(({ counts }) => counts);
  if (graded.length === 0) return undefined;
  const folder = join(kit.root, 'autograder', 'src', 'course', 'plain-tests');
  const realm = `${(await bundle(kit, folder, `export { start } from './realm.ts';`)).script}.start`;
  const packed = { realm, functions: stage.tasks.map((task) => task.function), files: [] as TestFile[] };

  for (const { path } of graded) {
    const refuse = (problem: string): never => {
      throw new InputError(`stages/${stage.id}/${path}: ${problem}`);
    };
    const ungraded = `To keep the file out of the grade, import "${posix.relative(posix.dirname(path), `solution/${stage.file}`)}" in place of "@tilework/engine/${stage.name}".`;
    if (isDriven(stage)) refuse(`a lab's program needs a page, so only its driver can check it. ${ungraded}`);
    const { script: code } = await bundle(kit, stage.dir, `import ${JSON.stringify(`./${path}`)};`, [
      'vitest',
      stage.name,
    ]).catch(({ errors: [{ location, text }] }: BuildFailure) =>
      refuse(`it cannot be graded. ${location?.file}, line ${location?.line}: ${text}. ${ungraded}`),
    );
    const script = countLoops({ ...subject.reference.modules[stage.name], file: path, code }, MAX_TURNS);
    const runner = new NativeRunner(new NativeRealm(subject.harness), subject.reference, stage.name);
    const run = withWatchdog(MAX_MS, () =>
      runFile(packed, { path, script, resultSize: 0, tests: [] }, runner),
    );
    if (run === undefined) return refuse('it does not end on the reference. Give it smaller cases.');
    if (run.value.error) refuse(`it fails outside its tests: ${run.value.error}. ${ungraded}`);
    const results = [run.value.outside, ...run.value.tests.map(({ calls }) => calls)].flat();
    packed.files.push({
      path,
      script,
      skipped: run.value.skipped,
      resultSize: results.reduce((most, { outcome }) => Math.max(most, JSON.stringify(outcome).length), 0),
      tests: describeTests(run.value, path.replace(/^tests\/|\.\w+\.\w+$/g, ''), subject, refuse),
    });
  }
  return packed;
}
