// The zip in which a student hands their work in, or takes it to another computer.
import { InputError } from '@tilework/engine/assembly/input';
import type { Files } from '@tilework/engine/assembly/program';
import { isSkipped, isWorkFile } from '@tilework/engine/assembly/resolve';
import { strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';

/** The entry by which `submit` knows its own zip. */
const MARK = '.tilework-submission.json';
/** Under this path, the grader takes the very files that `check` runs. */
const WORK = 'engine/work/';
const IN_WORK = /^(.*?\/)??engine\/work\//i;
const MOST_MEGABYTES = 10;

export function zipWork(files: Files): Uint8Array<ArrayBuffer> {
  const work = Object.entries(files).map(([path, text]) => [WORK + path, strToU8(text)] as const);
  return zipSync({
    [MARK]: strToU8('{ "format": 1 }\n'),
    ...Object.fromEntries(work),
  });
}

/** Whether these are the names in a zip as `zipWork` wrote it. One that has gained a report is no longer only ours. */
export function isWorkZip(names: readonly string[]): boolean {
  return names.includes(MARK) && names.every((name) => name === MARK || name.startsWith(WORK));
}

/** Windows may write backslashes, and macOS writes accents apart from their letters. */
function plainPath(name: string): string {
  return name.replaceAll('\\', '/').replace(/^\.\//, '').normalize();
}

function unzip(name: string, bytes: Uint8Array, isWanted: (path: string, size: number) => boolean): Unzipped {
  try {
    return unzipSync(bytes, { filter: (entry) => isWanted(plainPath(entry.name), entry.originalSize) });
  } catch {
    throw new InputError(
      `${name} is not a zip, or is damaged or locked. Download your work again, and open that.`,
    );
  }
}

/** The folder that holds the work: `engine/work` wherever it lies, or else the one that holds every file. */
function workFolderOf(name: string, paths: readonly string[]): string {
  const folders = [...new Set(paths.flatMap((path) => IN_WORK.exec(path)?.[0] ?? []))];
  if (folders.length > 1) {
    throw new InputError(`${name} holds work in both ${folders[0]} and ${folders[1]}. Zip only one of them.`);
  }
  if (folders.length === 1) return folders[0];
  if (paths.length === 0 || paths.some((path) => /(^|\/)stage\.json$/.test(path))) {
    throw new InputError(`${name} holds none of your files. Open the zip that you downloaded or submitted.`);
  }
  let folder = paths[0].replace(/[^/]*$/, '');
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '');
  return folder;
}

function textOf(path: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new InputError(`${path} is not UTF-8 text. Save it as UTF-8 in your editor, and zip it again.`);
  }
}

/** The work in a zip, also after it has been unpacked and zipped again. `name` is the zip's, for messages. */
export function unzipWork(name: string, bytes: Uint8Array): Files {
  const sizes = new Map<string, number>();
  unzip(name, bytes, (path, size) => {
    if (isWorkFile(path) && !path.split('/').some(isSkipped)) sizes.set(path, size);
    return false;
  });
  const folder = workFolderOf(name, [...sizes.keys()]);
  const wanted = new Map([...sizes].filter(([path]) => path.startsWith(folder)));
  if ([...wanted.values()].reduce((sum, size) => sum + size, 0) > MOST_MEGABYTES * 2 ** 20) {
    throw new InputError(`${name} holds more than ${MOST_MEGABYTES} MB of code. Zip only your own files.`);
  }
  const entries = Object.entries(unzip(name, bytes, (path) => wanted.has(path)));
  return Object.fromEntries(
    entries.map(([path, content]) => [
      plainPath(path).slice(folder.length),
      textOf(`${path} in ${name}`, content),
    ]),
  );
}
