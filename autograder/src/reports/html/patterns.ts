import type { Failure } from '../../checks/failure.ts';
import type { StageInfo } from '../../checks/verdict.ts';
import type { CheckResult, StudentResult } from '../../gradebook/results.ts';
import type { ClassData, Group, RuleRate } from './class-data.ts';
import { breaksFile } from './feedback.ts';
import type { Packer } from './packer.ts';
import { byRuleNumber } from './words.ts';

type Failed = CheckResult & { readonly failure: Failure };

function ruleRates(students: readonly StudentResult[], { id: stage, checks }: StageInfo): RuleRate[] {
  const failing = new Map(checks.map(({ rule }) => [rule, new Set<number>()]));
  students.forEach((student, row) => {
    for (const check of student.stages.find(({ id }) => id === stage)?.checks ?? []) {
      if (!check.passed) failing.get(check.rule)?.add(row);
    }
  });
  return [...failing].map(([rule, rows]) => ({ stage, rule, members: [...rows] })).sort(byRuleNumber);
}

/** Work that was never begun shows in the pass rates. It is no way of failing, and would crowd out those that are. */
function isAttempt(check: CheckResult): check is Failed {
  return check.failure !== undefined && !['todo', 'missing-file'].includes(check.failure.kind);
}

/** Splits a stage's failed checks by `keyOf`, and leaves out those with no key. */
function split(checks: readonly Failed[], keyOf: (failure: Failure) => string | undefined): Failed[][] {
  const keys = new Set(checks.flatMap(({ failure }) => keyOf(failure) ?? []));
  return [...keys].map((key) => checks.filter(({ failure }) => keyOf(failure) === key));
}

/** Equal for two functions that fail the same checks in the same manner, with the same first wrong result. */
function behaviour(checks: readonly Failed[]): string {
  const { kind, example } = checks[0].failure;
  const result = kind === 'wrong-result' && [example?.given, example?.actual];
  return JSON.stringify([checks.map(({ id, failure }) => [id, failure.kind, failure.cause?.id]), result]);
}

function commonestFirst(groups: Map<string, Group>): Group[] {
  return [...groups.values()].sort(
    (a, b) => b.members.length - a.members.length || a.stage.localeCompare(b.stage),
  );
}

/** What a class has in common: the rules that it fails, its known mistakes, and students who fail alike. */
export function findPatterns(
  students: readonly StudentResult[],
  stages: readonly StageInfo[],
  packer: Packer,
): Pick<ClassData, 'rules' | 'mistakes' | 'groups'> {
  const mistakes = new Map<string, Group>();
  const groups = new Map<string, Group>();

  function newGroup(stage: string, checks: readonly Failed[]): Group {
    const { failure } = checks.find((check) => check.failure.cause) ?? checks[0];
    const { function: name, summary, cause } = failure;
    const rules = [...new Set(checks.map((check) => check.failure.rule))];
    return {
      stage,
      function: name,
      summary,
      cause,
      rules,
      sample: packer.add('samples', failure),
      members: [],
    };
  }

  students.forEach((student, row) => {
    for (const { id: stage, checks } of student.stages) {
      const failed = checks.filter(isAttempt);
      const join = (among: Map<string, Group>, key: string, own: readonly Failed[]): void => {
        const group = among.get(`${stage} ${key}`) ?? newGroup(stage, own);
        group.members.push(row);
        among.set(`${stage} ${key}`, group);
      };
      for (const own of split(failed, ({ cause }) => cause?.id))
        join(mistakes, own[0].failure.cause!.id, own);
      const faults = split(failed, (failure) => (breaksFile(failure) ? '' : failure.function));
      for (const own of faults) join(groups, behaviour(own), own);
    }
  });

  return {
    rules: stages.flatMap((stage) => ruleRates(students, stage)),
    mistakes: commonestFirst(mistakes),
    groups: commonestFirst(groups).filter(({ members }) => members.length > 1),
  };
}
