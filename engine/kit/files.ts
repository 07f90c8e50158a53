import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type * as z from 'zod/mini';
import type { Files } from '../assembly/program.ts';
import { DATA_EXTENSION, SOURCE_EXTENSION } from '../assembly/resolve.ts';

/** A mistake in what a user typed or saved. Its message names the file, the cause and the next step. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** What editors and spreadsheets save. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

export function encodingOf(bytes: Uint8Array): string {
  return (
    chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding ?? 'utf-8'
  );
}

/** A user's file as text, with plain line ends. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, encodingOf(bytes)).replace(/\r\n?/g, '\n');
}

export function readText(path: string): string {
  return decodeText(readFileSync(path));
}

/** Reads a JSON file and checks it against its schema. */
export function readJson<T>(path: string, schema: z.ZodMiniType<T>): T {
  let data: unknown;
  try {
    data = JSON.parse(readText(path));
  } catch (error) {
    throw new InputError(
      `${path} cannot be read as JSON: ${(error as Error).message}. Fix it and try again.`,
    );
  }
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map((issue) => {
    const isGeneric = issue.code === 'invalid_type' && issue.message === 'Invalid input';
    return `"${issue.path.join('.')}" ${isGeneric ? `must be of type ${issue.expected}` : issue.message}`;
  });
  throw new InputError(`${path} is not valid: ${problems.join('; ')}. Fix it and try again.`);
}

/** Turns the system's refusal of a file, such as for a full disk or a locked folder, into an `InputError`. */
export function explainFileError(error: unknown, advice: string): unknown {
  const { syscall, errno = 0, code, path, dest = path } = error as NodeJS.ErrnoException & { dest?: string };
  if (syscall === undefined) return error;
  if (code === 'ENOENT') return new InputError(`${path} does not exist. ${advice}`);
  const cause = getSystemErrorMap().get(errno)?.[1] ?? 'the system refuses';
  return new InputError(`${dest ?? 'A file'} cannot be used: ${cause} (${code}). ${advice}`);
}

/** Does a step that reads or writes files, and gives this advice if the system refuses one. */
export async function withFileAdvice<T>(advice: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    throw explainFileError(error, advice);
  }
}

/** Whether a file or folder of this name is hidden, or was made by a tool. Nothing in it is a student's work. */
export function isSkipped(name: string): boolean {
  // Moodle starts a student's folder with their name, and one with no first name is given a dot.
  if (/^\.[^_].*_assignsubmission_/s.test(name)) return false;
  return name !== '..' && /^(\..*|node_modules|__macosx|thumbs\.db|desktop\.ini)$/is.test(name);
}

/**
 * The paths of the files below a folder, sorted, with forward slashes. A link to a folder is not followed.
 * It asks `lstat` and not the folder's listing, which in OneDrive calls every file a link.
 */
export function filesUnder(
  dir: string,
  skips = (path: string): boolean => isSkipped(basename(path)),
): string[] {
  const visit = (path: string): string[] => {
    if (path !== '' && skips(path)) return [];
    const stats = (path === '' ? statSync : lstatSync)(join(dir, path), { throwIfNoEntry: false });
    if (stats?.isDirectory())
      return readdirSync(join(dir, path)).flatMap((name) => visit(posix.join(path, name)));
    return existsSync(join(dir, path)) && statSync(join(dir, path)).isFile() ? [path] : [];
  };
  return visit('').sort();
}

/** Reads the source and JSON files in a folder such as `engine/work`, and in the folders below it. */
export function readSources(dir: string): Files {
  const paths = filesUnder(dir).filter((path) => SOURCE_EXTENSION.test(path) || DATA_EXTENSION.test(path));
  return Object.fromEntries(paths.map((path) => [path, readText(join(dir, path))]));
}
