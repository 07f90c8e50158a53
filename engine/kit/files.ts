import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as z from 'zod/mini';
import { SOURCE_EXTENSION } from '../assembly/resolve.ts';

/** A mistake in what a user typed or saved. Its message names the file, the cause and the next step. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Source text by path, with forward slashes, relative to the folder of the stage files. */
export type Files = Readonly<Record<string, string>>;

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, UTF-16 shows as a zero beside the first ASCII character.
  if (bytes[0] !== 0 && bytes[1] === 0) return 'utf-16le';
  if (bytes[0] === 0 && bytes[1] !== 0) return 'utf-16be';
  return 'utf-8';
}

/** Decodes text as editors save it: UTF-8, UTF-16 or Latin-1, with any line ends and byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder('windows-1252').decode(bytes);
  }
  return text.replace(/\r\n?/g, '\n');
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
      `${path} cannot be read as JSON: ${(error as Error).message}. Mend it and try again.`,
    );
  }
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map((issue) => {
    const isGeneric = issue.code === 'invalid_type' && issue.message === 'Invalid input';
    return `"${issue.path.join('.')}" ${isGeneric ? `must be of type ${issue.expected}` : issue.message}`;
  });
  throw new InputError(`${path} is not valid: ${problems.join('; ')}. Mend it and try again.`);
}

/** Reads the source files in a folder such as `engine/work`, and in the folders below it. */
export function readSources(dir: string, prefix = ''): Files {
  const files: Record<string, string> = {};
  for (const entry of existsSync(dir) ? readdirSync(dir, { withFileTypes: true }) : []) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    const path = join(dir, entry.name);
    if (entry.isDirectory()) Object.assign(files, readSources(path, `${prefix}${entry.name}/`));
    else if (SOURCE_EXTENSION.test(entry.name)) files[prefix + entry.name] = readText(path);
  }
  return files;
}
