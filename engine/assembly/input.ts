import type * as z from 'zod/mini';

/** A mistake in what a user typed or saved. Its message names the file, the cause and the next step. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** What is wrong with a file's `format`, if it is not the one that this version writes. */
export const UNKNOWN_FORMAT = 'must be 1; a higher number needs a newer Tilework';

/** The messages of a strict object with this shape, which say what keys it knows. */
export function onlyKeysOf(shape: object): { error: (issue: { code?: string }) => string } {
  const known = Object.keys(shape).join(', ');
  return {
    error: ({ code }) =>
      code === 'unrecognized_keys'
        ? `is unknown (known here: ${known})`
        : `must hold settings such as: ${known}`,
  };
}

/** The settings that an issue is about. */
export function pathsOf(issue: z.core.$ZodIssue): PropertyKey[][] {
  return issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path];
}

/** Reads the JSON of the file at `path`, and checks it against its schema. */
export function parseJson<T>(path: string, read: () => string, schema: z.ZodMiniType<T>): T {
  let data: unknown;
  try {
    data = JSON.parse(read());
  } catch (error) {
    throw new InputError(
      `${path} cannot be read as JSON: ${(error as Error).message}. Fix it and try again.`,
    );
  }
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.flatMap((issue) => {
    const isGeneric = issue.code === 'invalid_type' && issue.message === 'Invalid input';
    const cause = isGeneric ? `must be of type ${issue.expected}` : issue.message;
    return pathsOf(issue).map((keys) => `${keys.length > 0 ? `"${keys.join('.')}"` : 'the file'} ${cause}`);
  });
  throw new InputError(`${path} is not valid: ${problems.join('; ')}. Fix it and try again.`);
}
