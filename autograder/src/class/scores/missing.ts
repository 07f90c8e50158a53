// `missing: zero` gives a zero only where it is certain that no work came, and that none can still come on time.
import { DateTime } from 'luxon';
import { someOf } from '../../core/words.ts';
import { minuteOf } from '../../policy/policy.ts';
import type { Inputs } from '../inputs.ts';
import type { WorkHistory } from '../marks/history.ts';
import type { Person } from '../match/people.ts';
import { valueAt } from '../roster/csv.ts';
import { parseNumber } from '../roster/numbers.ts';
import type { Exceptions } from './exceptions.ts';
import { dueFor } from './lateness.ts';

export const ZERO_REASON = 'No work was found, and the course gives a zero for that.';

/** Why a student who is missing gets no zero, if there is a reason. */
export type ZeroDoubt = (person: Person, own: Exceptions, slipDaysLeft: number) => string | undefined;

/** `strays` are the files and uploads that are nobody's so far. */
export function zeroDoubts(
  { policy, roster, intake }: Inputs,
  strays: readonly string[],
  { versions }: WorkHistory,
): ZeroDoubt {
  const hadWork = new Set(versions.flatMap(({ students }) => students));
  return ({ id, aliases, entry, extendedTo }, own, slipDaysLeft) => {
    if (own.overrides.length > 0) return 'they have an override.';
    if (intake.platform === 'single') return "this is one submission, and not the class's download.";
    if ([id, ...aliases].some((each) => hadWork.has(each)))
      return 'an earlier run here had work from them. Add it again, or set their score with an override.';
    const holds = roster && entry ? valueAt(entry.row, roster.gradeColumn) : '';
    // This is stricter than `isBlank`, because "Needs Grading" says that there is work.
    if (!/^-?$/.test(holds) && parseNumber(holds) !== 0) return `the gradebook has "${holds}" for them.`;
    const last = dueFor(policy, own, extendedTo)?.plus({
      days: slipDaysLeft,
      minutes: policy.late?.graceMinutes,
    });
    if (last && last > DateTime.now())
      return `they can hand in at no cost until ${minuteOf(last)}. Grade again then.`;
    if (last && intake.platform === 'gradescope' && !policy.listsExtensions)
      return 'the export does not list extensions. Copy them to the policy, or write "extensions: []" there.';
    if (strays.length > 0)
      return `their work may be ${someOf(strays, 3)}. Say whose that is, by its name or under "ids", or take it out.`;
    return undefined;
  };
}
