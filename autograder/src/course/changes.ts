import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UNKNOWN_FORMAT } from '@tilework/engine/assembly/input';
import type { Stage } from '@tilework/engine/assembly/stage';
import { readStageJson } from '@tilework/engine/kit/stage-text';
import * as z from 'zod/mini';
import type { ChangeQuestion } from '../core/questions/question.ts';

/** A stage's pool of `change` questions. A stage without the file has none. */
export function changesOf({ id, dir, file, tasks }: Stage): ChangeQuestion[] {
  const path = join(dir, 'interview.json');
  if (!existsSync(path)) return [];
  const names = tasks.map((task) => task.function);
  const change = z.object({
    function: z.enum(names, `must be one of the stage's functions: ${names.join(', ')}`),
    text: z.string(),
    answer: z.string(),
  });
  const { changes } = readStageJson(
    path,
    z.object({ format: z.literal(1, UNKNOWN_FORMAT), changes: z.array(change) }),
  );
  return changes.map((each) => ({ kind: 'change', stage: id, file, ...each }));
}
