import type { Submission } from '../submission/submission.ts';
import type { Matches } from './roster/match.ts';
import type { RosterEntry } from './roster/roster.ts';

/** Someone who gets a status: they handed something in, or are on the roster, or both. */
export type Person = Submission & { readonly entry?: RosterEntry };

function idsOf({ platformId, ids }: RosterEntry): readonly string[] {
  return platformId === undefined ? ids : [platformId, ...ids];
}

/**
 * Picks the kind of id that the submissions go by, so that a student keeps theirs when late work comes in.
 * Blank ids are left out of a row, so only rows with equally many are alike.
 */
function namerLike(people: readonly Person[]): (ids: readonly string[]) => string {
  const places = new Map<number, number>();
  for (const { id, entry } of people) {
    const ids = entry === undefined ? [] : idsOf(entry);
    if (ids.includes(id)) places.set(ids.length, ids.indexOf(id));
  }
  return (ids) => ids[places.get(ids.length) ?? 0];
}

/** The submissions in their own order, then the roster's other students in its order. */
export function listPeople(submissions: readonly Submission[], matches?: Matches): Person[] {
  const people = submissions.map((submission): Person => {
    const entry = matches?.rows.get(submission.id);
    if (entry === undefined) return submission;
    const aliases = [...submission.aliases, ...idsOf(entry)];
    const markedLate = submission.markedLate === true || entry.isLate;
    return {
      ...submission,
      name: entry.name ?? submission.name,
      aliases,
      markedLate,
      notes: [...submission.notes, ...entry.notes],
      entry,
    };
  });

  const taken = new Set(people.map(({ id }) => id));
  const usualId = namerLike(people);
  for (const entry of matches?.absent ?? []) {
    const aliases = idsOf(entry);
    const usual = usualId(aliases);
    const id = taken.has(usual) ? `${usual} (line ${entry.row.line})` : usual;
    const notes = ['On the roster, with no submission.'];
    people.push({ id, name: entry.name, aliases, status: 'missing', files: {}, notes, entry });
    taken.add(id);
  }
  return people;
}
