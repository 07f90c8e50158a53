import { InputError } from '@tilework/engine/kit/files';
import { indexBy } from '../../core/groups.ts';
import { someOf } from '../../core/words.ts';
import type { Intake, Platform, Submission } from '../../submission/submission.ts';
import type { RosterReport } from '../gradebook/results.ts';
import { type IdMatch, indexByIds } from '../ids.ts';
import type { Roster, RosterEntry } from './roster.ts';

export const USE_WORKSHEET =
  "Only the assignment's grading worksheet has Moodle's participant ids and groups, so give that to --roster.";

export type Matches = Pick<RosterReport, 'unlisted' | 'ambiguous'> & {
  /** The row of each submission that has exactly one, by the submission's id. */
  readonly rows: ReadonlyMap<string, RosterEntry>;
  /** Rows that no submission could belong to. */
  readonly absent: readonly RosterEntry[];
};

/**
 * A platform's own numbers mean nothing elsewhere: Canvas's user 77 is neither Moodle's participant 77 nor the
 * school's student 77.
 */
function idsFor(platform: Platform, { platformId, ids, idsOn }: RosterEntry): readonly string[] {
  if (platform === 'canvas' || platform === 'moodle') return idsOn[platform];
  return platformId === undefined || platform === 'gradescope' ? ids : [platformId, ...ids];
}

function wordsOf(name: string): string[] {
  return (
    name
      .normalize('NFD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/\p{L}+/gu) ?? []
  );
}

/** Why a Moodle folder may not be that of the row with its number. The number may be a group's. */
function doubtAbout(roster: Roster, { name, group }: Submission, entry: RosterEntry): string | undefined {
  if (name === undefined || group !== undefined || roster.hasNoGroups) return undefined;
  // Under blind marking, the folder has the word for "Participant" that the row starts with.
  const cells = roster.kind === 'moodle' ? entry.row.cells.slice(0, 2).map(({ value }) => value) : [];
  const inFolder = wordsOf(name);
  const agrees = (inRow: string[]): boolean =>
    inRow.some((word) => inFolder.includes(word)) || inRow.join('') === inFolder.join('');
  if ([entry.name ?? '', ...cells].map(wordsOf).some(agrees)) return undefined;
  return (
    `has the number of line ${entry.row.line}, but not its name, and may be a group's. Use the assignment's own ` +
    "grading worksheet, or put the student's name in the folder's"
  );
}

function finder(
  roster: Roster,
  platform: Platform,
): (submission: Submission) => IdMatch<RosterEntry> | undefined {
  const byId = indexByIds(roster.entries, (entry) => idsFor(platform, entry));
  const byMailbox = indexByIds(roster.entries, ({ ids }) => ids.flatMap((id) => /^.+(?=@)/.exec(id) ?? []));
  const namedByHand = platform === 'single' || platform === 'folders';
  return ({ id, aliases }) => {
    const tries = [byId([id]), byId(aliases), namedByHand ? byMailbox([id, ...aliases]) : undefined];
    // A student types their own id on some platforms. If their email address is in another row, one of the two is wrong.
    const [byOwnId, byAlias] = tries;
    if (!namedByHand && byOwnId && byAlias && !byAlias.items.some((entry) => byOwnId.items.includes(entry))) {
      return { rank: byOwnId.rank, items: [...byOwnId.items, ...byAlias.items] };
    }
    const step = tries.findIndex((found) => found !== undefined);
    return step === -1 ? undefined : { ...tries[step]!, rank: step * 10 + tries[step]!.rank };
  };
}

function refuseStranger(roster: Roster, { platform, submissions }: Intake): never {
  const ours = submissions.map(({ id }) => id);
  const theirs = roster.entries.map(({ platformId, ids }) => platformId ?? ids[0]);
  throw new InputError(
    `No submission belongs to anyone in ${roster.path}. The submissions have ids such as ` +
      `${someOf(ours, 3)}, and the roster has ${someOf(theirs, 3)}. ` +
      (platform === 'moodle' && roster.kind !== 'moodle'
        ? USE_WORKSHEET
        : 'Export the roster from the same course and platform, with anonymous grading off, or add an "id" column.'),
  );
}

/** Whether any of the submissions belongs to anyone on the roster. */
export function knowsAnyone(roster: Roster, { platform, submissions }: Intake): boolean {
  return submissions.some(finder(roster, platform));
}

/** Ties submissions to rows by id. A name never makes a match, and a doubt is reported, not settled. */
export function matchRoster(roster: Roster, intake: Intake): Matches {
  const { platform, submissions } = intake;
  const find = finder(roster, platform);
  const claims = submissions.map((submission) => ({
    id: submission.id,
    submission,
    found: find(submission),
  }));
  const claimants = indexBy(claims, ({ found }) => found?.items ?? []);
  if (claimants.size === 0 && submissions.length > 0) refuseStranger(roster, intake);

  const rows = new Map<string, RosterEntry>();
  const ambiguous: { id: string; why: string }[] = [];
  for (const { id, submission, found } of claims) {
    if (found === undefined) continue;
    const [entry] = found.items;
    const rivals = claimants
      .get(entry)!
      .filter((rival) => rival.id !== id && rival.found!.rank <= found.rank);
    const doubt = platform === 'moodle' ? doubtAbout(roster, submission, entry) : undefined;
    const lines = someOf(found.items.map(({ row }) => String(row.line)));
    if (found.items.length > 1) ambiguous.push({ id, why: `fits lines ${lines}` });
    else if (doubt !== undefined) ambiguous.push({ id, why: doubt });
    else if (rivals.length === 0) rows.set(id, entry);
    else
      ambiguous.push({
        id,
        why: `fits line ${lines}, and so does ${someOf(rivals.map((rival) => rival.id))}`,
      });
  }
  return {
    rows,
    ambiguous,
    unlisted: claims.filter(({ found }) => found === undefined).map(({ id }) => id),
    absent: roster.entries.filter((entry) => !claimants.has(entry) && !entry.isDummy),
  };
}
