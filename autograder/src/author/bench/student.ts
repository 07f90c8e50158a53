import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import type { Stage } from '@tilework/engine/assembly/stage';
import type { Kit } from '@tilework/engine/kit/stages';
import { VITEST } from './alternatives.ts';
import { medianOf, startNode, TILEWORK, timed } from './measure.ts';

const ROUNDS = 5;
export const THINKING_MS = 3000;
let edits = 0;

/** The stage two thirds of the way through the course. */
export function typicalStage({ stages }: Kit): Stage {
  return stages[Math.floor((stages.length * 2) / 3) - 1];
}

/** Changes the student's file, so that nothing can be answered from a cache. */
function edit(kit: Kit, stage: Stage): void {
  appendFileSync(join(kit.work, stage.file), `\nexport const edit${++edits} = true;\n`);
}

export function coldCheck(kit: Kit, stage: Stage, flags: readonly string[]): Promise<number> {
  return medianOf(ROUNDS, async () => {
    edit(kit, stage);
    return (await timed(startNode(kit.root, [TILEWORK, 'check', stage.id, '--json', ...flags]), /"passed"/))
      .seconds;
  });
}

export function coldVitest(kit: Kit, stage: Stage): Promise<number> {
  const args = [join(kit.root, VITEST), 'run', '--config', '../vitest.config.ts'];
  return medianOf(ROUNDS, async () => {
    edit(kit, stage);
    return (await timed(startNode(stage.dir, args, { TILEWORK_ASSEMBLY: 'yours' }), /Tests +\d+ passed/))
      .seconds;
  });
}

export async function saveToVerdict(kit: Kit, stage: Stage): Promise<number> {
  const child = startNode(kit.root, [TILEWORK, 'check', stage.id, '--watch', '--json']);
  const lines = createInterface({ input: child.stdout });
  try {
    await once(lines, 'line');
    return await medianOf(ROUNDS, async () => {
      // The advice on the last save is printed meanwhile.
      await setTimeout(THINKING_MS);
      const start = performance.now();
      edit(kit, stage);
      await once(lines, 'line');
      return (performance.now() - start) / 1000;
    });
  } finally {
    child.kill();
  }
}
