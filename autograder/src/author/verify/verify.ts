import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MAIN_FILE, type Stage } from '@tilework/engine/assembly/stage';
import type { Kit } from '@tilework/engine/kit/stages';
import { openGrader } from '../../course/open-grader.ts';
import { privatePack } from '../../course/packs.ts';
import { wordsOfTheExample } from '../new-stage/template.ts';
import { confirm, confirmIfNew, toReread } from '../rereading/rereading.ts';
import { addDependencies } from '../stage-package.ts';
import { rightAnswersPass, rightAnswersPassUnder, starterScoresNothing } from './answers.ts';
import {
  checksAreComplete,
  manifestFitsTheCode,
  packageNamesItsStage,
  plainTestsCount,
  rulesAndChecksAgree,
} from './coverage.ts';
import {
  lazyAnswersEarnNothing,
  playGivesCredit,
  rightAnswersPlayRight,
  tablesEarnNoCredit,
} from './credit.ts';
import { lessonHasPicture, lessonIsTrue, nothingIsLeftToDo, problemsInPage } from './lesson.ts';
import { knownMistakesAreCaught, mistakesAreMany, unlistedAnswersAreCaught } from './mistakes.ts';
import { starterProblems } from './starters.ts';
import type { Proof, Subject } from './subject.ts';

export type StageProblems = {
  readonly id: string;
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
};

const PROOFS: readonly Proof[] = [
  nothingIsLeftToDo,
  ({ kit, stage }) => wordsOfTheExample(kit, stage),
  manifestFitsTheCode,
  packageNamesItsStage,
  rulesAndChecksAgree,
  checksAreComplete,
  lessonIsTrue,
  rightAnswersPass,
  starterScoresNothing,
  rightAnswersPlayRight,
  lazyAnswersEarnNothing,
  tablesEarnNoCredit,
  knownMistakesAreCaught,
  unlistedAnswersAreCaught,
];

/** What a stage is better for having, and can be graded without. */
const ADVICE: readonly Proof[] = [lessonHasPicture, mistakesAreMany, playGivesCredit, plainTestsCount];

function missingFiles(stage: Stage): string[] {
  const needed = [
    `starter/${stage.file}`,
    `solution/${stage.file}`,
    'tests/visible.ts',
    'tests/hidden.ts',
    'tests/inputs.ts',
    ...(stage.canvas ? [MAIN_FILE] : []),
  ];
  return needed
    .filter((path) => !existsSync(join(stage.dir, path)))
    .map((path) => `${path} is missing. Write it.`);
}

export type VerifyOptions = {
  /** Right answers are also tried under this many other course seeds. */
  readonly seeds: number;
  /** Whether the author says that all which is left to reread is still true. */
  readonly confirm?: boolean;
};

async function proveStage(
  kit: Kit,
  stage: Stage,
  options: VerifyOptions,
): Promise<Omit<StageProblems, 'id'>> {
  const problems = missingFiles(stage);
  if (problems.length > 0) return { problems, warnings: [] };
  let subject: Subject;
  try {
    const pack = await privatePack(kit, stage, { hidden: true });
    subject = { kit, stage, pack, grader: await openGrader(pack) };
  } catch (error) {
    return { problems: [`The checks do not load: ${(error as Error).message}`], warnings: [] };
  }
  const underSeeds: Proof = () => rightAnswersPassUnder(subject, options.seeds);
  const wordsAreConfirmed: Proof = () => toReread(kit, stage);
  if (options.confirm) confirm(kit, stage);
  const warnings: string[] = [];
  for (const proof of [...PROOFS, underSeeds, wordsAreConfirmed, ...ADVICE]) {
    try {
      for (const remark of await proof(subject)) {
        if (typeof remark !== 'string') warnings.push(remark.warning);
        else (ADVICE.includes(proof) ? warnings : problems).push(remark);
      }
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  return { problems: [...new Set(problems)], warnings };
}

/** Proves the primers and the stages one by one. */
export async function* verify(
  kit: Kit,
  { primers, stages }: { readonly primers: readonly string[]; readonly stages: readonly Stage[] },
  options: VerifyOptions,
): AsyncGenerator<StageProblems> {
  for (const id of primers) {
    yield {
      id,
      problems: await problemsInPage({ ...kit, stages: [] }, join(kit.root, 'stages', id, 'README.md')),
      warnings: [],
    };
  }
  if (stages.length === 0) return;
  const inStarters = await starterProblems(kit);
  for (const stage of stages) {
    addDependencies(kit, stage);
    const found = await proveStage(kit, stage, options);
    const problems = [...(inStarters[stage.id] ?? []), ...found.problems];
    if (problems.length === 0) confirmIfNew(kit, stage);
    yield { id: stage.id, ...found, problems };
  }
}
