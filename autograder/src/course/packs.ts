import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { standInFor } from '@tilework/engine/assembly/assemble';
import { allStages, stagesBefore } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import type { StandIn } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import { readText } from '@tilework/engine/kit/files';
import { hasReference, type Kit, referencePath, starterPath } from '@tilework/engine/kit/stages';
import { withStandIns } from '../core/assemblies.ts';
import type { Check } from '../core/checks/declare/checks.ts';
import type { StageModules } from '../core/checks/suite.ts';
import type { CheckInfo, StageInfo } from '../core/checks/verdict.ts';
import { evaluate } from '../core/evaluate.ts';
import { type Pack, PACK_FILE, type PackContents, type PrivatePack, type PublicPack } from '../core/pack.ts';
import { cached } from '../support/build-cache.ts';
import { hashOf } from '../support/hash.ts';
import { bundle, type Bundle, DRIVER_FILE, drivenHarnessCode, harnessCode, isDriven } from './bundle.ts';
import { isHandout } from './handout-manifest.ts';
import { openGrader } from './open-grader.ts';
import { packTests } from './plain-tests/read.ts';
import { parametersOf } from './parameters.ts';
import { generalRules, ownRules } from './rules.ts';
import { courseSeed } from './seed.ts';
import { edited, knownMistakes } from './wrong-answers.ts';

/** Shares a stage's points out by weight, in hundredths that add up exactly. */
function describeChecks(visible: readonly Check[], hidden: readonly Check[], points: number): CheckInfo[] {
  const weighed = (checks: readonly Check[], isHidden: boolean): [Check, boolean, number][] =>
    checks.map((check) => [check, isHidden, check.weight ?? (isHidden ? 2 : 1)]);
  const all = [...weighed(visible, false), ...weighed(hidden, true)];
  const total = all.reduce((sum, [, , weight]) => sum + weight, 0) || 1;
  let weightSoFar = 0;
  const hundredthsSoFar = (): number => Math.round((100 * points * weightSoFar) / total);
  return all.map(([{ id, rule, fn, title }, isHidden, weight]) => {
    const before = hundredthsSoFar();
    weightSoFar += weight;
    return { id, rule, function: fn, title, hidden: isHidden, max: (hundredthsSoFar() - before) / 100 };
  });
}

/** Keeps what is made from one of a stage's files, until that file or the stage's tasks change. */
function cachedFor<T>({ id, tasks }: Stage, path: string, make: () => Promise<T>): Promise<T> {
  const key = [tasks, existsSync(path) && hashOf(readFileSync(path))];
  return cached(`${id} ${basename(dirname(path))}/${basename(path)}`, key, make);
}

function readParameters(stage: Stage, { driver, visible }: StageModules): Pack['parameters'] {
  if (driver)
    return Object.fromEntries(Object.entries(driver.drivers).map(([fn, { parameters }]) => [fn, parameters]));
  const starter = readText(starterPath(stage));
  const entries = stage.tasks.map(({ function: name }) => {
    const cases = visible.checks.flatMap((check) => (check.fn === name ? check.cases : []));
    return [name, parametersOf(starter, name, Math.max(0, ...cases.map(({ args }) => args.length)))] as const;
  });
  return Object.fromEntries(entries);
}

/** A mistake that no longer fits the reference is left out, and `verify` says so. */
async function compileMistakes(kit: Kit, stage: Stage): Promise<PrivatePack['mistakes']> {
  const reference = readText(referencePath(stage));
  const mistakes = await knownMistakes(kit, stage);
  return cached(`mistakes ${stage.id}`, [stage.file, reference, mistakes], async () => {
    const compiled = mistakes.map(async ({ id, hint, edits, in: functions }) => {
      const made = await edited(stage, reference, edits);
      return 'misfit' in made ? [] : [{ cause: { id, hint }, in: functions, module: made.module }];
    });
    return (await Promise.all(compiled)).flat();
  });
}

type Included = { readonly hidden: boolean; readonly references: readonly Stage[] };

/** Bundles a stage's checks. `imports` says which of the kit's files went in, and what each imports. */
async function packContents(
  kit: Kit,
  stage: Stage,
  { hidden, references }: Included,
): Promise<{ contents: PackContents; imports: Bundle['imports'] }> {
  const isWanted = ({ id }: Stage): boolean => references.some((each) => each.id === id);
  const entry = [
    `export * as visible from './tests/visible.ts';`,
    hidden && `export * as hidden from './tests/hidden.ts';`,
    isWanted(stage) &&
      existsSync(join(stage.dir, 'tests', 'inputs.ts')) &&
      // The file's other exports are for hidden checks, so they must stay out of a public pack.
      `import * as all from './tests/inputs.ts'; export const inputs = { inputs: all.inputs, play: all.play, expected: all.expected };`,
    // Features may use the reference of any stage up to this one.
    [...stagesBefore(kit, stage), stage].every(isWanted) &&
      existsSync(join(stage.dir, 'tests', 'features.ts')) &&
      `export * as features from './tests/features.ts';`,
    isDriven(stage)
      ? `export * as driver from './${DRIVER_FILE}';`
      : isWanted(stage) && `export * as reference from './solution/${stage.file}';`,
  ];
  const standInOf = (each: Stage): Promise<StandIn> =>
    cachedFor(each, referencePath(each), () => standInFor(kit, each));
  const standIns = stagesBefore(kit, stage).map(async (each) => ({
    id: each.id,
    name: each.name,
    functions: each.tasks.map((task) => task.function),
    ...(isWanted(each) && { standIn: await standInOf(each) }),
  }));
  const [{ script, imports }, harness, own, earlier] = await Promise.all([
    bundle(kit, stage.dir, entry.filter(Boolean).join('\n')),
    isDriven(stage) ? drivenHarnessCode(kit, stage.dir) : harnessCode(kit),
    isWanted(stage) ? standInOf(stage) : undefined,
    Promise.all(standIns),
  ]);
  const modules = evaluate<StageModules>(script);
  const rules = { ...generalRules(kit), ...ownRules(stage) };
  const reference = own && withStandIns({ modules: { [stage.name]: own.module }, standIns: {} }, earlier);
  const tests =
    hidden && reference
      ? await packTests(kit, stage, {
          harness,
          reference,
          rules: Object.keys(rules),
          checks: modules.visible.checks,
        })
      : undefined;
  const plain = tests?.files.flatMap((file) => file.tests.map(({ check }) => check)) ?? [];
  const info: StageInfo = {
    id: stage.id,
    title: stage.title,
    file: stage.file,
    max: stage.points,
    rules,
    checks: describeChecks(
      modules.visible.checks,
      [...(modules.hidden?.checks ?? []), ...plain],
      stage.points,
    ),
  };
  const contents = {
    info,
    name: stage.name,
    parameters: readParameters(stage, modules),
    checks: script,
    harness,
    earlier,
    reference: own?.module,
    tests,
  };
  return { contents, imports };
}

/** Without `hidden`, the visible checks share all of the points, and the seed is not read. */
export async function privatePack(
  kit: Kit,
  stage: Stage,
  { hidden }: { hidden: boolean },
): Promise<PrivatePack> {
  const [{ contents }, mistakes] = await Promise.all([
    packContents(kit, stage, { hidden, references: allStages(kit).filter(hasReference) }),
    compileMistakes(kit, stage),
  ]);
  return { ...contents, audience: 'instructors', seed: hidden ? courseSeed(kit) : '', mistakes };
}

/** The pack for a handout, with only the `released` references. The caller must check that its `imports` may ship. */
export async function publicPack(
  kit: Kit,
  stage: Stage,
  released: readonly Stage[],
): Promise<{ pack: PublicPack; imports: Bundle['imports'] }> {
  const { contents, imports } = await packContents(kit, stage, { hidden: false, references: released });
  // Neither of these depends on a hidden check or the seed. `verify` and `grade` have made the catalogues already.
  const grader = await openGrader(await privatePack(kit, stage, { hidden: true }));
  const [catalogues, generated] = [await grader.catalogues(), grader.suite.storedCases()];
  return { pack: { ...contents, audience: 'students', catalogues, generated }, imports };
}

/** The visible checks, as a student runs them: a handout brings them packed, and a full kit packs them now. */
export async function visiblePack(kit: Kit, stage: Stage): Promise<Pack> {
  if (!isHandout(kit)) return privatePack(kit, stage, { hidden: false });
  try {
    return JSON.parse(readFileSync(join(stage.dir, PACK_FILE), 'utf8')) as PublicPack;
  } catch {
    throw new InputError(
      `stages/${stage.id}/${PACK_FILE} is missing or damaged. Put it back with: npx tilework update HANDOUT`,
    );
  }
}
