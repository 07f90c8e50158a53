import * as z from 'zod/mini';
import { onlyKeysOf, UNKNOWN_FORMAT } from './input.ts';

const text = z.string().check(z.minLength(1, 'must not be empty'));
/** A size that follows a setting is in quotes, as in `"{{44 * SHINY_COLS + 8}}"`. */
const pixels = z.pipe(z.coerce.number('must be a number'), z.int().check(z.positive()));

function only<Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, onlyKeysOf(shape));
}

/** What `stage.json` holds. */
export const stageSchema = only({
  format: z.literal(1, UNKNOWN_FORMAT),
  title: text,
  /** The student's file, such as `grid.ts`. */
  file: z
    .string()
    .check(z.regex(/^[a-z][a-z0-9-]*(\.test)?\.ts$/, 'must be a lower-case name such as grid.ts')),
  points: z.number('must be a number').check(z.gte(0, 'must be 0 or more')),
  /** Makes the stage optional, as a lab is. It is the number of the stage that it follows, such as `05` or `lab1`. */
  after: z.optional(text),
  /** For a lab that is a program: the size of its canvas. Its `main.ts` starts it. */
  canvas: z.optional(only({ width: pixels, height: pixels })),
  /** The game that this stage belongs to, if any. */
  game: z.nullable(text),
  /** What can be played once the stage is done. */
  playable: text,
  /** One task a function, in teaching order. Each hint gives away more than the one before. */
  tasks: z.array(only({ function: text, title: text, hints: z.array(text) })),
  /** Allowed, and not used: what a stage needs is worked out from its files. */
  needs: z.optional(z.unknown()),
});

export type StageManifest = z.infer<typeof stageSchema>;

export type Stage = StageManifest & {
  /** The folder's name, such as `08-process-table`. */
  readonly id: string;
  /** Such as `08`. */
  readonly number: string;
  /** The module's name, such as `process-table`. */
  readonly name: string;
  readonly dir: string;
  /** For a lab that has a canvas: the source of its `MAIN_FILE`. */
  readonly main?: string;
};

export function isLab({ number }: Pick<Stage, 'number'>): boolean {
  return number.startsWith('lab');
}

/** Whether a stage has this number, with or without its zeros. */
export function isNumbered({ number }: Pick<Stage, 'number'>, typed: string): boolean {
  const plain = (text: string): string => text.replace(/(?<!\d)0+(?=\d)/, '');
  return plain(number) === plain(typed);
}

export function isRequired({ after }: Pick<Stage, 'after'>): boolean {
  return after === undefined;
}

/** In the folder of a lab that has a canvas: the given code that starts its program. */
export const MAIN_FILE = 'main.ts';
