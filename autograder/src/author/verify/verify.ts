import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Stage } from '@tilework/engine/assembly/stage';
import { hasReference, type Kit, starterPath } from '@tilework/engine/kit/stages';
import { openExaminer } from '../../course/open-examiner.ts';
import { privatePack } from '../../course/packs.ts';
import {
  lazyAnswersEarnLittle,
  rightAnswersPass,
  rightAnswersPassUnder,
  starterScoresNothing,
} from './answers.ts';
import {
  checksAreComplete,
  manifestFitsTheCode,
  packageNamesItsStages,
  rulesAndChecksAgree,
} from './coverage.ts';
import { lessonIsTrue, nothingIsLeftToDo, problemsInPage } from './lesson.ts';
import { knownMistakesAreCaught, unlistedAnswersAreCaught } from './mistakes.ts';
import type { Proof, Subject } from './subject.ts';

export type StageProblems = { readonly id: string; readonly problems: readonly string[] };

const PROOFS: readonly Proof[] = [
  nothingIsLeftToDo,
  manifestFitsTheCode,
  packageNamesItsStages,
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
  let subject: Subject;
  try {
    const pack = await privatePack(kit, stage, { hidden: true });
    subject = { kit, stage, pack, examiner: await openExaminer(pack) };
  } catch (error) {
    return [`The checks do not load: ${(error as Error).message}`];
  }
  const underSeeds: Proof = () => rightAnswersPassUnder(subject, seeds);
  for (const proof of [...PROOFS, underSeeds]) {
    try {
      problems.push(...(await proof(subject)));
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  return problems;
}

/** Proves the primers and the stages one by one. Right answers are also tried under `seeds` other course seeds. */
export async function* verify(
  kit: Kit,
  { primers, stages }: { readonly primers: readonly string[]; readonly stages: readonly Stage[] },
  seeds: number,
): AsyncGenerator<StageProblems> {
  for (const id of primers) {
    yield {
      id,
      problems: await problemsInPage({ ...kit, stages: [] }, join(kit.root, 'stages', id, 'README.md')),
    };
  }
  if (stages.length === 0) return;
  const { starterProblems } = await import('./starters.ts');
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
