import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from '@tilework/engine/assembly/compile';
import type { Module } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import type { Kit } from '@tilework/engine/kit/stages';
import type { Edit, EquivalentMutant, Mistake, WrongAnswer } from '../core/checks/declare/checks.ts';
import { evaluate } from '../core/evaluate.ts';
import { bundle } from './bundle.ts';

/** A solution with edits made to it, one after another. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  return edits.reduce((text, [find, replacement]) => {
    const pieces = text.split(find);
    if (pieces.length === 2) return pieces.join(replacement);
    throw new Error(`${JSON.stringify(find)} must occur once, but occurs ${pieces.length - 1} times`);
  }, source);
}

/** A wrong answer, or why its edits do not fit the solution as it is now. */
export async function edited(
  { file }: Stage,
  solution: string,
  edits: readonly Edit[],
): Promise<{ source: string; module: Module } | { misfit: string }> {
  try {
    const source = applyEdits(solution, edits);
    const module = await compile(file, source, 'yours');
    return module.syntaxError
      ? { misfit: `it does not compile: ${module.syntaxError.message}` }
      : { source, module };
  } catch (error) {
    return { misfit: (error as Error).message };
  }
}

async function load<T>(kit: Kit, stage: Stage, file: string, name: string): Promise<readonly T[]> {
  if (!existsSync(join(stage.dir, 'mistakes', file))) return [];
  const { script } = await bundle(kit, stage.dir, `export { ${name} as list } from './mistakes/${file}';`);
  return evaluate<{ list: readonly T[] }>(script).list;
}

export function knownMistakes(kit: Kit, stage: Stage): Promise<readonly Mistake[]> {
  return load(kit, stage, 'known.ts', 'mistakes');
}

export function unlistedAnswers(kit: Kit, stage: Stage): Promise<readonly WrongAnswer[]> {
  return load(kit, stage, 'unlisted.ts', 'unlisted');
}

export function equivalentMutants(kit: Kit, stage: Stage): Promise<readonly EquivalentMutant[]> {
  return load(kit, stage, 'equivalent.ts', 'equivalent');
}
