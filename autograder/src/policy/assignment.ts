import { existsSync } from 'node:fs';
import { findStage, readStages } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import type { Stage } from '@tilework/engine/assembly/stage';
import { type Kit } from '@tilework/engine/kit/stages';
import type { AssignmentFlags } from '../support/options.ts';
import { typedPath } from '../support/paths.ts';
import { parsePolicyFile, type PolicyFile, readPolicyText } from './file.ts';
import type { AssignmentSettings } from './schema.ts';

/** The policy that `--assignment` reads if `--policy` names no other. */
const TERM_FILE = 'term.yaml';

export type Assignment = {
  readonly name: string;
  readonly stages: readonly Stage[];
  readonly settings: AssignmentSettings;
  /** Those above it in the file. */
  readonly earlier: readonly Assignment[];
  /** The last stage whose reference students have by then. */
  readonly solutionsThrough?: string;
  /** The labs whose references they have too. */
  readonly solutions: readonly string[];
};

export function findAssignment(
  kit: Kit,
  { path, settings: term, locate }: PolicyFile,
  typed?: string,
): Assignment {
  const all = Object.entries(term.assignments ?? {});
  const earlier: Assignment[] = [];
  let { solutionsThrough } = term;
  const released = readStages(kit, locate(['solutions']), term.solutions);
  for (const [name, settings] of all) {
    const at = (key: string): string => locate(['assignments', name, key]);
    if (settings.solutionsThrough !== undefined)
      solutionsThrough = findStage(kit, settings.solutionsThrough, at('solutionsThrough')).number;
    const stages = readStages(kit, at('stages'), settings.stages);
    released.push(...readStages(kit, at('solutions'), settings.solutions));
    const solutions = released.map(({ id }) => id);
    const assignment = { name, stages, settings, earlier: [...earlier], solutionsThrough, solutions };
    if (name.toLowerCase() === typed?.toLowerCase()) return assignment;
    earlier.push(assignment);
  }
  if (all.length === 0)
    throw new InputError(`${path} has no "assignments". Add them, or leave out --assignment.`);
  const problem = typed === undefined ? 'is for a whole term' : `has no assignment called "${typed}"`;
  throw new InputError(
    `${path} ${problem}. Choose one:${all.map(([name]) => `\n  --assignment ${name}`).join('')}`,
  );
}

/** The assignment that `--assignment` names, and the path of its policy. */
export function readAssignment(
  kit: Kit,
  flags: AssignmentFlags,
): (Assignment & { readonly path: string }) | undefined {
  if (flags.assignment === undefined) return undefined;
  if (flags.policy === false)
    throw new InputError('An assignment is part of a policy. Leave out --no-policy.');
  const path = typedPath(flags.policy ?? TERM_FILE);
  if (flags.policy === undefined && !existsSync(path)) {
    throw new InputError(
      `--assignment reads ${path}, which does not exist. Copy autograder/examples/${TERM_FILE} there and edit it, ` +
        'or name your own with --policy FILE.',
    );
  }
  return { ...findAssignment(kit, parsePolicyFile(path, readPolicyText(path)), flags.assignment), path };
}
