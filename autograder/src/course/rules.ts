import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Stage } from '@tilework/engine/assembly/stage';
import { readStageText } from '@tilework/engine/kit/stage-text';
import { type Kit, primersOf } from '@tilework/engine/kit/stages';

/** A rule's number and its text. It is a list item that starts with `**8.2**`. */
export const RULE = /^- \*\*([A-Z]?\d*\.\d+)\*\* (.+(?:\n {2,}\S.*)*)/gm;

/** The numbered rules of a lesson, by number. */
function rulesIn(lesson: string): Record<string, string> {
  if (!existsSync(lesson)) return {};
  const items = readStageText(lesson).matchAll(RULE);
  return Object.fromEntries([...items].map(([, number, rule]) => [number, rule.replace(/\s+/g, ' ').trim()]));
}

/** A stage's own rules. `verify` proves that hidden checks cover them all. */
export function ownRules(stage: Stage): Record<string, string> {
  return rulesIn(join(stage.dir, 'README.md'));
}

/** The rules for every stage, which the primer states. */
export function generalRules(kit: Kit): Record<string, string> {
  const [primer] = primersOf(kit);
  return primer === undefined ? {} : rulesIn(join(kit.root, 'stages', primer, 'README.md'));
}
