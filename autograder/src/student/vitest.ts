import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { assemble, givenAssembly } from '@tilework/engine/assembly/assemble';
import { findStage } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import { withOwn } from '@tilework/engine/assembly/program';
import { askedAssembly } from '@tilework/engine/kit/plugins';
import { loadKit } from '@tilework/engine/kit/stages';
import { describe, test } from 'vitest';
import type { Failure } from '../core/checks/failure.ts';
import { findEvidence } from '../core/checks/judge.ts';
import type { ReadyCheck } from '../core/checks/suite.ts';
import { suiteOf } from '../core/pack.ts';
import { diagnose } from '../core/failures/diagnose.ts';
import { FailureDescriber } from '../core/failures/describer.ts';
import { ownAssembly } from '../core/workspace/work.ts';
import { isHandout } from '../course/handout-manifest.ts';
import { privatePack, visiblePack } from '../course/packs.ts';
import { withWatchdog } from '../support/watchdog.ts';
import { failureText } from '../views/failure-text.ts';
import { NativeRealm, NativeRunner } from '../course/native-runner.ts';
import { workspaceOf } from './workspace.ts';

/** Vitest's own timeout cannot stop a loop that never yields. */
const CHECK_LIMIT_MS = 20_000;

/** Fails a test with this text alone. A stack would lead into the autograder, and not to the fault. */
function fail(text: string): never {
  throw Object.assign(new Error(text), { name: 'Check', stack: text });
}

/**
 * Declares a stage's checks as Vitest tests. They run on the reference, or on what `TILEWORK_ASSEMBLY` names; in a
 * handout, on `yours`. There only the visible ones run, unless `TILEWORK_CHECKS` is `all`, and what is unwritten is
 * shown as to do.
 */
export async function testStage(testFileUrl: string): Promise<void> {
  const kit = loadKit();
  const stage = findStage(kit, basename(dirname(dirname(fileURLToPath(testFileUrl)))));
  const assemblyName = askedAssembly() ?? (isHandout(kit) ? 'yours' : 'reference');
  const isYours = assemblyName === 'yours';
  const { TILEWORK_CHECKS: checks } = process.env;
  if (checks && checks !== 'all')
    throw new InputError(`TILEWORK_CHECKS is "${checks}". Set it to all, or unset it.`);
  const hidden = !isHandout(kit) && (!isYours || checks === 'all');
  const pack = await (hidden ? privatePack(kit, stage, { hidden }) : visiblePack(kit, stage));
  const assembly = assemblyName === 'yours' ? ownAssembly(workspaceOf(kit)) : givenAssembly(assemblyName);
  const program = withOwn(await assemble(kit, assembly), stage);
  const suite = suiteOf(pack);
  const describer = new FailureDescriber({ suite, file: stage.file, parameters: pack.parameters });

  let runner: NativeRunner | undefined;
  const hanging = new Set<string>();
  function failureOf({ check, cases }: ReadyCheck): Failure | undefined {
    const run = (): Failure | undefined => {
      runner ??= new NativeRunner(new NativeRealm(pack.harness), program, stage.name);
      const evidence = findEvidence(runner, cases);
      const failure = evidence && describer.explain(runner, check, evidence);
      // A handout has the mistakes' behaviour ready, so a likely cause costs little there.
      const catalogue = failure?.example && pack.audience === 'students' && pack.catalogues[check.fn];
      const cause = catalogue ? diagnose(suite, check.fn, catalogue, runner) : undefined;
      return failure && cause ? { ...failure, cause } : failure;
    };
    const done = hanging.has(check.fn) ? undefined : withWatchdog(CHECK_LIMIT_MS, run);
    if (done) return done.value;
    // One wait is enough for a function's other checks too.
    hanging.add(check.fn);
    return fail(`${check.fn} never finished. See where with: npx tilework check`);
  }

  describe(`${stage.id} (${assemblyName})`, () => {
    const file = assembly.stageFiles?.[stage.name];
    const unwritten = new Set<string>();
    for (const ready of suite.checks) {
      const { rule, fn, title } = ready.check;
      test(`${rule} ${fn} ${title}`, { todo: isYours && file === undefined }, ({ skip }) => {
        const failure = failureOf(ready);
        if (isYours && failure?.kind === 'todo') {
          unwritten.add(fn);
          skip('to do');
        }
        if (failure !== undefined) fail(failureText(pack.info, failure));
      });
    }
    if (file === undefined) return;
    // A stage that is started does not pass by skipping its checks.
    test('has nothing left to do', () => {
      if (unwritten.size > 0) fail(`Still to do in engine/work/${file}: ${[...unwritten].join(', ')}.`);
    });
  });
}
