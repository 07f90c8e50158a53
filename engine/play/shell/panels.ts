import { type Engine, type EngineStage, stageOf } from '../engine.ts';
import type { CallDifference, GameFault } from '../worker/protocol.ts';
import { h } from './dom.ts';
import { WATCHDOG_MS } from './game-worker.ts';

function panel(kind: string, title: string, ...body: (Node | false | undefined)[]): HTMLElement {
  return h(
    'div',
    { class: 'tw-panel', 'data-kind': kind, role: 'alert' },
    h('p', { class: 'tw-panel-title' }, title),
    ...body,
  );
}

export function noticePanel(title: string, text: string): HTMLElement {
  return panel('notice', title, h('p', {}, text));
}

/** A title and an explanation for each kind of problem. */
function wording({ kind, function: name, detail }: GameFault): [string, string] {
  switch (kind) {
    case 'todo':
      return [`${name} is not written yet`, 'The game needs it to go on. Nothing is broken.'];
    case 'threw':
      return [`${name} threw an error`, detail];
    case 'syntax':
      return [`A syntax error stops ${name}`, detail];
    case 'missing':
      return [`${name} cannot be loaded`, `The cause: ${detail}.`];
    case 'bad-result':
      return [`${name} returned something that the game cannot use`, `Its ${detail}.`];
    case 'changed-argument':
      return [`${name} changes its argument`, 'Make a copy, and change the copy (rule 0.1).'];
    case 'math-random':
      return [
        `${name} uses Math.random`,
        'Take chance from the random argument, so that a game can be repeated (rule 0.3).',
      ];
    case 'endless-loop':
      return [
        `${name} seems to loop for ever`,
        `It was stopped after ${WATCHDOG_MS / 1000} seconds. Look for a loop whose condition never becomes false, there or in a function that it calls. If a check meets the same loop, it names the line.`,
      ];
  }
}

function nextStep(stage: EngineStage): HTMLElement {
  const command = `npx tilework ${stage.progress === 'unopened' ? 'next' : 'check'} ${stage.number}`;
  return h(
    'div',
    { class: 'tw-next' },
    h(
      'p',
      {},
      h('strong', {}, `Stage ${stage.number}: ${stage.title}`),
      ', in ',
      h('code', {}, `engine/work/${stage.file}`),
      '. Next, run',
    ),
    h('pre', {}, command),
    h('p', {}, 'The game starts again when you save.'),
  );
}

export function problemPanel(engine: Engine, problem: GameFault): HTMLElement {
  const { place } = problem;
  const [title, text] = wording(problem);
  // The line at fault may be in an earlier stage than the function that the game called.
  const atLine = engine.stages.find(({ file }) => file === place?.file);
  const ofFunction = stageOf(engine, problem.function);
  const stage = problem.kind === 'todo' ? (ofFunction ?? atLine) : (atLine ?? ofFunction);
  const line = place && engine.sources[place.file]?.split('\n')[place.line - 1]?.trim().slice(0, 200);
  const quote = place && h('pre', {}, h('b', {}, `${place.file}, line ${place.line}`), `\n${line ?? ''}`);
  const debugging =
    problem.kind === 'endless-loop' &&
    h(
      'p',
      {},
      'Debug, below, has the last board as text. To rest at a breakpoint, turn off "Stop endless loops" there.',
    );
  return panel(problem.kind, title, h('p', {}, text), quote, stage && nextStep(stage), debugging);
}

export function differencePanel(engine: Engine, difference: CallDifference, moves: number): HTMLElement {
  const stage = stageOf(engine, difference.function);
  const column = (title: string, text: string): HTMLElement => h('pre', {}, h('b', {}, title), `\n${text}`);
  return panel(
    'difference',
    `${difference.function} differs ${moves === 0 ? 'before your first move' : `at move ${moves}`}`,
    h('p', {}, `The ${difference.summary}`),
    h(
      'div',
      { class: 'tw-columns' },
      column('It was given', difference.given),
      column('Yours returned', difference.yours),
      column('The reference returned', difference.reference),
    ),
    stage && nextStep(stage),
  );
}
