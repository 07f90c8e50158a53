// Proofs that a stage's points are fair: no work earns nothing, and ordinary play tells right code from wrong.
import { RANDOM } from '../../core/checks/declare/checks.ts';
import { isMatcher } from '../../core/checks/declare/expected.ts';
import { passes } from '../../core/checks/judge.ts';
import { isPlain, judgedBy, type Play } from '../../core/checks/suite.ts';
import { doesNothing } from '../../core/credit/doing-nothing.ts';
import { type CheckResult, checksOf, scoreStage } from '../../core/score.ts';
import { compileAnswer, probeAnswer, type Proof, rightAnswers, type Subject } from './subject.ts';
import { nativeRunnerOf, verdictOf } from './wrong-answer.ts';

/** Function bodies that do no work: an argument, a throw, or a constant, those that the checks expect included. */
function lazyBodies({ grader }: Subject, fn: string): string[] {
  const checks = grader.suite.checks.filter(({ check }) => check.fn === fn);
  if (fn in grader.suite.drivers) return ['return'];
  const expected = checks.map(({ cases }) => cases[0].expected).filter((value) => !isMatcher(value));
  const constants = [null, true, false, 0, '', [], ...expected].map((value) => JSON.stringify(value));
  const results = [...constants, ...grader.pack.parameters[fn].map((_, index) => `args[${index}]`)];
  return ['throw new RangeError()', ...new Set(results.map((result) => `return ${result}`))];
}

/** Grades each lazy body of each function after `lookUp`, and words the first in which a check `isWrong`. */
async function lazyProblems(
  subject: Subject,
  lookUp: { readonly table: string; readonly statement: string },
  isWrong: (check: CheckResult) => boolean,
): Promise<string[]> {
  const { info } = subject.pack;
  const bodies = subject.stage.tasks.map(
    (task) => [task.function, lazyBodies(subject, task.function)] as const,
  );
  const found = new Map<string, string>();
  for (let round = 0; bodies.some(([, options]) => round < options.length); round++) {
    const functions = bodies.map(
      ([fn, options]) =>
        `export function ${fn}(...args) { const fn = '${fn}'; ${lookUp.statement} ${options[round] ?? ''} }`,
    );
    const verdict = await verdictOf(subject, [lookUp.table, ...functions].join('\n'), { describes: false });
    const { checks } = scoreStage(info, verdict);
    for (const [fn, options] of bodies) {
      const ids = checksOf(info, checks, fn)
        .filter(isWrong)
        .map(({ id }) => id);
      if (ids.length > 0 && round < options.length && !found.has(fn))
        found.set(fn, `"${options[round]}" in ${fn} earns points for ${ids.join(', ')}`);
    }
  }
  return [...found.values()];
}

export const lazyAnswersEarnNothing: Proof = async (subject) => {
  const found = await lazyProblems(subject, { table: '', statement: '' }, ({ score }) => score > 0);
  return found.map((text) => `tests/: doing nothing must earn nothing, but ${text}. Add contrasting cases.`);
};

/** An answer that looks the visible cases up, and otherwise does nothing, earns nothing for a check that it fails. */
export const tablesEarnNoCredit: Proof = async (subject) => {
  const { pack, grader } = subject;
  if (Object.keys(grader.suite.drivers).length > 0) return [];
  const reference = nativeRunnerOf(subject, pack.reference!);
  const calls = grader.suite.checks.flatMap(({ hidden, cases }) =>
    hidden ? [] : cases.map(({ call }) => call),
  );
  const results = Object.fromEntries(calls.map((call) => [call.fn + call.args, reference.call(call)]));
  const lookUp = {
    table: `const table = ${JSON.stringify(results)};`,
    statement: `const seen = table[fn + JSON.stringify(args, (_, arg) => typeof arg === 'function' ? ${JSON.stringify(RANDOM)} : arg)];
      if (typeof seen === 'string') return JSON.parse(seen);
      if (seen) throw new RangeError();`,
  };
  const found = await lazyProblems(subject, lookUp, ({ passed, score }) => !passed && score > 0);
  return found.map(
    (text) => `tests/inputs.ts: after a table of the visible cases, ${text}. Vary its inputs more.`,
  );
};

/** A right answer is always right in ordinary play, or else the play would cost points for no fault. */
export const rightAnswersPlayRight: Proof = async (subject) => {
  const { stage, grader } = subject;
  const problems: string[] = [];
  for (const { path, source } of rightAnswers(stage)) {
    if ((await probeAnswer(subject, source)).failed.length > 0) continue;
    const runner = nativeRunnerOf(subject, await compileAnswer(stage, source));
    for (const [fn, { byRule }] of plays(subject)) {
      const isRight = (rule: string): boolean =>
        byRule[rule].every((each) =>
          grader.suite.checks
            .filter(({ check }) => check.fn === fn && check.rule === rule)
            .every(({ check }) => passes(judgedBy(check, each), runner.call(each.call))),
        );
      for (const rule of Object.keys(byRule).filter((each) => !isRight(each)))
        problems.push(
          `tests/inputs.ts: ${path} is wrong in the play of ${fn}, rule ${rule}. Make its inputs legal.`,
        );
    }
  }
  return problems;
};

/** Each rule has play to measure on, and doing nothing is not right in all of a function's. */
export const playGivesCredit: Proof = (subject) => {
  const reference = nativeRunnerOf(subject, subject.pack.reference!);
  return plays(subject).flatMap(([fn, { byRule, typical }]) => {
    const isTrivial =
      !(fn in subject.grader.suite.drivers) && doesNothing(typical, (call) => reference.call(call));
    const declared = subject.grader.suite.checks.filter((each) => each.check.fn === fn && !isPlain(each));
    return [...new Set(declared.map(({ check }) => check.rule))]
      .filter((rule) => isTrivial || byRule[rule].length === 0)
      .map(
        (rule) =>
          `tests/inputs.ts: a failed check of ${fn}, rule ${rule}, can earn no part of its points. Give it varied inputs that are not visible cases.`,
      );
  });
};

function plays({ stage, grader: { suite } }: Subject): (readonly [string, Play])[] {
  return stage.tasks
    .filter((task) => !suite.drivers[task.function]?.explainsItself)
    .map((task) => [task.function, suite.playOf(task.function)] as const);
}
