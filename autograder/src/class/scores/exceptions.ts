import { InputError } from '@tilework/engine/assembly/input';
import type { Stage } from '@tilework/engine/assembly/stage';
import { sumPoints } from '../../core/score.ts';
import { someOf } from '../../core/words.ts';
import { type Person, personFinder, toldApart } from '../match/people.ts';
import { momentOf } from '../match/times.ts';
import { chargesLateness } from '../../policy/in-force.ts';
import type { About, Extension, Override, Policy } from '../../policy/policy.ts';

/** What the policy says of one student alone. */
export type Exceptions = { extension?: Extension; readonly overrides: Override[] };

export function setsWholeScore({ stage, score }: Override): boolean {
  return stage === undefined && score !== undefined;
}

export function weigh({ weights }: Partial<Pick<Policy, 'weights'>>, stage: string, points: number): number {
  return points * (weights?.[stage] ?? 1);
}

/** The weighted stages and the rubric together. */
export function totalPoints(policy: Policy, stages: readonly Pick<Stage, 'id' | 'points'>[]): number {
  const weighted = stages.map(({ id, points }) => weigh(policy, id, points));
  return sumPoints([...weighted, ...policy.rubric.map(({ max }) => max)]);
}

function checkPoints(policy: Policy, stages: readonly Stage[]): void {
  const total = totalPoints(policy, stages);
  for (const { where, stage, score = 0 } of policy.overrides) {
    const max = stage === undefined ? total : stages.find(({ id }) => id === stage)?.points;
    if (max === undefined || score <= max) continue;
    const whose = stage ?? 'the stages being graded';
    throw new InputError(
      `${where}: the score ${score} is more than the ${max} points of ${whose}. Lower it, or grade more stages.`,
    );
  }
}

/** Additions add up. Any other two overrides of one kind contradict each other. */
function clash(a: Override, b: Override): boolean {
  if (a.daysLate !== undefined && b.daysLate !== undefined) return true;
  return a.score !== undefined && b.score !== undefined && a.stage === b.stage;
}

/** The student whom an entry of the policy is for. Unless one is `required`, there may be none. */
export function namedStudent(
  { student, where }: About,
  find: ReturnType<typeof personFinder>,
  people: readonly Person[],
  required: boolean,
): Person | undefined {
  const found = find([{ id: student }]);
  if (found.length > 1)
    throw new InputError(
      `${where}: "${student}" fits ${someOf(toldApart(found, student))}. Use one of these ids.`,
    );
  if (found.length > 0 || !required) return found.at(0);
  const examples = someOf(
    people.map(({ id }) => id),
    3,
  );
  throw new InputError(
    `${where}: nobody here has the id "${student}". Ids look like ${examples}. Fix the id, or add --roster if they handed in nothing.`,
  );
}

/**
 * Finds the student that each extension and override is for. With `strict`, an entry for nobody is an error, since
 * the student who was meant would get a wrong score. Otherwise it is passed over.
 */
export function assignExceptions(
  policy: Policy,
  people: readonly Person[],
  stages: readonly Stage[],
  strict: boolean,
): { exceptions: Map<string, Exceptions>; warnings: string[] } {
  checkPoints(policy, stages);
  const find = personFinder(people);
  const exceptions = new Map<string, Exceptions>();
  const warnings: string[] = [];

  function exceptionsFor(entry: About, required: boolean): Exceptions {
    const id = namedStudent(entry, find, people, required)?.id;
    if (id === undefined) {
      if (strict)
        warnings.push(
          `${entry.where}: nobody here has the id "${entry.student}", so this entry was not used.`,
        );
      return { overrides: [] };
    }
    if (!exceptions.has(id)) exceptions.set(id, { overrides: [] });
    return exceptions.get(id)!;
  }
  const mayNeedExtension = ({ status, submittedAt, markedLate }: Person): boolean =>
    (status === 'missing' && policy.zeroesMissing === true) ||
    (chargesLateness(policy) &&
      (markedLate === true || momentOf(submittedAt, policy) > policy.due!.toMillis()));
  const twice = ({ where, student }: Extension | Override, what: string): InputError =>
    new InputError(`${where}: ${student} has such an ${what} already. Keep one of the two.`);

  for (const extension of policy.extensions) {
    const own = exceptionsFor(extension, strict && people.some(mayNeedExtension));
    if (own.extension) throw twice(extension, 'extension');
    own.extension = extension;
  }
  for (const override of policy.overrides) {
    const own = exceptionsFor(override, strict);
    if (own.overrides.some((earlier) => clash(earlier, override))) throw twice(override, 'override');
    own.overrides.push(override);
    const { where, stage, daysLate } = override;
    if (stage !== undefined && !stages.some(({ id }) => id === stage))
      warnings.push(`${where}: ${stage} is not being graded, so this override was not used.`);
    if (own.extension && daysLate) {
      warnings.push(
        `${where}: daysLate is charged in full, so the extension at ${own.extension.where} was not used. ` +
          'Count daysLate from the extended date.',
      );
    }
  }
  return { exceptions, warnings };
}
