import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Stage } from '@tilework/engine/assembly/stage';
import type { Kit } from '@tilework/engine/kit/stages';
import type { Edit, EquivalentMutant, Mistake, WrongAnswer } from '../core/checks/declare/checks.ts';
import { evaluate } from '../core/evaluate.ts';
import { bundle } from './bundle.ts';

/** A solution with edits made to it, one after another. `what` names them in an error. */
export function applyEdits(source: string, edits: readonly Edit[], what: string): string {
  return edits.reduce((text, [find, replacement]) => {
    const pieces = text.split(find);
    if (pieces.length === 2) return pieces.join(replacement);
    throw new Error(
      `${what}: ${JSON.stringify(find)} must occur once in the solution, but occurs ${pieces.length - 1} times`,
    );
  }, source);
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
