import { InputError } from '@tilework/engine/kit/files';
import { counted } from '../core/words.ts';
import { courseSeed, DEFAULT_SEED } from '../course/seed.ts';
import type { Intake } from '../submission/submission.ts';
import { isWithin } from '../support/paths.ts';
import { protectInputs } from './gradebook/folder.ts';
import { listPeople, type Person } from './people.ts';
import { choosePolicy, type ChosenPolicy } from './policy/remember.ts';
import { assignTerms, type Terms } from './policy/terms.ts';
import { protectClass, protectSubmissions } from './protect.ts';
import { type GradingRequest, readSubmissions } from './request.ts';
import { creditGroups } from './roster/groups.ts';
import { knowsAnyone, type Matches, matchRoster, USE_WORKSHEET } from './roster/match.ts';
import { readRoster, type Roster } from './roster/roster.ts';

/** Every input, read and found to fit the others. */
export type GradingPlan = {
  readonly intake: Intake;
  readonly people: readonly Person[];
  readonly roster?: Roster & { readonly matches: Matches };
  readonly chosen: ChosenPolicy;
  readonly terms: ReadonlyMap<string, Terms>;
  /** The user's own files, which are never written. */
  readonly inputs: readonly string[];
  readonly warnings: readonly string[];
};

function withoutTimes({ submissions }: Intake, { policy }: ChosenPolicy): string[] {
  const untimed = submissions.filter(
    ({ status, submittedAt }) => status === 'received' && submittedAt === undefined,
  );
  if (policy.due === undefined || untimed.length === 0) return [];
  return [
    `The download gives no time for ${counted(untimed.length, 'submission')}, so their lateness was not worked out. ` +
      'To charge a late student, add an override with daysLate.',
  ];
}

/** Git ignores course.json, so a clone of a course has lost its seed. */
function publicSeed({ kit, source }: GradingRequest): string[] {
  if (typeof source === 'string' || source.path === kit.work || courseSeed(kit) !== DEFAULT_SEED) return [];
  return [
    'The hidden inputs come from the public seed. If this course has a secret one, copy its course.json into the ' +
      "kit's folder or set TILEWORK_SEED, and grade again.",
  ];
}

/** No choice of a column would make Moodle's gradebook export fit its download, so that is said first. */
async function rosterFor(request: GradingRequest): Promise<Roster | undefined> {
  try {
    return request.roster === undefined ? undefined : readRoster(request.roster, request.column);
  } catch (error) {
    const intake = await readSubmissions(request, []).catch(() => undefined);
    if (!(error instanceof InputError) || intake?.platform !== 'moodle') throw error;
    throw new InputError(`This download is from Moodle. ${USE_WORKSHEET}\n${error.message}`);
  }
}

/** A class in which one student has handed in may look like one submission. The roster's ids settle that. */
async function readFor(request: GradingRequest, skip: readonly string[], roster?: Roster): Promise<Intake> {
  const knownIds = roster && new Set(roster.entries.flatMap(({ idsOn }) => idsOn.canvas));
  const intake = await readSubmissions(request, skip, knownIds);
  const { source } = request;
  const isGuess = typeof source !== 'string' && source.as === undefined && intake.platform === 'single';
  if (!isGuess || roster === undefined || knowsAnyone(roster, intake)) return intake;
  try {
    const asClass = await readSubmissions({ ...request, source: { ...source, as: 'class' } }, skip);
    return knowsAnyone(roster, asClass) ? asClass : intake;
  } catch (error) {
    if (error instanceof InputError) return intake;
    throw error;
  }
}

/** Does all the checking that can be done before grading, so that a typo costs no wait. It writes nothing. */
export async function makePlan(request: GradingRequest): Promise<GradingPlan> {
  const { kit, stages, source, outDir } = request;
  const roster = await rosterFor(request);
  const chosen = choosePolicy(kit, stages, outDir, request.policy);
  const settings = [roster?.path, chosen.copy?.path].filter((path) => path !== undefined);
  const inputs = typeof source === 'string' ? settings : [source.path, ...settings];
  protectInputs(outDir, inputs);

  const holdsSource = typeof source !== 'string' && isWithin(source.path, outDir);
  const read = await readFor(request, holdsSource ? settings : [outDir, ...settings], roster);
  const intake = creditGroups(read, roster);
  if (!holdsSource) await protectSubmissions(request, intake);
  const matched = roster && { ...roster, matches: matchRoster(roster, intake) };
  await protectClass(outDir, intake);
  const people = listPeople(intake.submissions, matched?.matches);
  // A class's policy is often used on one student, and then most of its entries are for someone else.
  const strict = typeof request.policy === 'string' && intake.platform !== 'single';
  const { terms, warnings } = assignTerms(chosen.policy, people, stages, strict);
  return {
    intake,
    people,
    roster: matched,
    chosen,
    terms,
    inputs,
    warnings: [
      ...publicSeed(request),
      ...(intake.warnings ?? []),
      ...chosen.warnings,
      ...warnings,
      ...withoutTimes(intake, chosen),
    ],
  };
}
