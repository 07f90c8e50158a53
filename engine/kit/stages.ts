import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';
import { InputError, readJson } from './files.ts';

const text = z.string().check(z.minLength(1, 'must not be empty'));

const manifestSchema = z.object({
  format: z.literal(1, 'must be 1; a higher number needs a newer Tilework'),
  title: text,
  /** The student's file, such as `grid.ts`. */
  file: z.string().check(z.regex(/^[a-z][a-z0-9-]*\.ts$/, 'must be a lower-case name such as grid.ts')),
  points: z.number('must be a number').check(z.gte(0, 'must be 0 or more')),
  /** The game that this stage belongs to, if any. */
  game: z.nullable(text),
  /** What can be played once the stage is done. */
  playable: text,
  /** The folders of the earlier stages that the reference imports. */
  needs: z.array(text),
  /** One task a function, in teaching order. Each hint gives away more than the one before. */
  tasks: z.array(z.object({ function: text, title: text, hints: z.array(text) })),
});

export type StageManifest = z.infer<typeof manifestSchema>;

export type Stage = StageManifest & {
  /** The folder's name, such as `08-process-table`. */
  readonly id: string;
  /** Such as `08`. */
  readonly number: string;
  /** The module's name, such as `process-table`. */
  readonly name: string;
  readonly dir: string;
};

export type Kit = { readonly root: string; readonly work: string; readonly stages: readonly Stage[] };

/** The kit that this code belongs to, whether it runs from source or from a build. */
export function kitRoot(): string {
  for (let dir = dirname(fileURLToPath(import.meta.url)); dir !== dirname(dir); dir = dirname(dir)) {
    if (existsSync(join(dir, 'stages')) && existsSync(join(dir, 'engine'))) return dir;
  }
  throw new InputError('This copy of Tilework has no stages folder. Clone or install it again.');
}

function loadStage(dir: string): Stage {
  const id = basename(dir);
  const manifest = readJson(join(dir, 'stage.json'), manifestSchema);
  return { ...manifest, id, number: id.split('-')[0], name: basename(manifest.file, '.ts'), dir };
}

/** Reads the course: each folder in `stages/` that has a `stage.json`, in order. */
export function loadKit(root: string = kitRoot()): Kit {
  const stages = readdirSync(join(root, 'stages'))
    .filter((id) => /^\d+-/.test(id) && existsSync(join(root, 'stages', id, 'stage.json')))
    .sort((a, b) => parseInt(a) - parseInt(b))
    .map((id) => loadStage(join(root, 'stages', id)));
  return { root, work: join(root, 'engine', 'work'), stages };
}

/** Finds the stage that a user typed as `8`, `08`, `08-process-table` or `process-table`. */
export function findStage(kit: Kit, typed: string): Stage {
  const wanted = basename(typed).toLowerCase();
  const isNumber = /^\d+$/.test(wanted);
  const found = kit.stages.find((stage) =>
    isNumber ? Number(stage.number) === Number(wanted) : [stage.id, stage.name, stage.file].includes(wanted),
  );
  if (found !== undefined) return found;
  const ids = kit.stages.map((stage) => stage.id).join(', ');
  throw new InputError(`There is no stage "${typed}" in this kit. Choose one of: ${ids}.`);
}

export function starterPath(stage: Stage): string {
  return join(stage.dir, 'starter', stage.file);
}

export function referencePath(stage: Stage): string {
  return join(stage.dir, 'solution', stage.file);
}

/** A handout leaves out the references that its instructor has not released. */
export function hasReference(stage: Stage): boolean {
  return existsSync(referencePath(stage));
}

/** The numbered rules of a handout, by number. Each is a list item that starts with `**8.2**`. */
export function readRules(handoutPath: string): Record<string, string> {
  const items = readFileSync(handoutPath, 'utf8').matchAll(/^- \*\*(\d+\.\d+)\*\* (.+(?:\r?\n {2,}\S.*)*)/gm);
  return Object.fromEntries([...items].map(([, number, rule]) => [number, rule.replace(/\s+/g, ' ').trim()]));
}
