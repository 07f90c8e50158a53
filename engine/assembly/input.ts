import type * as z from 'zod/mini';

/** A mistake in what a user typed or saved. Its message names the file, the cause and the next step. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** What is wrong with a file's `format`, if it is not the one that this version writes. */
export const UNKNOWN_FORMAT = 'must be 1; a higher number needs a newer Tilework';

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
  const problems = parsed.error.issues.map((issue) => {
    const isGeneric = issue.code === 'invalid_type' && issue.message === 'Invalid input';
    return `"${issue.path.join('.')}" ${isGeneric ? `must be of type ${issue.expected}` : issue.message}`;
  });
  throw new InputError(`${path} is not valid: ${problems.join('; ')}. Fix it and try again.`);
}
