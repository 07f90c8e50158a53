import { posix } from 'node:path';
import type { Files } from '@tilework/engine/kit/files';
import type { Kit, Stage } from '@tilework/engine/kit/stages';
import { someOf } from '../core/words.ts';
import { choose, type Preference, stagePreferences } from './choose.ts';
import { gather } from './gather.ts';
import { isTooling, stageAt } from './names.ts';
import { SourceIndex } from './source-index.ts';
import type { Source } from './survey.ts';

const EXPORTED = /^[ \t]*export\s+(?:function|const|let)\s+([\w$]+)|^[ \t]*export\s*\{([^{}]*)\}/gm;

/** Whether a file exports most of a stage's functions. One shared name, such as `swap`, proves nothing. */
function exportsStage(source: Source, stage: Stage): boolean {
  if (source.isOdd()) return false;
  const names = [...source.text().matchAll(EXPORTED)].flatMap(([, one, list]) => one ?? list.split(/[\s,]+/));
  return stage.tasks.filter((task) => names.includes(task.function)).length > stage.tasks.length / 2;
}

/**
 * A file that only happens to be named like a stage: `lib/timer.ts`, imported by a file in the folder above, or
 * `processTable.ts`, imported by `process-table.ts`.
 */
function notAHelper(named: readonly Source[], index: SourceIndex, kit: Kit): Preference {
  const folderOf = ({ path }: Source): string => posix.join('/', posix.dirname(path), '/');
  const serves = (source: Source, importer: Source): boolean =>
    stageAt(source.path, kit) === stageAt(importer.path, kit) ||
    (folderOf(source) !== folderOf(importer) && folderOf(source).startsWith(folderOf(importer)));
  const findHelpers = (): Source[] =>
    named.flatMap((importer) => index.importedBy(importer).filter((source) => serves(source, importer)));
  let helpers: Set<Source> | undefined;
  return ['the rest is imported as a helper', (source) => !(helpers ??= new Set(findHelpers())).has(source)];
}

/**
 * Picks the file of each of `stages`, by its name or else by what it exports, and gathers the helper files.
 * Whatever was not as expected goes in `notes`.
 */
export function takeStageFiles(
  sources: readonly Source[],
  kit: Kit,
  stages: readonly Stage[],
  notes: Set<string>,
): Files {
  const index = new SourceIndex(sources);
  const stageOf = new Map(sources.map((source) => [source, stageAt(source.path, kit)]));
  const named = sources.filter((source) => stageOf.get(source) !== undefined);
  const chosen = new Map<Stage, Source>();

  function take(stage: Stage, copies: readonly Source[]): void {
    if (copies.length === 0) return;
    const source = choose(
      stage.file,
      copies,
      [...stagePreferences(stage), notAHelper(named, index, kit)],
      notes,
    );
    if (posix.basename(source.path) !== stage.file) notes.add(`${source.path} was taken as ${stage.file}.`);
    chosen.set(stage, source);
  }

  const gatherChosen = (): { files: Files; unused: Source[] } => {
    const { files, used } = gather(chosen, index, kit, notes);
    const others = sources.filter((source) => !used.has(source) && stageOf.get(source) === undefined);
    return { files, unused: others.filter(({ path }) => !isTooling(path)) };
  };

  for (const stage of stages) {
    const copies = named.filter((source) => stageOf.get(source) === stage);
    take(stage, copies);
  }
  const byName = gatherChosen();
  if (byName.unused.length === 0) return byName.files;

  for (const stage of stages.filter((each) => !chosen.has(each))) {
    const copies = byName.unused.filter((source) => exportsStage(source, stage));
    take(stage, copies);
  }
  const { files, unused } = gatherChosen();
  if (unused.length > 0) {
    const paths = someOf(unused.map(({ path }) => path));
    notes.add(`Left out, as no stage has that name and no stage file imports it: ${paths}.`);
  }
  return files;
}
