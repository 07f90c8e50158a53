import type { StageInfo, StageVerdict } from '../../core/checks/verdict.ts';
import { scoreStage, type StageResult, sumPoints } from '../../core/score.ts';
import { hashOf } from '../../support/hash.ts';
import type { Person } from '../people.ts';
import { applyPolicy, lateness } from '../policy/apply.ts';
import type { Policy } from '../policy/policy.ts';
import { type Terms, weigh } from '../policy/terms.ts';
import type { Results, StudentResult } from './results.ts';

/** What the grader found: for each id, a verdict or a fault of its own for each stage. */
export type Verdicts = {
  readonly stages: readonly StageInfo[];
  readonly verdicts: ReadonlyMap<string, readonly (StageVerdict | { readonly error: string })[]>;
};

export const FAULT_NOTE = 'The grader failed on';

function faultNote({ id }: StageInfo, error: string): string {
  return `${FAULT_NOTE} ${error.startsWith(id) ? error : `${id}: ${error}`}`;
}

/** Most of a class passes a stage, or fails it in the same way, so equal verdicts share one result. */
function sharingScorer(stage: StageInfo): (verdict: StageVerdict) => StageResult {
  const results = new Map<string, StageResult>();
  return (verdict) => {
    const text = JSON.stringify(verdict);
    const key = text.length < 100 ? text : hashOf(text);
    if (!results.has(key)) results.set(key, scoreStage(stage, verdict));
    return results.get(key)!;
  };
}

/** Gives everyone exactly one status, and a score where there is ground for one. */
export function scoreStudents(
  people: readonly Person[],
  { stages, verdicts }: Verdicts,
  policy: Policy,
  allTerms: ReadonlyMap<string, Terms>,
): Required<Pick<Results, 'students' | 'late'>> {
  const scorers = stages.map(sharingScorer);
  const max = sumPoints(stages.map((stage) => weigh(policy, stage.id, stage.max)));
  const late: { id: string; days: number | null }[] = [];

  const students = people.map((person): StudentResult => {
    const who = { id: person.id, ...(person.name !== undefined && { name: person.name }) };
    const terms = allTerms.get(person.id) ?? { overrides: [] };
    const delay = lateness(policy, terms, person);
    const notes = [...person.notes, ...(delay ? [delay.note] : [])];
    if (delay && delay.days !== 0) late.push({ id: person.id, days: delay.days });
    const ungraded = (status: StudentResult['status']): StudentResult => ({
      ...who,
      status,
      score: null,
      max,
      notes,
      stages: [],
    });

    const results: StageResult[] = [];
    if (person.status === 'received') {
      for (const [index, stage] of stages.entries()) {
        const verdict = verdicts.get(person.id)?.[index] ?? { error: 'it gave no verdict' };
        if ('error' in verdict) notes.push(faultNote(stage, verdict.error));
        else results.push(scorers[index](verdict));
      }
      if (results.length < stages.length) return ungraded('grader-error');
    } else if (!terms.overrides.some(({ stage, score }) => stage === undefined && score !== undefined)) {
      if (terms.overrides.length > 0)
        notes.push('An override was not used: with no graded work, only a whole score can be set.');
      return ungraded(person.status);
    }
    const { score, adjustments } = applyPolicy(policy, terms, results, max, delay?.days ?? 0);
    return {
      ...who,
      status: 'graded',
      score,
      max,
      ...(adjustments.length > 0 && { adjustments }),
      notes,
      stages: results,
    };
  });
  return { students, late };
}
