// A stage keeps its reference as it was when its words were last confirmed. While the two behave differently, there is
// a list of passages to reread. A passage leaves the list when it is edited after it was listed, and never for an older edit.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@tilework/engine/assembly/input';
import type { Stage } from '@tilework/engine/assembly/stage';
import { readJson, readText } from '@tilework/engine/kit/files';
import { hasWorkspaces, type Kit, referencePath } from '@tilework/engine/kit/stages';
import * as z from 'zod/mini';
import { groupBy } from '../../core/groups.ts';
import { hashOf } from '../../support/hash.ts';
import { jsonFile, removeFile, writeAtomically } from '../../support/write.ts';
import { CONFIRMED_FILE } from '../handout/allow-list.ts';
import { type Change, changesSince, withDependents } from './changes.ts';
import { type Passage, passagesOf } from './passages.ts';

const HEADER = `// The reference as it was when this stage's rules were last confirmed. Only "tilework verify" should change this file.\n`;

/** What one computer remembers of a list: the two references, and a hash of each passage as it was when it was listed. */
const listedSchema = z.object({
  confirmed: z.string(),
  reference: z.string(),
  passages: z.array(z.string()),
});

type Placed = Passage & { readonly stage: string; readonly hash: string };

function listedPath(kit: Kit, { id }: Stage): string {
  return join(kit.root, '.tilework', 'rereading', `${id}.json`);
}

function confirmCommand({ number }: Stage): string {
  return `npx tilework verify --stage ${number} --confirm`;
}

function confirmedSource({ dir }: Stage): string | undefined {
  const path = join(dir, CONFIRMED_FILE);
  return existsSync(path) ? readText(path).replace(HEADER, '') : undefined;
}

/** Whether the reference is the very text that was confirmed. */
export function isCurrent(kit: Kit, stage: Stage): boolean {
  return confirmedSource(stage) === kit.referenceOf(stage);
}

/** Takes the stage's words as true of its reference as it is now. */
export function confirm(kit: Kit, stage: Stage): void {
  removeFile(listedPath(kit, stage));
  if (isCurrent(kit, stage)) return;
  writeAtomically(join(stage.dir, CONFIRMED_FILE), HEADER + readText(referencePath(stage)));
  console.error(
    `Confirmed the reference of ${stage.id}. Commit stages/${stage.id}/${CONFIRMED_FILE} with it.`,
  );
}

/** A sound stage that has never been confirmed starts from here. Turbo's tasks and an installed copy write nothing. */
export function confirmIfNew(kit: Kit, stage: Stage): void {
  if (confirmedSource(stage) === undefined && hasWorkspaces(kit) && !process.env.TURBO_HASH)
    confirm(kit, stage);
}

function touchedBy(changes: readonly Change[], passages: readonly Placed[]): Placed[] {
  return passages.filter(({ stage, about }) =>
    changes.some((change) => change.stage === stage && (about.length === 0 || about.includes(change.fn))),
  );
}

/** The passages that these changes touch, and that are still as they were when they were listed. */
async function unread(
  kit: Kit,
  stage: Stage,
  confirmed: string,
  changes: readonly Change[],
): Promise<Placed[]> {
  const passages: Placed[] = [];
  for (const each of withDependents(kit, stage)) {
    for (const passage of await passagesOf(kit, each)) {
      // Wrapping a line anew is no edit.
      const hash = hashOf([each.id, passage.file, passage.text.replace(/\s+/g, '')].join());
      passages.push({ ...passage, stage: each.id, hash });
    }
  }
  const path = listedPath(kit, stage);
  const stored = existsSync(path) ? readJson(path, listedSchema) : undefined;
  const listed = stored?.confirmed === confirmed ? stored : undefined;
  // What was edited for one change must be read again after the next.
  const added = listed ? touchedBy(await changesSince(kit, stage, listed.reference), passages) : passages;
  const hashes = new Set([...(listed?.passages ?? []), ...added.map(({ hash }) => hash)]);
  writeAtomically(path, jsonFile({ confirmed, reference: kit.referenceOf(stage), passages: [...hashes] }));
  return touchedBy(changes, passages).filter(({ hash }) => hashes.has(hash));
}

function wordList(stage: Stage, changes: readonly Change[], passages: readonly Placed[]): string {
  const lists = groupBy(passages, (passage) => passage.stage).flatMap((inStage) => {
    const id = inStage[0].stage;
    const functions = changes.filter((change) => change.stage === id).map(({ fn }) => fn);
    const lines = groupBy(inStage, ({ file, kind }) => file + kind).map((group) =>
      `  ${group[0].file}: ${group[0].kind} ${group.map(({ name }) => name).join(', ')}`.trimEnd(),
    );
    return [`In stages/${id}, for ${functions.join(', ')}:`, ...lines];
  });
  return [
    `solution/${stage.file} behaves differently since it was last confirmed: ${changes[0].example}.`,
    'Reread what follows. Whatever you edit from now on leaves the list.',
    ...lists,
    `When the rest is still true, confirm it: ${confirmCommand(stage)}`,
  ].join('\n');
}

/** What the author still has to reread since the stage's reference changed, if anything. */
export async function toReread(kit: Kit, stage: Stage): Promise<string[]> {
  const confirmed = confirmedSource(stage);
  if (confirmed === undefined) return [];
  if (/^<{7} /m.test(confirmed)) {
    return [
      `${CONFIRMED_FILE} has the markers of a merge conflict, so both sides changed the reference. Leave that file as it is. ` +
        `Reread the stage's rules, hints and pictures against solution/${stage.file}, then run: ${confirmCommand(stage)}`,
    ];
  }
  const changes = await changesSince(kit, stage, confirmed);
  if (changes.length === 0) {
    // The older text stays, so that a check which is added later can still show a change.
    removeFile(listedPath(kit, stage));
    return [];
  }
  const passages = await unread(kit, stage, confirmed, changes);
  if (passages.length === 0) confirm(kit, stage);
  return passages.length === 0 ? [] : [wordList(stage, changes, passages)];
}

/** Refuses to send out words that may no longer be true. */
export async function requireConfirmed(kit: Kit, stages: readonly Stage[]): Promise<void> {
  for (const stage of stages) {
    confirmIfNew(kit, stage);
    const [problem] = await toReread(kit, stage);
    if (problem) throw new InputError(`Nothing was written. In stages/${stage.id}, ${problem}`);
  }
}
