import { type Files, readText } from '@tilework/engine/kit/files';
import { referencePath, type Stage } from '@tilework/engine/kit/stages';
import { diffLines } from 'diff';
import { requireReference } from './borrow.ts';
import { fileOf } from './work.ts';

export type DiffLine = { readonly in: 'yours' | 'reference' | 'both'; readonly text: string };

/** Every line of the stage's file and of its reference, in order. This reveals the solution, so ask a student first. */
export function sourceDiff(stage: Stage, files: Files): DiffLine[] {
  requireReference(stage, 'compared');
  const file = fileOf(stage, files);
  const yours = file === undefined ? '' : `${files[file].trimEnd()}\n`;
  return diffLines(yours, readText(referencePath(stage)), { ignoreWhitespace: true }).flatMap((change) => {
    const side = change.added ? 'reference' : change.removed ? 'yours' : 'both';
    const lines = change.value.replace(/\n$/, '').split('\n');
    return lines.map((text): DiffLine => ({ in: side, text }));
  });
}
