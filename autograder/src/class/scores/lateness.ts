import { DateTime } from 'luxon';
import { counted } from '../../core/words.ts';
import { chargesLateness } from '../../policy/in-force.ts';
import { minuteOf, type Policy } from '../../policy/policy.ts';
import { note, type Note } from '../../submission/note.ts';
import type { Submission } from '../../submission/submission.ts';
import type { Exceptions } from './exceptions.ts';

/** `days` counts each day that was begun. It is null, with the `doubt`, if that number cannot be known. */
export type Lateness = {
  readonly days: number | null;
  readonly doubt?: 'no-time' | 'extension';
  readonly note: Note;
};

/** Where no work has a time, an instructor may name the late students in overrides. The rest are then on time. */
export function isListedByHand({ overrides }: Policy, people: readonly Submission[]): boolean {
  return (
    overrides.some(({ daysLate }) => daysLate) && people.every(({ submittedAt }) => submittedAt === undefined)
  );
}

/** A student's own due date, with the policy's extension or the platform's. */
export function dueFor({ due }: Policy, { extension }: Exceptions, extendedTo = ''): DateTime | undefined {
  const dates = due ? [extension?.due ?? due, DateTime.fromISO(extendedTo, { zone: due.zone })] : [];
  return DateTime.max(...dates.filter(({ isValid }) => isValid));
}

/** How late some work is. There is nothing for work that is on time, or whose time does not matter. */
export function lateness(
  policy: Policy,
  own: Exceptions,
  { submittedAt, markedLate, extendedTo }: Submission,
  byHand: boolean,
): Lateness | undefined {
  // The reason for an override may be private, and so may the fact of an extension.
  const late = (days: number | null, text: string, doubt?: Lateness['doubt']): Lateness => ({
    days,
    doubt,
    note: note('late', 'student', text),
  });
  const stated = own.overrides.find(({ daysLate }) => daysLate !== undefined);
  if (stated)
    return late(
      stated.daysLate!,
      `${stated.daysLate ? counted(stated.daysLate, 'day') : 'Not'} late: ${stated.reason}`,
    );

  const due = dueFor(policy, own, extendedTo);
  if (due === undefined || submittedAt === undefined) {
    if (markedLate) return late(null, 'The platform marks this as late, and gives no time.', 'no-time');
    const isUnknown = markedLate === undefined && !byHand && chargesLateness(policy);
    return isUnknown ? late(null, 'There is no time for this work.', 'no-time') : undefined;
  }
  const handedIn = DateTime.fromISO(submittedAt, { zone: due.zone });
  if (handedIn <= due.plus({ minutes: policy.late?.graceMinutes ?? 0 })) return undefined;

  const [at, by] = [handedIn, due].map(minuteOf);
  if (extendedTo === 'unknown' && !policy.listsExtensions && chargesLateness(policy))
    return late(null, `Handed in ${at}, due ${by} unless there is an extension.`, 'extension');
  // Calendar days in the course's zone, so that a change of the clocks costs nobody a day.
  const days = Math.ceil(handedIn.diff(due, 'days').days);
  return late(days, `${counted(days, 'day')} late: handed in ${at}, due ${by}.`);
}
