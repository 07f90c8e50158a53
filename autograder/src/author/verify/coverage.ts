import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { allStages, stagesBefore } from '@tilework/engine/assembly/course';
import { isPlain, type StageModules } from '../../core/checks/suite.ts';
import { evaluate } from '../../core/evaluate.ts';
import { testFilesOf } from '../../course/plain-tests/read.ts';
import { ownRules } from '../../course/rules.ts';
import { readPackageFile } from '../package-file.ts';
import type { Proof } from './subject.ts';

const HINTS_A_TASK = 3;

function repeated(items: readonly string[]): string[] {
  return [...new Set(items.filter((item, index) => items.indexOf(item) !== index))];
}

/** Every check cites a rule that the lesson states, and every rule has a plain test, or a visible and a hidden check. */
export const rulesAndChecksAgree: Proof = ({ stage, grader }) => {
  const { checks, rules } = grader.pack.info;
  const own = Object.keys(ownRules(stage));
  const tested = grader.suite.checks.filter(isPlain).map(({ check }) => check.rule);
  const unchecked = (hidden: boolean, file: string): string[] =>
    own
      .filter((rule) => !tested.includes(rule))
      .filter((rule) => !checks.some((check) => check.rule === rule && check.hidden === hidden))
      .map((rule) => `tests/${file}: rule ${rule} has no check. Add one.`);
  return [
    ...(own.length === 0
      ? [
          `README.md states no rule. Write each as "- **${stage.number.replace(/^0(?=\d)/, '').replace('lab', 'L')}.1** …".`,
        ]
      : []),
    ...checks
      .filter(({ rule }) => own.length > 0 && !Object.hasOwn(rules, rule))
      .map(({ id, rule }) => `README.md does not state rule ${rule}, which check ${id} cites.`),
    ...unchecked(false, 'visible.ts'),
    ...unchecked(true, 'hidden.ts'),
    ...repeated(checks.map(({ id }) => id)).map((id) => `tests/: two checks have the id ${id}. Rename one.`),
  ];
};

/** Visible checks must run where there is no reference, and a failure must have inputs to shrink with. */
export const checksAreComplete: Proof = ({ grader }) => {
  const { suite } = grader;
  const notData = suite.checks.filter(
    ({ check, hidden }) =>
      !hidden && !(check.fn in suite.drivers) && check.cases.some(({ expected }) => expected === undefined),
  );
  const notStorable = suite.checks.filter(
    ({ check, hidden, cases }) =>
      !hidden &&
      JSON.stringify(cases.slice(check.cases.length).map(({ expected }) => expected)).includes(
        '"$matcher":"judged"',
      ),
  );
  const bare = suite.checks
    .filter((each) => !isPlain(each))
    .filter(
      ({ check }) =>
        !suite.drivers[check.fn]?.explainsItself && suite.inputsFor(check.fn, check.rule).length === 0,
    );
  return [
    ...notData.map(
      ({ check }) =>
        `tests/visible.ts: check ${check.id} must state the expected value of each written case.`,
    ),
    ...notStorable.map(
      ({ check }) =>
        `tests/visible.ts: check ${check.id} cannot have generated cases, because a handout cannot store a judged value. Write them out.`,
    ),
    ...new Set(
      bare.map(({ check }) => `tests/inputs.ts: add an input for ${check.fn} and rule ${check.rule}.`),
    ),
  ];
};

export const plainTestsCount: Proof = ({ stage, pack }) =>
  testFilesOf(stage).flatMap(({ path, counts }) => {
    if (!counts)
      return [
        `${path} does not count in the grade. If it should, import "@tilework/engine/${stage.name}" in it.`,
      ];
    const { skipped } = pack.tests!.files.find((file) => file.path === path)!;
    return skipped.map(
      (title) => `${path}: the test "${title}" is skipped, so it does not count in the grade.`,
    );
  });

export const manifestFitsTheCode: Proof = ({ kit, stage, grader }) => {
  const { pack } = grader;
  const tasks = stage.tasks.map((task) => task.function);
  const { driver, reference = {} } = evaluate<StageModules>(pack.checks);
  const exported = Object.keys(driver?.drivers ?? reference);
  const imported = Object.values(pack.reference?.imports ?? {});
  const earlier = stagesBefore(kit, stage);
  const later = allStages(kit).filter((each) => !earlier.includes(each) && imported.includes(each.name));
  const isChecked = (fn: string, hidden: boolean): boolean =>
    pack.info.checks.some((check) => check.function === fn && check.hidden === hidden);
  const same = (a: readonly string[], b: readonly string[]): boolean =>
    a.toSorted().join() === b.toSorted().join();
  const packaged =
    existsSync(join(stage.dir, 'package.json')) && existsSync(join(stage.dir, 'tests', 'checks.test.ts'));
  return [
    ...(same(tasks, exported)
      ? []
      : [
          `stage.json: list one task for each ${driver ? 'driver' : 'export of the reference'}: ${exported.join(', ')}.`,
        ]),
    ...later.map(({ id }) => `solution/${stage.file} imports ${id}, which is not an earlier stage.`),
    ...stage.tasks
      .filter(({ hints }) => hints.length !== HINTS_A_TASK)
      .map(
        (task) => `stage.json: give ${task.function} ${HINTS_A_TASK} hints, each telling more than the last.`,
      ),
    ...tasks
      .filter((fn) => !isChecked(fn, false) || !isChecked(fn, true))
      .map((fn) => `tests/: ${fn} needs a visible check and a hidden one.`),
    ...(packaged ? [] : ['package.json or tests/checks.test.ts is missing. Copy it from another stage.']),
  ];
};

export const packageNamesItsStage: Proof = ({ stage }) => {
  if (!existsSync(join(stage.dir, 'package.json'))) return [];
  const { scripts } = readPackageFile(join(stage.dir, 'package.json'));
  const verified = /--stage (\w+)/.exec(scripts?.verify ?? '')?.[1] ?? stage.number;
  return verified === stage.number || Number(verified) === Number(stage.number)
    ? []
    : [`package.json: its verify script names stage ${verified}. Change that to ${stage.number}.`];
};
