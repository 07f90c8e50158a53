import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { allStages } from '@tilework/engine/assembly/course';
import type { Stage } from '@tilework/engine/assembly/stage';
import { readSources, readText } from '@tilework/engine/kit/files';
import { readStageText } from '@tilework/engine/kit/stage-text';
import { hasReference, type Kit, primersOf, referencePath, starterPath } from '@tilework/engine/kit/stages';

/** The code in a lesson or a hint, in blocks and within sentences. */
function codeIn(markdown: string): string[] {
  return [...markdown.matchAll(/```.*\n([^]*?)```|`([^`\n]+)`/g)].map(([, block, span]) => block ?? span);
}

/** All the code that students were given, and may use: starters, lessons, hints, the engine and released references. */
export function givenCode(kit: Kit, released: readonly Stage[]): string[] {
  const stages = allStages(kit);
  const folders = [
    ...stages.map(({ dir }) => dir),
    ...primersOf(kit).map((id) => join(kit.root, 'stages', id)),
  ];
  const lessons = folders
    .map((dir) => join(dir, 'README.md'))
    .filter(existsSync)
    .map(readStageText);
  const hints = stages.flatMap(({ tasks }) => tasks.flatMap((task) => task.hints));
  const engine = Object.entries(readSources(join(kit.root, 'engine', 'src')));
  return [
    ...stages.map(starterPath).map(readText),
    ...released.filter(hasReference).map(referencePath).map(readText),
    ...[...lessons, ...hints].flatMap(codeIn),
    ...engine.filter(([path]) => !path.includes('.test.')).map(([, source]) => source),
  ];
}
