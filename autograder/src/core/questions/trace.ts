// A `trace` question: what one of the student's variables holds at one moment of a small call.
import type { Random } from '@tilework/engine';
import { reach } from '@tilework/engine/assembly/program';
import { RANDOM } from '../checks/declare/checks.ts';
import { expectsThrow } from '../checks/declare/expected.ts';
import { passes } from '../checks/judge.ts';
import type { Call, Outcome } from '../checks/runner.ts';
import { canonical } from '../checks/values.ts';
import { ValueDrawer } from '../failures/value-drawer.ts';
import { groupBy } from '../groups.ts';
import type { TracePoint } from '../tracing/instrument.ts';
import type { Recording } from '../tracing/tracer.ts';
import { type AnyNode, declaredBy, is, isFunction, isIdentifier, isLoop, lineOf } from '../tree.ts';
import { inRandomOrder } from './chance.ts';
import type { Posed, TraceQuestion } from './question.ts';
import type { Subject } from './subject.ts';

/** The question, with its call and the number of its step among the call's, for the stepper. */
export type Traced = { readonly posed: Posed<TraceQuestion>; readonly call: Call; readonly step: number };

type Recorded = { outcome: Outcome; recording: Recording } | undefined;

type Moment = {
  readonly call: Call;
  readonly step: number;
  readonly site: TracePoint;
  readonly variable: string;
  readonly visit: number;
  readonly value: unknown;
  /** How much it takes to know the value, from 0 for a moment that is not worth a question. */
  readonly worth: number;
};

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const CALLS = 2;
const MOST_STEPS = 120;
/** What a person can follow in a minute or two: so many statements, on so many cells, to a value this short. */
const [MOST_STATEMENTS, MOST_CELLS, MOST_CHARACTERS] = [40, 20, 80];
/** Recording takes far more fuel than the call itself. */
const RECORDING_SIZE = 20_000;
const UNSHOWN = 'a parameter of code that is not shown';

/** How many visits of a step's line can be asked about, with no doubt about what counts as one. */
function clearVisits(site: TracePoint, sites: readonly TracePoint[]): number {
  const { tree, node, file } = site;
  const others = sites.filter(
    (each) => each.node !== node && each.file === file && lineOf(each.node) === lineOf(node),
  );
  if (isLoop(node) || others.some((each) => each.node.start < node.start)) return 0;
  const isRepeated = (each: TracePoint): boolean =>
    isLoop(each.node) || tree.statementOf(each.node) !== each.node;
  return others.some(isRepeated) ? 1 : ORDINALS.length;
}

/** How much a variable says about the student's own plan, by how it gets its values. */
function worthOf({ tree, node }: TracePoint, name: string, history: readonly string[]): number {
  const declared = tree.variableAt(node, name)!;
  const holder = tree.around(declared).find((each) => is(each, 'VariableDeclarator') || isFunction(each))!;
  const isCounter = is(holder, 'VariableDeclarator') && isLoop(tree.parentOf(tree.parentOf(holder)!));
  if (isCounter) return 0;
  // A helper's arguments were worked out by its caller. A callback's are the items of a list.
  if (!is(holder, 'VariableDeclarator'))
    return Number([...tree.functions().values()].includes(holder) && tree.parentOf(declared) === holder);
  const isWorkedOut = (each: AnyNode): boolean =>
    is(each, 'CallExpression', 'BinaryExpression', 'ConditionalExpression', 'LogicalExpression');
  const work = holder.init ? tree.inside(holder.init).filter(isWorkedOut).length : 0;
  const isConstant = tree.text(tree.parentOf(holder)!).startsWith('const') && !/^[[{]/.test(history.at(-1)!);
  return !isConstant && new Set(history).size > 1 ? 6 : Math.min(work, 3);
}

/** Every moment of a recorded call that could be asked about. `known` holds what the lesson alone would tell. */
function momentsOf(
  call: Call,
  { steps, values }: Recording,
  sites: readonly TracePoint[],
  known: string,
): Moment[] {
  const isStep = ({ tree, node }: TracePoint): boolean =>
    tree.statementOf(node) === node || is(tree.parentOf(node), 'ArrowFunctionExpression');
  const stepSites = sites.filter(isStep);
  const visits = new Map<number, number>();
  const histories = new Map<AnyNode | undefined, string[]>();
  let statements = 0;
  return steps.flatMap((each, step) => {
    const site = sites[each.site];
    const { tree, node, variables } = site;
    const isStatement = tree.statementOf(node) === node;
    const visit = (visits.get(each.site) ?? 0) + 1;
    visits.set(each.site, visit);
    if ((statements += Number(isStatement)) > MOST_STATEMENTS) return [];
    const isClear = visit <= ORDINALS.length && visit <= clearVisits(site, stepSites);
    return each.values.flatMap((index, at) => {
      const variable = variables[at];
      const [value] = JSON.parse(values[index]) as [unknown];
      const [json, declared] = [canonical(value), tree.variableAt(node, variable)];
      const history = [...(histories.get(declared) ?? []), json];
      histories.set(declared, history);
      const isFair = json.length <= MOST_CHARACTERS && !/"\$odd"|\.\d{3}/.test(json);
      const isTold = known.includes(`\n${json}\n`) || (typeof value === 'object' && known.includes(json));
      if (!isClear || !isFair || isTold) return [];
      const heading = 'test' in node && node.test ? node.test : node;
      const isUsedHere = tree.inside(heading).some((part) => isIdentifier(part, variable));
      // A value that can be guessed is worth little.
      const isPlain = typeof value === 'boolean' || !/[1-9]|true|[a-z]"[,}\]]|^"/.test(json);
      const shares =
        (isUsedHere ? 1 : 0.4) * (isPlain ? 0.2 : 1) * (isStatement ? 1 : 0.3) * (visit > 1 ? 1.5 : 1);
      return [{ call, step, site, variable, visit, value, worth: worthOf(site, variable, history) * shares }];
    });
  });
}

function pose(
  subject: Subject,
  { call, site, variable, visit, value }: Moment,
): Posed<TraceQuestion> | undefined {
  const { pack, suite } = subject.grader;
  const { told, args = [], draws } = subject.inputOf(call) ?? {};
  if (told === undefined) return undefined;
  const drawer = new ValueDrawer(suite.notations);
  const named = args
    .map((arg, at) => [pack.parameters[call.fn][at], arg] as const)
    .filter(([, arg]) => arg !== RANDOM);
  const given = named.flatMap(([name, arg]) => drawer.parts(name, arg));
  const key = { value: drawer.parts(variable, value) };
  const example = {
    args: Object.fromEntries(named),
    given,
    expected: [],
    actual: [],
    legend: [...drawer.legend],
  };
  const { file, node, tree } = site;
  const place = `line ${lineOf(node)}${subject.needed.size > 1 ? ` of ${file}` : ''}`;
  const what = tree.statementOf(node) === node ? place : `the callback on ${place}`;
  const text = `Your \`${call.fn}\` is called with this input.${told} What does \`${variable}\` hold just before ${what} runs for the **${ORDINALS[visit - 1]}** time?`;
  const asked = {
    ...subject.about,
    file,
    text,
    args,
    draws,
    line: lineOf(node),
    variable,
    visit,
    answer: value,
  };
  return {
    question: { kind: 'trace', ...asked },
    code: subject.excerpts(),
    call: { function: call.fn, example },
    key,
  };
}

/** Records the first steps of a call, without those that ran while the files were loaded. `then` the call may be stopped. */
export async function recorder(
  subject: Subject,
  count: number,
  then: 'stop' | 'finish',
): Promise<{ sites: TracePoint[]; record: (call: Call) => Recorded }> {
  const { program, sites } = await subject.code.instrumented();
  const run = (call: Call, first: number, limit: number): Recorded =>
    subject.runnerOf(program).record({ ...call, size: RECORDING_SIZE }, { windows: [[first, count]], limit });
  let loading: number | undefined;
  return {
    sites,
    record(call) {
      loading ??= run({ ...call, fn: 'no such function' }, Infinity, RECORDING_SIZE)?.recording.total ?? 0;
      return run(call, loading, then === 'stop' ? loading + count : RECORDING_SIZE);
    },
  };
}

/** Whether `random`, under any name, is passed to code that a question does not show. Its draws cannot be followed there. */
function handsOnRandom({ code, needed, fn }: Subject, call: Call): boolean {
  const own = new Map(code.files.flatMap(({ tree }) => [...(tree?.functions() ?? [])]));
  const nameAt = (callee: string, index: number): string[] => {
    const node = own.get(callee);
    return node && isFunction(node) ? declaredBy(node.params[index]).map(({ name }) => name) : [UNSHOWN];
  };
  const calls = code.files.flatMap(({ module, tree }) =>
    (needed.get(module.file) ?? [])
      .flatMap((statement) => tree!.inside(statement))
      .flatMap((node) =>
        is(node, 'CallExpression') ? [{ callee: tree!.text(node.callee), args: node.arguments }] : [],
      ),
  );
  const passedAs = (name: string): string[] =>
    calls.flatMap(({ callee, args }) =>
      args.flatMap((arg, at) => (isIdentifier(arg, name) ? nameAt(callee, at) : [])),
    );
  const [first = UNSHOWN] = nameAt(fn, (JSON.parse(call.args) as unknown[]).indexOf(RANDOM));
  return reach(first, passedAs).includes(UNSHOWN);
}

export async function askTrace(subject: Subject, random: Random): Promise<Traced | undefined> {
  if (subject.isLab) return undefined;
  const cellsIn = (args: string): number => args.match(/(?<=[[,])(-?\d+|null|true|false|\{)/g)?.length ?? 0;
  const cases = subject
    .cases()
    .filter(({ call, expected }) => cellsIn(call.args) <= MOST_CELLS && !expectsThrow(expected));
  const { sites, record } = await recorder(subject, MOST_STEPS, 'stop');
  return subject.grader.sandbox.guard(() => {
    const moments: Moment[] = [];
    // The very smallest inputs leave nothing to work out.
    const ordered = inRandomOrder(cases, random, ({ call }) => Math.min(cellsIn(call.args), 6) ** 2);
    for (const [tries, testCase] of ordered.slice(0, 3 * CALLS).entries()) {
      if (tries >= CALLS && moments.some(({ worth }) => worth >= 2)) break;
      const { call } = testCase;
      const result = subject.runnerOf(subject.code.program).call(call);
      if (typeof result !== 'string' || !passes(testCase, result)) continue;
      const told = subject.inputOf(call)?.told;
      if (told === undefined || (told !== '' && handsOnRandom(subject, call))) continue;
      const recording = record(call)?.recording;
      if (recording === undefined) continue;
      const known = [...(JSON.parse(call.args) as unknown[]), JSON.parse(result) as unknown].map(canonical);
      moments.push(...momentsOf(call, recording, sites, `\n${known.join('\n')}\n`));
    }
    const best = Math.max(1, ...moments.map(({ worth }) => worth));
    const good = moments.filter(({ worth }) => worth >= Math.max(1, best / 2));
    const byVariable = groupBy(
      inRandomOrder(good, random, ({ worth }) => worth),
      ({ variable }) => variable,
    );
    for (const [moment] of inRandomOrder(byVariable, random, ([{ worth }]) => worth)) {
      const posed = pose(subject, moment);
      if (posed) return { posed, call: moment.call, step: moment.step };
    }
    return undefined;
  });
}
