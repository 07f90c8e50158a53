import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from '@tilework/engine/assembly/compile';
import type { Module } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import { readText } from '@tilework/engine/kit/files';
import { type Kit, referencePath } from '@tilework/engine/kit/stages';
import { programOf } from '../../core/assemblies.ts';
import type { StageVerdict } from '../../core/checks/verdict.ts';
import type { StageGrader } from '../../core/stage-grader.ts';
import type { PrivatePack } from '../../core/pack.ts';

/** The stage that is being proved. */
export type Subject = {
  readonly kit: Kit;
  readonly stage: Stage;
  readonly pack: PrivatePack;
  readonly grader: StageGrader;
};

/** What is wrong, with the file to fix and how. A stage can be graded in spite of a warning. */
export type Remark = string | { readonly warning: string };

/** One thing that must hold of a stage. */
export type Proof = (subject: Subject) => Remark[] | Promise<Remark[]>;

export const ALTERNATIVE = 'tests/answers/alternative.ts';

/** The right answers: the reference, then the files in `tests/answers`. Paths start at the stage's folder. */
export function rightAnswers(stage: Stage): { path: string; source: string }[] {
  const folder = join(stage.dir, 'tests', 'answers');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.ts')) : [];
  return [
    { path: `solution/${stage.file}`, source: readText(referencePath(stage)) },
    ...names.sort().map((name) => ({ path: `tests/answers/${name}`, source: readText(join(folder, name)) })),
  ];
}

export function compileAnswer(stage: Stage, source: string): Promise<Module> {
  return compile(stage.file, source, 'yours');
}

const probes = new WeakMap<Subject, Map<string, ReturnType<StageGrader['probe']>>>();

/** How a right answer does on the checks. A proof that builds on one has nothing true to say while it fails. */
export async function probeAnswer(subject: Subject, source: string): ReturnType<StageGrader['probe']> {
  const known = probes.get(subject) ?? new Map<string, ReturnType<StageGrader['probe']>>();
  probes.set(subject, known);
  if (!known.has(source)) known.set(source, subject.grader.probe(await compileAnswer(subject.stage, source)));
  return known.get(source)!;
}

export async function examineAnswer({ stage, grader }: Subject, source: string): Promise<StageVerdict> {
  return grader.grade(programOf(grader.pack, await compileAnswer(stage, source)));
}
