// What a marker can play of each student's work. The report holds the compiled code, and the page that `share` fills in.
import { allStages } from '@tilework/engine/assembly/course';
import { FileIndex } from '@tilework/engine/assembly/file-index';
import type { Files } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import type { Kit } from '@tilework/engine/kit/stages';
import { loadEngine } from '@tilework/engine/play/load-engine';
import { GAMES } from '@tilework/engine/src/games/index';
import { shareableOf } from '../../core/progress/playable.ts';
import { stageTitle } from '../../core/words.ts';
import { compilerOf } from '../pool/jobs.ts';
import type { StudentResult } from '../results/results.ts';
import type { ClassData, PackedEngine, Ref } from './class-data.ts';
import type { Packer } from './packer.ts';

/** Each graded lab that is a program, and each game as far as the graded stages take it. */
export function playablesOf(graded: readonly Stage[]): ClassData['playables'] {
  const byTitle = graded.flatMap((stage) => {
    const what = shareableOf(stage);
    if (what === undefined) return [];
    const title = 'lab' in what ? `${stageTitle(stage.id)}: ${stage.title}` : GAMES[what.game].title;
    return [[title, { title, what }] as const];
  });
  return [...new Map(byTitle).values()];
}

/** The graded stages and all that they import are the student's. A faulty earlier stage is the reference's, as in the grade. */
export async function packEngine(
  kit: Kit,
  graded: readonly Stage[],
  { stages }: StudentResult,
  all: Files,
  packer: Packer,
): Promise<Ref> {
  const index = new FileIndex(
    all,
    allStages(kit).map(({ name }) => name),
  );
  const files = Object.fromEntries([
    ...graded.map((stage) => [stage.file, kit.starterOf(stage)] as const),
    ...graded.flatMap(({ name }) => index.neededBy(name)).map((path) => [path, all[path]] as const),
  ]);
  const borrowed = stages
    .flatMap(({ blockedBy = [] }) => blockedBy)
    .filter((id) => !graded.some((stage) => stage.id === id));
  const choice = { files, otherwise: 'reference', borrowed } as const;
  const { program, ...engine } = await loadEngine(kit, 'yours', choice, compilerOf(all));
  return packer.add('engines', {
    // Most of a class has the same outline, and it is packed once.
    outline: packer.add('outlines', { ...engine, sources: undefined, standIns: program.standIns }),
    modules: Object.entries(program.modules).map(([name, module]) => [
      name,
      packer.add(`module ${name}`, module),
    ]),
  } satisfies PackedEngine);
}
