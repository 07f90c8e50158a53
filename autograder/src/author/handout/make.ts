import { InputError } from '@tilework/engine/kit/files';
import type { Kit, Stage } from '@tilework/engine/kit/stages';
import { Examiner } from '../../core/examiner.ts';
import { type HandoutFiles, withManifest } from '../../course/handout-manifest.ts';
import { buildPack, CATALOGUES_FILE } from '../../course/packs.ts';
import { mayShip, type Release, rootsOf } from './allow-list.ts';
import { gather } from './graph.ts';
import { findLeaks } from './leaks/scan.ts';
import { secretsOf } from './leaks/secrets.ts';
import { ownFiles } from './own-files.ts';
import { packageFiles } from './packages.ts';

/** How the known mistakes behave, which lets a handout name a likely cause without holding them. */
async function cataloguesFile(kit: Kit, stage: Stage): Promise<Buffer> {
  try {
    const examiner = await Examiner.open(await buildPack(kit, stage, { hidden: false }));
    return Buffer.from(`${JSON.stringify({ format: 1, catalogues: await examiner.catalogues() })}\n`);
  } catch (error) {
    throw new InputError(
      `The checks of ${stage.id} do not load: ${(error as Error).message}\nSee why with: npx tilework verify --stage ${stage.number}`,
    );
  }
}

/** The students' copy, in memory. It throws if any file in it gives a secret away. */
export async function makeHandout(kit: Kit, release: Release): Promise<HandoutFiles> {
  const needs = gather(kit, rootsOf(kit, release), {
    own: ownFiles(kit, release),
    mayShip: (path) => mayShip(kit, release, path),
  });
  const folders = release.stages.map(({ id }) => `stages/${id}`);
  const files = new Map([...needs.files, ...packageFiles(kit, folders, needs.packages)]);
  for (const stage of release.stages) {
    files.set(`stages/${stage.id}/${CATALOGUES_FILE}`, await cataloguesFile(kit, stage));
  }
  const contents = withManifest(files, {
    created: new Date().toISOString(),
    stages: release.stages.map(({ id }) => id),
    solutions: release.solutions.map(({ id }) => id),
  });

  const leaks = findLeaks(contents, await secretsOf(kit, release));
  if (leaks.length === 0) return contents;
  const lines = leaks.map(({ path, what }) => `  ${path} holds ${what}`);
  throw new InputError(
    [
      'No handout was written, because it would give secrets away:',
      ...lines,
      'Take each out of its file, and try again.',
    ].join('\n'),
  );
}
