import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from '@tilework/engine/assembly/compile';
import type { Module, StandIn } from '@tilework/engine/assembly/program';
import { standInFor } from '@tilework/engine/kit/assemble';
import { readText } from '@tilework/engine/kit/files';
import { hasReference, type Kit, referencePath, type Stage, starterPath } from '@tilework/engine/kit/stages';
import type { Check } from '../core/checks/declare/checks.ts';
import type { StageModules } from '../core/checks/suite.ts';
import type { CheckInfo, StageInfo } from '../core/checks/verdict.ts';
import { evaluate } from '../core/evaluate.ts';
import type { Catalogue, Cause } from '../core/tutor/diagnose.ts';
import { bundle, harnessCode } from './bundle.ts';
import { courseSeed, generalRules, ownRules } from './seed.ts';
import { applyEdits, knownMistakes } from './wrong-answers.ts';

/** All that is needed to examine one stage. It is plain data, so it can be hashed, stored and sent. */
export type Pack = {
  readonly info: StageInfo;
  /** The name of the stage's module. */
  readonly name: string;
  readonly parameters: Readonly<Record<string, readonly string[]>>;
  /** A script whose value is the stage's `StageModules`. */
  readonly checks: string;
  readonly harness: string;
  readonly seed: string;
  /** The earlier stages, each with its reference unless that is withheld. */
  readonly earlier: readonly { readonly id: string; readonly name: string; readonly standIn?: StandIn }[];
  readonly reference?: Module;
  readonly mistakes: readonly {
    readonly cause: Cause;
    readonly in: readonly string[];
    readonly module: Module;
  }[];
  /** By function: what a handout has in place of the mistakes. */
  readonly catalogues?: Readonly<Record<string, Catalogue>>;
};

/** Where a handout keeps a stage's catalogues, as `{ "format": 1, "catalogues": { … } }`. */
export const CATALOGUES_FILE = 'tests/diagnosis.json';

/** The rules that hidden checks cover. `verify` proves that those are all of the stage's rules. */
export function hiddenRules(stage: Stage): string[] {
  return Object.keys(ownRules(stage));
}

function bundleChecks(kit: Kit, stage: Stage, hidden: boolean): Promise<string> {
  const canGenerate = hasReference(stage) && existsSync(join(stage.dir, 'tests', 'inputs.ts'));
  const entry = [
    `export * as visible from './tests/visible.ts';`,
    hidden ? `export * as hidden from './tests/hidden.ts';` : '',
    canGenerate ? `export * as inputs from './tests/inputs.ts';` : '',
    hasReference(stage) ? `export * as reference from './solution/${stage.file}';` : '',
  ];
  return bundle(kit, stage.dir, entry.join('\n'));
}

/** Shares a stage's points out by weight, in hundredths that add up exactly. */
function describeChecks({ visible, hidden }: StageModules, points: number): CheckInfo[] {
  const weighed = (checks: readonly Check[], isHidden: boolean): [Check, boolean, number][] =>
    checks.map((check) => [check, isHidden, check.weight ?? (isHidden ? 2 : 1)]);
  const all = [...weighed(visible.checks, false), ...weighed(hidden?.checks ?? [], true)];
  const total = all.reduce((sum, [, , weight]) => sum + weight, 0) || 1;
  let weightSoFar = 0;
  const hundredthsSoFar = (): number => Math.round((100 * points * weightSoFar) / total);
  return all.map(([{ id, rule, fn, title }, isHidden, weight]) => {
    const before = hundredthsSoFar();
    weightSoFar += weight;
    return { id, rule, function: fn, title, hidden: isHidden, max: (hundredthsSoFar() - before) / 100 };
  });
}

async function readParameters(stage: Stage): Promise<Pack['parameters']> {
  const { code } = await compile(stage.file, readText(starterPath(stage)), 'starter');
  const parametersOf = (name: string): string[] =>
    new RegExp(`function ${name}\\(([^)]*)\\)`).exec(code)?.[1].split(', ') ?? [];
  return Object.fromEntries(stage.tasks.map((task) => [task.function, parametersOf(task.function)]));
}

async function compileMistakes(kit: Kit, stage: Stage): Promise<Pack['mistakes']> {
  const compiled = (await knownMistakes(kit, stage)).map(async ({ id, hint, edits, in: functions }) => {
    const source = applyEdits(readText(referencePath(stage)), edits, `mistake ${id}`);
    return { cause: { id, hint }, in: functions, module: await compile(stage.file, source, 'yours') };
  });
  return Promise.all(compiled);
}

function storedCatalogues(stage: Stage): Pick<Pack, 'catalogues'> {
  const path = join(stage.dir, CATALOGUES_FILE);
  if (!existsSync(path)) return {};
  return { catalogues: (JSON.parse(readFileSync(path, 'utf8')) as Pick<Pack, 'catalogues'>).catalogues };
}

/** Without `hidden`, the visible checks share all of the points, and nothing secret is read. */
export async function buildPack(kit: Kit, stage: Stage, { hidden }: { hidden: boolean }): Promise<Pack> {
  const earlierStages = kit.stages.slice(
    0,
    kit.stages.findIndex(({ id }) => id === stage.id),
  );
  const earlier = earlierStages.map(async (each) => ({
    id: each.id,
    name: each.name,
    ...(hasReference(each) && { standIn: await standInFor(each) }),
  }));
  const [checks, harness, parameters, mistakes, reference, standIns] = await Promise.all([
    bundleChecks(kit, stage, hidden),
    harnessCode(kit),
    readParameters(stage),
    compileMistakes(kit, stage),
    hasReference(stage) ? standInFor(stage) : undefined,
    Promise.all(earlier),
  ]);
  const info: StageInfo = {
    id: stage.id,
    title: stage.title,
    file: stage.file,
    max: stage.points,
    rules: { ...generalRules(kit), ...ownRules(stage) },
    checks: describeChecks(evaluate(checks), stage.points),
  };
  return {
    info,
    name: stage.name,
    parameters,
    checks,
    harness,
    seed: hidden ? courseSeed(kit) : '',
    earlier: standIns,
    mistakes,
    ...(reference && { reference: reference.module }),
    ...storedCatalogues(stage),
  };
}
