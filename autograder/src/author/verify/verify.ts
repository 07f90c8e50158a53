import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { hasReference, type Kit, type Stage, starterPath } from '@tilework/engine/kit/stages';
import { Examiner } from '../../core/examiner.ts';
import { buildPack } from '../../course/packs.ts';
import {
  lazyAnswersEarnLittle,
  rightAnswersPass,
  rightAnswersPassUnder,
  starterScoresNothing,
} from './answers.ts';
import { checksAreComplete, manifestFitsTheCode, rulesAndChecksAgree } from './coverage.ts';
import { lessonIsTrue, nothingIsLeftToDo, problemsInPage } from './lesson.ts';
import { knownMistakesAreCaught, unlistedAnswersAreCaught } from './mistakes.ts';
import { starterProblems } from './starters.ts';
import type { Proof } from './subject.ts';

export type StageProblems = { readonly id: string; readonly problems: readonly string[] };

const PROOFS: readonly Proof[] = [
  nothingIsLeftToDo,
  manifestFitsTheCode,
  rulesAndChecksAgree,
  checksAreComplete,
  lessonIsTrue,
  rightAnswersPass,
  starterScoresNothing,
  lazyAnswersEarnLittle,
  knownMistakesAreCaught,
  unlistedAnswersAreCaught,
];

function missingFiles(stage: Stage): string[] {
  const needed = [
    `starter/${stage.file}`,
    `solution/${stage.file}`,
    'tests/visible.ts',
    'tests/hidden.ts',
    'tests/inputs.ts',
  ];
  return needed
    .filter((path) => !existsSync(join(stage.dir, path)))
    .map((path) => `${path} is missing. Write it.`);
}

async function proveStage(kit: Kit, stage: Stage, seeds: number): Promise<string[]> {
  const problems = missingFiles(stage);
  if (problems.length > 0) return problems;
  let examiner: Examiner;
  try {
    examiner = await Examiner.open(await buildPack(kit, stage, { hidden: true }));
  } catch (error) {
    return [`The checks do not load: ${(error as Error).message}`];
  }
  const underSeeds: Proof = (subject) => rightAnswersPassUnder(subject, seeds);
  for (const proof of [...PROOFS, underSeeds]) {
    try {
      problems.push(...(await proof({ kit, stage, examiner })));
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  return problems;
}

/** Folders in `stages/` that hold a page but no graded stage, such as the primer. */
function ungradedPages(kit: Kit): string[] {
  const isPage = (id: string): boolean => existsSync(join(kit.root, 'stages', id, 'README.md'));
  return readdirSync(join(kit.root, 'stages')).filter(
    (id) => isPage(id) && !kit.stages.some((stage) => stage.id === id),
  );
}

/** Proves the stages one by one. Right answers are also tried under `seeds` other course seeds. */
export async function* verify(
  kit: Kit,
  stages: readonly Stage[],
  seeds: number,
): AsyncGenerator<StageProblems> {
  for (const id of stages.length === kit.stages.length ? ungradedPages(kit) : []) {
    yield { id, problems: await problemsInPage(kit, join(kit.root, 'stages', id, 'README.md')) };
  }
  const inStarters = await starterProblems(
    kit,
    stages.filter((stage) => hasReference(stage) && existsSync(starterPath(stage))),
  );
  for (const stage of stages) {
    yield {
      id: stage.id,
      problems: [...(inStarters.get(stage.id) ?? []), ...(await proveStage(kit, stage, seeds))],
    };
  }
}
