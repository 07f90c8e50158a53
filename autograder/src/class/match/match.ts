// The one step that decides whose work is whose, from ids, groups, added work and times together.
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { median } from '../../core/averages.ts';
import { indexBy } from '../../core/groups.ts';
import { someOf } from '../../core/words.ts';
import type { Policy } from '../../policy/policy.ts';
import { note, type Note } from '../../submission/note.ts';
import type { Submission } from '../../submission/submission.ts';
import { hashOf } from '../../support/hash.ts';
import { jsonFile } from '../../support/write.ts';
import type { Inputs } from '../inputs.ts';
import { hashOfWork } from '../marks/history.ts';
import type { GradingRequest } from '../request.ts';
import { ADDED_FOLDER, type Copies } from '../results/folder.ts';
import { type Added, assignAdded } from './added.ts';
import { formGroups, type Group, groupKey } from './groups.ts';
import { creditGroups } from './moodle-groups.ts';
import { listPeople, type Person, withNotes } from './people.ts';
import { knowsAnyone, type Matches, matchRoster } from './roster-rows.ts';
import { rowsByPerson } from './student-table.ts';
import { momentOf } from './times.ts';

export type Matched = {
  /** Everyone, each with the work that counts for them. */
  readonly people: readonly Person[];
  /** There are none without a roster. */
  readonly matches?: Matches;
  /** Added work, to keep in the results folder. */
  readonly copies: Copies;
  /** What could belong to a student who seems to have no work: files, uploads and rows of groups that are nobody's. */
  readonly strays: readonly string[];
  readonly warnings: readonly string[];
};

/** An upload or added work, which may become a group's. `id` says who handed it in. */
type Work = Pick<
  Submission,
  'id' | 'status' | 'files' | 'extras' | 'notes' | 'submittedAt' | 'markedLate'
> & {
  readonly added?: Added;
};

/** From this size on, a group that is twice as large as is usual may be a word for "no group" that is not known here. */
const SUSPECT_SIZE = 5;

const nameOf = ({ id, files }: Pick<Work, 'id' | 'files'>): string =>
  hashOf(id + hashOfWork(files)).slice(0, 12);
const isSame = (a: Work, b: Work): boolean => isDeepStrictEqual(a.files, b.files);

function latestOf(times: readonly (string | undefined)[], policy: Policy): string | undefined {
  const known = times
    .filter((time) => time !== undefined)
    .map((time) => ({ time, at: momentOf(time, policy) }));
  return known.sort((a, b) => a.at - b.at).at(-1)?.time;
}

/** Added work came after whatever the run had then, and before anything else. Uploads go by their times. */
function isLater(a: Work, b: Work, policy: Policy): boolean {
  if (a.added) return a.added.after!.includes(nameOf(b));
  if (b.added) return !b.added.after!.includes(nameOf(a));
  return momentOf(a.submittedAt, policy) > momentOf(b.submittedAt, policy);
}

/** The work that counts: the last. There is none if that cannot be known. */
function lastOf(works: readonly Work[], policy: Policy): Work | undefined {
  const last = works.filter(
    (work) => !works.some((other) => !isSame(work, other) && isLater(other, work, policy)),
  );
  if (!last.every((work) => isSame(work, last[0]))) return undefined;
  // Handing in the same files again does not make anyone late.
  const moment = ({ submittedAt }: Work): number => momentOf(submittedAt, policy) || Infinity;
  const lateness = ({ markedLate }: Work): number => Number(markedLate ?? 2);
  return last.sort((a, b) => moment(a) - moment(b) || lateness(a) - lateness(b)).at(0);
}

/** What the instructor and the markers should know about the work that does not count. */
function notesOnChoice(chosen: Work, works: readonly Work[]): Note[] {
  const others = works.filter((work) => !isSame(work, chosen));
  const named = ({ id, added }: Work): string =>
    added ? `the work added from ${added.from}` : `the upload of ${id}`;
  const copy = chosen.added && `${ADDED_FOLDER}/${basename(chosen.added.path)}`;
  return [
    copy &&
      note(
        'added',
        'marker',
        `Added from ${chosen.added.from}. To take it out, delete ${copy} in the results folder.`,
      ),
    others.length > 0 &&
      note(
        'attempts',
        'marker',
        `Of the work that came in, ${named(chosen)} is the last, and replaces ${someOf(others.map(named))}.`,
      ),
  ].filter((each) => typeof each === 'object');
}

function credit({ team, members }: Group, works: readonly Work[], chosen: Work | undefined): Person[] {
  const isShared = team !== undefined && members.length > 1;
  const named = members.map((member) => (isShared ? { ...member, team } : member));
  if (works.length === 0) return named;
  if (chosen === undefined) {
    const text = `The group${isShared ? ` ${team}` : ''} handed in different work: ${someOf(works.map(({ id }) => id))}.`;
    return named.map((member) => withNotes({ ...member, isInDoubt: true }, [note('group', 'marker', text)]));
  }
  const { status, files, extras, submittedAt, markedLate } = chosen;
  const notes = [
    ...(isShared ? [note('group', 'everyone', `Handed in by the group ${team}.`)] : []),
    ...notesOnChoice(chosen, works),
  ];
  return named.map((member) => {
    const own = member.files === files ? member.notes : chosen.notes;
    return { ...member, status, files, extras, submittedAt, markedLate, notes: [...own, ...notes] };
  });
}

/** Splits off the uploads that are named after a group of the table, and not after a student. */
function uploadsByGroup(
  { roster, groups, policy }: Inputs,
  intake: Inputs['intake'],
): Map<string, Submission[]> {
  const names = new Set(groups.map(({ value }) => groupKey(value)));
  return indexBy(intake.submissions, (upload) => {
    const keys = [upload.id, upload.name ?? ''].map(groupKey).filter((key) => names.has(key));
    if (roster === undefined || keys.length === 0 || policy.ids?.has(upload.id)) return [];
    return knowsAnyone(roster, { ...intake, submissions: [upload] }) ? [] : keys.slice(0, 1);
  });
}

/** It writes nothing. Where it cannot know whose work something is, it refuses, or marks the students as in doubt. */
export function matchWork(request: GradingRequest, inputs: Inputs): Matched {
  const { roster, policy, scope, earlier } = inputs;
  const intake = creditGroups(inputs.intake, roster);
  const ofGroups = uploadsByGroup(inputs, intake);
  const groupUploads = [...ofGroups.values()].flat();
  const submissions = intake.submissions.filter((each) => !groupUploads.includes(each));
  const matches =
    roster && matchRoster(roster, { ...intake, submissions }, policy.ids, groupUploads.length > 0);
  const listed = listPeople(submissions, matches);
  const addedBy = assignAdded(inputs.added, listed, request, scope);
  const [grouped, timed] = [inputs.groups, inputs.times].map((rows) => rowsByPerson(rows, listed));
  const groups = formGroups(grouped.rowsOf);

  const uploaders = new Set(submissions.map(({ id }) => id));
  const lastRun = new Map(earlier?.grades.map(({ id, submittedAt }) => [id, submittedAt]));
  const timesOf = (...people: readonly Person[]): string[] =>
    people.flatMap((person) => timed.rowsOf.get(person)!.map(({ value }) => value));
  const firstOf = (times: readonly string[]): string | undefined =>
    times.toSorted((a, b) => momentOf(a, policy) - momentOf(b, policy)).at(0);
  const known = [...intake.submissions, ...[...addedBy.values()].filter(({ after }) => after)].map(nameOf);
  const copies: [string, Buffer][] = [];

  function worksOf({ team, members }: Group): Work[] {
    const named = team === undefined ? [] : (ofGroups.get(groupKey(team)) ?? []);
    const senders = members.filter(({ id }) => uploaders.has(id));
    // A table may give a group's time under any member, or under all.
    const ofOthers = latestOf(timesOf(...members.filter(({ status }) => status === 'missing')), policy);
    const uploads = [
      ...named.map((upload) => ({ ...upload, submittedAt: ofOthers ?? upload.submittedAt })),
      ...senders.map((each) => ({
        ...each,
        submittedAt: latestOf(timesOf(each), policy) ?? each.submittedAt ?? ofOthers,
      })),
    ];
    const timeOfReplaced = (): string | undefined =>
      latestOf(
        members.map(({ id }) => lastRun.get(id)),
        policy,
      ) ??
      latestOf(
        [
          ...named.map(({ submittedAt }) => submittedAt ?? firstOf(timesOf(...members))),
          ...senders.map(
            (each) => each.submittedAt ?? firstOf(timesOf(each)) ?? firstOf(timesOf(...members)),
          ),
        ],
        policy,
      );
    const additions = members.flatMap((member): Work[] => {
      const given = addedBy.get(member);
      if (given === undefined) return [];
      const added = given.after ? given : { ...given, after: known, laterThan: timeOfReplaced() };
      const { path, ...stored } = added;
      copies.push([path, jsonFile(stored)]);
      const time = latestOf(timesOf(...members), policy);
      const submittedAt = momentOf(time, policy) <= momentOf(added.laterThan, policy) ? undefined : time;
      const notes = added.notes.map((text) => note('files', 'everyone', text));
      return [
        {
          id: added.id,
          status: 'received',
          files: added.files,
          extras: added.extras,
          notes,
          submittedAt,
          added,
        },
      ];
    });
    return [...uploads.filter(({ status }) => status !== 'missing'), ...additions];
  }

  const usualSize = (group: Group): number =>
    median(
      groups
        .filter((other) => other.team && other !== group)
        .map(({ members }) => members.length)
        .sort((a, b) => a - b),
    ) || 2;
  const credited = new Map(
    groups.flatMap((group) => {
      const works = worksOf(group);
      const last = lastOf(works, policy);
      const size = group.members.length;
      const isSuspect =
        size >= SUSPECT_SIZE &&
        size > 2 * usualSize(group) &&
        !last?.added &&
        works.some((work) => !isSame(work, works[0]));
      return credit(group, works, isSuspect ? undefined : last).map((person) => [person.id, person] as const);
    }),
  );
  const homeless = [...ofGroups].flatMap(([key, uploads]) =>
    groups.some(({ team = '' }) => groupKey(team) === key) ? [] : uploads,
  );
  const people: Person[] = [...listed.map(({ id }) => credited.get(id)!), ...homeless];
  const unplaced = people.filter(({ entry, status }) => !entry && status !== 'missing');
  return {
    people,
    strays: [
      ...intake.unmatched,
      ...(roster ? unplaced : homeless).map(({ id }) => `the upload of ${id}`),
      ...grouped.strangers.map(({ where }) => `that of the group in ${where}`),
    ],
    matches: matches && { ...matches, unlisted: [...matches.unlisted, ...homeless.map(({ id }) => id)] },
    copies,
    warnings: [
      ...(intake.warnings ?? []),
      ...(matches?.advice ?? []),
      ...grouped.warnings,
      ...timed.warnings,
    ],
  };
}
