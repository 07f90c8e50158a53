import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ASSEMBLY_NAMES, assemble, namedAssembly } from '@tilework/engine/kit/assembly/assemble';
import { findStage, loadKit } from '@tilework/engine/kit/assembly/stages';
import { describe, expect, test } from 'vitest';
import { firstFinding } from '../checks/judge.ts';
import { Suite } from '../checks/suite.ts';
import { Tutor } from '../checks/tutor.ts';
import { failureText } from '../reports/failure-text.ts';
import { NativeRunner } from '../sandbox/native.ts';
import { withWatchdog } from '../sandbox/watchdog.ts';
import { evaluate } from './bundle.ts';
import { buildPack } from './pack.ts';

/** Vitest's own timeout cannot stop a loop that never yields. */
const CHECK_LIMIT_MS = 20_000;

/**
 * Declares a stage's checks as Vitest tests. They run on the reference, or on what `TILEWORK_ASSEMBLY` names.
 * On `yours`, only the visible ones run, unless `TILEWORK_CHECKS` is `all`.
 */
export async function testStage(testFileUrl: string): Promise<void> {
  const kit = loadKit();
  const stage = findStage(kit, basename(dirname(dirname(fileURLToPath(testFileUrl)))));
  const assembly = ASSEMBLY_NAMES.find((name) => name === process.env.TILEWORK_ASSEMBLY) ?? 'reference';
  const pack = await buildPack(kit, stage, {
    hidden: assembly !== 'yours' || process.env.TILEWORK_CHECKS === 'all',
  });
  const program = await assemble(kit, namedAssembly(kit, assembly));
  const suite = new Suite(evaluate(pack.checks), pack.seed);
  const tutor = new Tutor({ suite, file: stage.file, parameters: pack.parameters });

  describe(`${stage.id} (${assembly})`, () => {
    let runner: NativeRunner | undefined;
    for (const { check, trials } of suite.checks) {
      test(`${check.rule} ${check.fn} ${check.title}`, () => {
        const done = withWatchdog(CHECK_LIMIT_MS, () => {
          runner ??= new NativeRunner(pack.harness, program, stage.name);
          const finding = firstFinding(runner, trials);
          return finding && failureText(pack.info, tutor.explain(runner, check, finding));
        });
        const problem = done ? done.value : `${check.fn} never finished. See where with: npx tilework check`;
        expect(problem, problem).toBeUndefined();
      });
    }
  });
}
