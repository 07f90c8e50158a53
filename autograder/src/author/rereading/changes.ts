// What a stage's reference does differently from an earlier text of it, in its own stage and in those that build on it.
import { compile } from '@tilework/engine/assembly/compile';
import { allStages } from '@tilework/engine/assembly/course';
import { importsIn } from '@tilework/engine/assembly/imports';
import { InputError } from '@tilework/engine/assembly/input';
import { type Program, reach } from '@tilework/engine/assembly/program';
import { resolveImport } from '@tilework/engine/assembly/resolve';
import type { Stage } from '@tilework/engine/assembly/stage';
import { clip, pathText } from '@tilework/engine/assembly/values';
import type { Kit } from '@tilework/engine/kit/stages';
import { programOf } from '../../core/assemblies.ts';
import { RANDOM } from '../../core/checks/declare/checks.ts';
import { differences } from '../../core/checks/differences.ts';
import { type Evidence, findEvidence, timedOut } from '../../core/checks/judge.ts';
import type { Outcome, Runner } from '../../core/checks/runner.ts';
import { bySize, PUBLIC_SEED, type ReadyCase, type Suite } from '../../core/checks/suite.ts';
import { SandboxRunner } from '../../core/sandbox/runner.ts';
import { openGrader } from '../../course/open-grader.ts';
import { privatePack } from '../../course/packs.ts';
import { cached } from '../../support/build-cache.ts';

/** A function that behaves in another way now, by its stage's id, with one example. */
export type Change = { readonly stage: string; readonly fn: string; readonly example: string };

/** How many cases to draw from each input, besides those of the checks. A lab's script is many calls in one. */
const DRAWN = { calls: 200, scripts: 5 };
const QUOTED_LENGTH = 80;

/** The lists of cases on which to compare a function. Each list gets fuel of its own. */
function casesOf(suite: Suite, fn: string): (readonly ReadyCase[])[] {
  const checks = suite.checks.filter(({ check }) => check.fn === fn).map(({ cases }) => cases);
  if (suite.drivers[fn]?.explainsItself) return checks;
  const count = fn in suite.drivers ? DRAWN.scripts : DRAWN.calls;
  const drawn = suite.inputs
    .filter((input) => input.fn === fn)
    .map((input, index) => suite.generate([input], count, `${PUBLIC_SEED}/changes/${index}`));
  return [...checks, ...drawn, ...Object.values(suite.playOf(fn).byRule)];
}

function wordChange(evidence: Evidence, old: Runner, now: Runner): string {
  const { call, expected } = evidence.testCase;
  const args = clip(call.args.slice(1, -1).replace(JSON.stringify(RANDOM), 'random'), QUOTED_LENGTH);
  if (evidence.type !== 'call') return `${call.fn}(${args}) passes a check in only one of the two`;
  const [was, is] = [old.call(call), now.call(call)];
  const areResults = typeof was === 'string' && typeof is === 'string';
  const path = (areResults && differences(expected, JSON.parse(evidence.outcome as string))[0]?.path) || [];
  const word = (outcome: Outcome): string => {
    if (typeof outcome !== 'string') return `no result (${outcome.message ?? outcome.kind})`;
    const part = path.reduce<unknown>((value, key) => Reflect.get(Object(value), key), JSON.parse(outcome));
    return clip(JSON.stringify(part) ?? 'nothing', QUOTED_LENGTH);
  };
  const where = path.length > 0 ? ` as ${pathText('result', path)}` : '';
  return `${call.fn}(${args}) gave ${word(was)}${where}, and now gives ${word(is)}`;
}

/**
 * A function has changed if a case passes on one of the two texts and fails on the other. So two results that the
 * checks both accept, such as other legal draws, are no change.
 */
async function changesIn(kit: Kit, stage: Stage, edited: Stage, source: string): Promise<Change[]> {
  const pack = await privatePack(kit, stage, { hidden: true });
  return cached(`changes in ${stage.id} from ${edited.id}`, [source, { ...pack, info: 0 }], async () => {
    const { sandbox, suite } = await openGrader(pack);
    const module = await compile(edited.file, source, 'reference');
    const now = programOf(pack, pack.reference!);
    const old: Program =
      stage.id === edited.id
        ? programOf(pack, module)
        : { ...now, standIns: { ...now.standIns, [edited.name]: { ...now.standIns[edited.name], module } } };

    const changeOf = (fn: string): Change[] => {
      for (const cases of casesOf(suite, fn)) {
        const runners = [old, now].map((program) => new SandboxRunner(sandbox, program, pack.name));
        // One text stays loaded for a whole list, which is far quicker than taking turns.
        if (cases.length === 0 || runners.every((runner) => !findEvidence(runner, cases))) continue;
        for (const testCase of cases.toSorted(bySize)) {
          const [before, after] = runners.map((runner) => runner.restarted());
          const failed = [before, after].flatMap((runner) => findEvidence(runner, [testCase]) ?? []);
          if (failed.some((evidence) => timedOut({ evidence })))
            throw new InputError(`${fn} was stopped by the clock. Try again when the computer is less busy.`);
          if (failed.length === 1)
            return [{ stage: stage.id, fn, example: wordChange(failed[0], before, after) }];
        }
      }
      return [];
    };
    return sandbox.guard(() => Object.keys(pack.parameters).flatMap(changeOf));
  });
}

/** The stage, and the stages and labs whose references use it, directly or through another. */
export function withDependents(kit: Kit, stage: Stage): Stage[] {
  const imports = (user: Stage, name: string): boolean =>
    (importsIn(kit.referenceOf(user) ?? '') ?? []).some(
      ({ specifier }) => resolveImport(specifier, user.file) === name,
    );
  const names = reach(stage.name, (name) =>
    allStages(kit).flatMap((user) => (imports(user, name) ? [user.name] : [])),
  );
  return allStages(kit).filter(({ name }) => names.includes(name));
}

/** The functions that behave in another way than they did while the stage's reference was this `source`. */
export async function changesSince(kit: Kit, stage: Stage, source: string): Promise<Change[]> {
  if (source === kit.referenceOf(stage)) return [];
  const changes = await changesIn(kit, stage, stage, source);
  if (changes.length === 0) return [];
  for (const later of withDependents(kit, stage).filter(({ id }) => id !== stage.id)) {
    // The change may be just what keeps its checks from loading.
    const all = ({ message }: Error): Change[] =>
      later.tasks.map((task) => ({ stage: later.id, fn: task.function, example: message }));
    changes.push(...(await changesIn(kit, later, stage, source).catch(all)));
  }
  return changes;
}
