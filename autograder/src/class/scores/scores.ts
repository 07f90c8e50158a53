import type { StageInfo, StageVerdict } from '../../core/checks/verdict.ts';
import { scoreStage, type StageResult } from '../../core/score.ts';
import { counted } from '../../core/words.ts';
import { chargesLateness } from '../../policy/in-force.ts';
import type { InterviewOutcome } from '../../policy/outcomes.ts';
import type { Policy } from '../../policy/policy.ts';
import { note } from '../../submission/note.ts';
import { hashOf } from '../../support/hash.ts';
import type { StudentMarks } from '../marks/marking.ts';
import type { Person } from '../match/people.ts';
import type { Late, StudentResult } from '../results/results.ts';
import { applyPolicy } from './adjustments.ts';
import { type Exceptions, setsWholeScore, totalPoints } from './exceptions.ts';
import { isListedByHand, lateness } from './lateness.ts';
import { ZERO_REASON, type ZeroDoubt } from './missing.ts';
import { WITHHELD, type WithheldKind } from './withheld.ts';

/** What the grader found: for each id, a verdict or a fault of its own for each stage. */
export type Verdicts = {
  readonly stages: readonly StageInfo[];
  readonly verdicts: ReadonlyMap<string, readonly (StageVerdict | { readonly error: string })[]>;
};

/** What counts besides the checks. */
export type Scoring = {
  readonly policy: Policy;
  readonly exceptions?: ReadonlyMap<string, Exceptions>;
  readonly marks?: ReadonlyMap<string, StudentMarks>;
  /** The students who are interviewed, by id. */
  readonly interviews?: ReadonlyMap<string, { readonly outcome?: InterviewOutcome }>;
  /** How many slip days are left after the earlier assignments. There is no number if that cannot be known. */
  readonly slipDaysOf?: (person: Person) => number | undefined;
  /** Without this, nobody is given a zero for being missing. */
  readonly zeroDoubt?: ZeroDoubt;
  /** The whole class, if only some of it is scored. */
  readonly everyone?: readonly Person[];
};

/** Most of a class passes a stage, or fails it in the same way, so equal verdicts share one result. */
function sharingScorer(stage: StageInfo, policy: Policy): (verdict: StageVerdict) => StageResult {
  const voided = policy.voided.filter((each) => each.stage === stage.id).map(({ check }) => check);
  const results = new Map<string, StageResult>();
  return (verdict) => {
    const text = JSON.stringify(verdict);
    const key = text.length < 100 ? text : hashOf(text);
    if (!results.has(key)) results.set(key, scoreStage(stage, verdict, voided));
    return results.get(key)!;
  };
}

function isDecidedByClock({ id, checks }: StageResult, { overrides }: Exceptions): boolean {
  return (
    checks.some(({ failure }) => failure?.kind === 'timeout') && !overrides.some(({ stage }) => stage === id)
  );
}

/** Gives everyone one status. Only `graded` has a score, and that score is final. */
export function scoreStudents(
  people: readonly Person[],
  { stages, verdicts }: Verdicts,
  {
    policy,
    exceptions,
    marks,
    interviews,
    slipDaysOf = (): number => 0,
    zeroDoubt,
    everyone = people,
  }: Scoring,
): { students: StudentResult[]; late: Late[] } {
  const scorers = stages.map((stage) => sharingScorer(stage, policy));
  const max = totalPoints(
    policy,
    stages.map(({ id, max: points }) => ({ id, points })),
  );
  const [isCharged, byHand] = [chargesLateness(policy), isListedByHand(policy, everyone)];
  const late: Late[] = [];

  const students = people.map((person): StudentResult => {
    const { id, name, status, submittedAt } = person;
    const own = exceptions?.get(id) ?? { overrides: [] };
    const { scores, comments = [], waiting }: Partial<StudentMarks> = marks?.get(id) ?? {};
    const notes = [...person.notes];
    const base = {
      id,
      ...(name !== undefined && { name }),
      score: null,
      max,
      ...(submittedAt && { submittedAt }),
      notes,
    };

    const delay = status === 'received' ? lateness(policy, own, person, byHand) : undefined;
    const days = delay?.days ?? 0;
    const slipLeft = isCharged && days > 0 ? slipDaysOf(person) : 0;
    const slipDays = Math.min(days, slipLeft ?? 0);
    const spent = slipDays > 0 ? ` ${counted(slipDays, 'slip day')} used, ${slipLeft! - slipDays} left.` : '';
    if (delay) notes.push({ ...delay.note, text: delay.note.text + spent });
    if (delay && delay.days !== 0) late.push({ id, days: delay.days, ...(slipDays > 0 && { slipDays }) });

    const results: StageResult[] = [];
    const isSet = own.overrides.some(setsWholeScore);
    if (status === 'received') {
      for (const index of stages.keys()) {
        const verdict = verdicts.get(id)![index];
        // The grader's own error may quote a hidden input.
        if ('error' in verdict) notes.push(note('grader', 'marker', `The grader failed on ${verdict.error}`));
        else results.push(scorers[index](verdict));
      }
      if (results.length < stages.length) return { ...base, status: 'grader-error', stages: [] };
    } else if (!isSet && !person.isInDoubt) {
      if (own.overrides.length > 0)
        notes.push(
          note(
            'override',
            'instructor',
            'An override was not used: with no graded work, only a whole score can be set.',
          ),
        );
      if (status !== 'missing' || !policy.zeroesMissing || !zeroDoubt) return { ...base, status, stages: [] };
      const doubt = zeroDoubt(person, own, isCharged ? (slipDaysOf(person) ?? policy.term!.slipDays) : 0);
      const zero = { kind: 'missing', points: 0, reason: ZERO_REASON } as const;
      if (doubt === undefined)
        return { ...base, status: 'graded', score: 0, adjustments: [zero], stages: [] };
      notes.push(note('missing', 'instructor', `No zero was given: ${doubt}`));
      return { ...base, status, stages: [] };
    }

    const { score, adjustments } = applyPolicy(
      policy,
      own,
      results,
      [...(scores?.values() ?? [])],
      max,
      days - slipDays,
      interviews?.get(id)?.outcome,
    );
    const rubric = policy.rubric.map(({ name, max }) => ({ name, score: scores?.get(name) ?? null, max }));
    const doubts: (WithheldKind | false | undefined)[] = [
      person.isInDoubt && 'group',
      results.some((result) => isDecidedByClock(result, own)) && 'clock',
      isCharged && delay?.doubt,
      slipLeft === undefined && 'slip-days',
      waiting,
      policy.interview && interviews?.has(id) && !interviews.get(id)!.outcome && 'interview',
    ];
    const kind = !isSet && doubts.find(Boolean);
    // Without a total, only an override of one stage still means anything.
    const shown = adjustments.filter(({ stage }) => !kind || stage);
    return {
      ...base,
      ...(kind
        ? { status: 'withheld', withheld: { kind, reason: WITHHELD[kind].reason } }
        : { status: 'graded', score }),
      ...(shown.length > 0 && { adjustments: shown }),
      ...(rubric.length > 0 && results.length > 0 && { rubric }),
      ...(comments.length > 0 && { comments }),
      stages: results,
    };
  });
  return { students, late };
}
