import { existsSync, readFileSync, statSync } from 'node:fs';
import { InputError } from '@tilework/engine/kit/files';
import type { Kit, Stage } from '@tilework/engine/kit/stages';
import { strToU8, unzipSync, type Zippable, zipSync } from 'fflate';
import { sumPoints } from '../../core/score.ts';
import { courseSeed, DEFAULT_SEED } from '../../course/seed.ts';
import { writeAtomically } from '../../support/paths.ts';
import { NO_POLICY, parsePolicy, type Policy, readPolicyText } from '../policy/policy.ts';
import { assignTerms, weigh } from '../policy/terms.ts';
import { autograderContents, type AutograderFiles, SCRIPTS } from './contents.ts';
import { GRADER_FILE } from './layout.ts';

export type AutograderOptions = {
  readonly out: string;
  readonly stages: readonly Stage[];
  readonly policyPath?: string;
  readonly showHidden?: boolean;
};

export type Written = {
  readonly path: string;
  readonly bytes: number;
  readonly stages: readonly string[];
  /** The points to give the assignment on Gradescope. */
  readonly max: number;
  readonly hasSecretSeed: boolean;
};

const UNIX = 3;
const LARGEST_AUTOGRADER_BYTES = 100e6;

function isAutograder(path: string): boolean {
  try {
    if (statSync(path).size > LARGEST_AUTOGRADER_BYTES) return false;
    const own = [GRADER_FILE, ...SCRIPTS];
    const found = unzipSync(readFileSync(path), { filter: ({ name }) => own.includes(name) });
    return own.every((name) => name in found);
  } catch {
    return false;
  }
}

/** A slip such as `--out submissions.zip` must not cost a class its work. */
function checkTarget(path: string): void {
  if (!existsSync(path) || isAutograder(path)) return;
  const what = statSync(path).isDirectory()
    ? 'is a folder'
    : 'exists, and is not an autograder from Tilework';
  throw new InputError(`${path} ${what}. Give --out a new name, such as autograder.zip.`);
}

/** Finds now what would otherwise stop the grader for the students whom the policy names. */
function checkPolicy(policy: Policy, stages: readonly Stage[]): void {
  const ids = new Set([...policy.extensions, ...policy.overrides].map(({ student }) => student));
  const people = [...ids].map((id) => ({
    id,
    aliases: [],
    status: 'received' as const,
    files: {},
    notes: [],
  }));
  assignTerms(policy, people, stages, true);
}

function zip(contents: AutograderFiles): Uint8Array {
  const entries: Zippable = {};
  for (const [name, content] of Object.entries(contents)) {
    const mode = SCRIPTS.includes(name) ? 0o100755 : 0o100644;
    entries[name] = [
      typeof content === 'string' ? strToU8(content) : content,
      { os: UNIX, attrs: mode * 2 ** 16 },
    ];
  }
  return zipSync(entries, { level: 4 });
}

/** Writes the zip that Gradescope builds an autograder from. */
export async function writeAutograder(
  kit: Kit,
  { out, stages, policyPath, showHidden }: AutograderOptions,
): Promise<Written> {
  checkTarget(out);
  const hasSecretSeed = courseSeed(kit) !== DEFAULT_SEED;
  const text = policyPath === undefined ? undefined : readPolicyText(policyPath);
  const policy = text === undefined ? NO_POLICY : parsePolicy(policyPath!, text, kit);
  checkPolicy(policy, stages);

  const ids = stages.map(({ id }) => id);
  const settings = {
    format: 1,
    stages: ids,
    showHidden: showHidden ?? policy.showHidden,
    policy: text,
  } as const;
  const bytes = zip(await autograderContents(kit, settings));
  try {
    writeAtomically(out, bytes);
  } catch (error) {
    throw new InputError(`${out} cannot be written: ${(error as Error).message}. Choose another --out.`);
  }
  const max = sumPoints(stages.map(({ id, points }) => weigh(policy, id, points)));
  return { path: out, bytes: bytes.length, stages: ids, max, hasSecretSeed };
}
