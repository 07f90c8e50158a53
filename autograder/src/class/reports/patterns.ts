import type { Failure } from '../../core/checks/failure.ts';
import type { StageInfo } from '../../core/checks/verdict.ts';
import type { CheckResult } from '../../core/score.ts';
import type { StudentResult } from '../gradebook/results.ts';
import type { ClassData, Group, RuleRate } from './class-data.ts';
import { breaksFile } from './feedback.ts';
import type { Packer } from './packer.ts';
import { compareRules } from './words.ts';

type FailureInStage = CheckResult & { readonly failure: Failure };

function distinct(items: readonly string[]): string[] {
  return [...new Set(items)];
}

/** Work that was never begun is no way of failing, and would crowd out those that are. */
function isAttempt(check: CheckResult): check is FailureInStage {
  return check.failure !== undefined && !['todo', 'missing-file'].includes(check.failure.kind);
}

function ruleRates(students: readonly StudentResult[], { id: stage, checks }: StageInfo): RuleRate[] {
  const rules = distinct(checks.map(({ rule }) => rule)).sort(compareRules);
  const rates = rules.map((rule): RuleRate => ({ stage, rule, members: [], attempted: [] }));
  students.forEach((student, row) => {
    const failed =
      student.stages.find(({ id }) => id === stage)?.checks.filter(({ passed }) => !passed) ?? [];
    for (const { rule, members, attempted } of rates) {
      const own = failed.filter((check) => check.rule === rule);
      if (own.length > 0) members.push(row);
      if (own.some(isAttempt)) attempted.push(row);
    }
  });
  return rates;
}

/** Splits a stage's failed checks by `keyOf`, and leaves out those with no key. */
function split(
  checks: readonly FailureInStage[],
  keyOf: (failure: Failure) => string | undefined,
): FailureInStage[][] {
  const keys = distinct(checks.flatMap(({ failure }) => keyOf(failure) ?? []));
  return keys.map((key) => checks.filter(({ failure }) => keyOf(failure) === key));
}

/** Equal for two functions that fail the same checks in the same manner, with the same first wrong result. */
function behaviour(checks: readonly FailureInStage[]): string {
  const { kind, example } = checks[0].failure;
  const result = kind === 'wrong-result' && [example?.given, example?.actual];
  return JSON.stringify([checks.map(({ id, failure }) => [id, failure.kind, failure.cause?.id]), result]);
}

/** One bug often breaks several functions of a stage. Groups of the very same students are then one group. */
function merged(groups: Iterable<Group>): Group[] {
  const byMembers = new Map<string, Group>();
  for (const group of groups) {
    const key = `${group.stage} ${group.members.join()}`;
    const first = byMembers.get(key) ?? group;
    byMembers.set(key, {
      ...(first.cause || !group.cause ? first : group),
      functions: distinct([...first.functions, ...group.functions]),
      rules: distinct([...first.rules, ...group.rules]),
    });
  }
  return [...byMembers.values()];
}

function commonestFirst(a: Group, b: Group): number {
  return b.members.length - a.members.length || a.stage.localeCompare(b.stage);
}

/** What a class has in common: the rules that it fails, its known mistakes, and students who fail alike. */
export function findPatterns(
  students: readonly StudentResult[],
  stages: readonly StageInfo[],
  packer: Packer,
): Pick<ClassData, 'rules' | 'mistakes' | 'groups'> {
  const mistakes = new Map<string, Group>();
  const groups = new Map<string, Group>();

  function newGroup(stage: string, checks: readonly FailureInStage[]): Group {
    const { failure } = checks.find((check) => check.failure.cause) ?? checks[0];
    return {
      stage,
      functions: distinct(checks.map((check) => check.failure.function)),
      rules: distinct(checks.map((check) => check.failure.rule)),
      // Every wrong result has the same summary, so only its detail tells one group from the next.
      summary:
        failure.kind === 'wrong-result' && failure.detail
          ? `For example, ${failure.detail}`
          : failure.summary,
      cause: failure.cause,
      sample: packer.add('samples', failure),
      members: [],
    };
  }

  students.forEach((student, row) => {
    for (const { id: stage, checks } of student.stages) {
      const failed = checks.filter(isAttempt);
      const join = (among: Map<string, Group>, key: string, own: readonly FailureInStage[]): void => {
        const group = among.get(`${stage} ${key}`) ?? newGroup(stage, own);
        group.members.push(row);
        among.set(`${stage} ${key}`, group);
      };
      for (const own of split(failed, ({ cause }) => cause?.id))
        join(mistakes, own[0].failure.cause!.id, own);
      // A function that calls a mistaken one fails too, with no cause of its own. That is no new way of failing.
      const explained = failed.filter(({ failure }) => failure.cause !== undefined);
      const faults = split(explained.length > 0 ? explained : failed, (failure) =>
        breaksFile(failure) ? '' : failure.function,
      );
      for (const own of faults) join(groups, behaviour(own), own);
    }
  });

  return {
    rules: stages.flatMap((stage) => ruleRates(students, stage)),
    mistakes: [...mistakes.values()].sort(commonestFirst),
    groups: merged(groups.values())
      .filter(({ members }) => members.length > 1)
      .sort((a, b) => Number(a.cause !== undefined) - Number(b.cause !== undefined) || commonestFirst(a, b)),
  };
}
