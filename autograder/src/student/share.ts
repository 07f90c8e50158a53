import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allStages, findStage } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import { readText } from '@tilework/engine/kit/files';
import { gamesOf } from '@tilework/engine/play/engine';
import { type Kit } from '@tilework/engine/kit/stages';
import { loadEngine } from '@tilework/engine/play/load-engine';
import { SHARE_TEMPLATE, type Shareable, SHARED_ID, shareFile } from '@tilework/engine/play/share/shared';
import { isGameId } from '@tilework/engine/src/games/index';
import { crashOf, shareableOf } from '../core/progress/playable.ts';
import { ownAssembly } from '../core/workspace/work.ts';
import { requireReplaceable, writeAtomically } from '../support/write.ts';
import { canShare, pagesFolder } from './pages.ts';
import { checkerOf, workspaceOf } from './workspace.ts';

/** A game by its name, a lab, or a stage's game as far as that stage takes it. */
function named(kit: Kit, typed: string): Shareable {
  const game = typed.trim().toLowerCase().replaceAll(' ', '-');
  if (isGameId(game)) return { game };
  try {
    const found = shareableOf(findStage(kit, typed));
    if (found !== undefined) return found;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const labs = allStages(kit).flatMap(({ canvas, number }) => (canvas ? [number] : []));
  throw new InputError(
    `"${typed}" is nothing to play. Choose one of: ${[...gamesOf(kit), ...labs].join(', ')}.`,
  );
}

async function requireStarting(kit: Kit, name: string): Promise<void> {
  const lab = allStages(kit).find((stage) => stage.name === name)!;
  const { stages } = await checkerOf(kit).check(lab);
  const crash = crashOf(stages.find(({ id }) => id === lab.id)!);
  if (crash === undefined) return;
  throw new InputError(
    `${lab.file} stops at its start, so no file was written: ${crash.summary}\nSee why with: npx tilework check ${lab.number}`,
  );
}

/** Writes a game or a lab, on the student's own code, as one HTML file. */
export async function share(
  kit: Kit,
  typed: string,
  { out, title }: { out?: string; title?: string },
): Promise<{ path: string; bytes: number; warning: string }> {
  if (!canShare(kit))
    throw new InputError('Your instructor has left sharing out of this copy. Ask them about it.');
  if (out !== undefined && !/\.html?$/i.test(out))
    throw new InputError(`${out} does not end in .html. Choose another name with --out.`);
  const what = named(kit, typed);
  const engine = await loadEngine(kit, 'yours', ownAssembly(workspaceOf(kit)));
  const { name, html, warning } = shareFile(
    readText(join(await pagesFolder(kit), SHARE_TEMPLATE)),
    engine,
    what,
    title,
  );
  if ('lab' in what) await requireStarting(kit, what.lab);
  const path = out ?? join(kit.root, name);
  requireReplaceable(
    path,
    'a page that share wrote',
    (stats) => stats.isFile() && readFileSync(path).includes(SHARED_ID),
  );
  writeAtomically(path, html);
  return { path, bytes: Buffer.byteLength(html), warning };
}
