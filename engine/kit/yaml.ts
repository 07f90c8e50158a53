import * as yaml from 'yaml';
import * as z from 'zod/mini';
import { InputError, pathsOf } from '../assembly/input.ts';

/** Names the line of the setting at a path such as `['overrides', 2, 'score']`. */
export type Locate = (keys: readonly PropertyKey[]) => string;

export type YamlFile<T> = { readonly path: string; readonly settings: T; readonly locate: Locate };

/** Reads a file of settings. Every value arrives as text, so that the id 007 and the stage 08 stay as they were typed. */
export function parseYaml<T>(path: string, text: string, schema: z.core.$ZodType<T>): YamlFile<T> {
  const lineCounter = new yaml.LineCounter();
  const lineAt = (offset: number): string => `${path}, line ${lineCounter.linePos(offset).line}`;
  // Text that was copied from a web page may have no-break spaces, which YAML takes for letters.
  const document = yaml.parseDocument(text.replaceAll('\u00a0', ' '), {
    schema: 'failsafe',
    lineCounter,
    prettyErrors: false,
    logLevel: 'error',
  });
  const [fault] = document.errors;
  if (fault) {
    const step = fault.code === 'BLOCK_AS_IMPLICIT_KEY' ? 'Put text that has a colon in quotes,' : 'Fix it';
    throw new InputError(
      `${lineAt(fault.pos[0])} is not valid YAML: ${fault.message}. ${step} and try again.`,
    );
  }

  const locate: Locate = (keys) => {
    const node = document.getIn(keys, true);
    if (yaml.isNode(node) && node.range) return lineAt(node.range[0]);
    return keys.length === 0 ? path : locate(keys.slice(0, -1));
  };
  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    throw new InputError(`${path} is not valid YAML: ${(error as Error).message}. Fix it and try again.`);
  }
  const parsed = z.safeParse(schema, data || {});
  if (parsed.success) return { path, settings: parsed.data, locate };

  const problems = parsed.error.issues.flatMap((issue) =>
    pathsOf(issue).map((keys) => {
      const name = keys.at(-1);
      const subject = typeof name === 'string' ? `"${name}"` : name === undefined ? 'the file' : 'this entry';
      return `${locate(keys)}: ${subject} ${issue.message}.`;
    }),
  );
  throw new InputError([...problems.slice(0, 10), 'Fix the file and try again.'].join('\n'));
}
