import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInContext } from 'node:vm';
import { assemble, namedAssembly } from '@tilework/engine/kit/assembly/assemble';
import { readText } from '@tilework/engine/kit/assembly/files';
import { wrap } from '@tilework/engine/kit/assembly/link';
import type { Module } from '@tilework/engine/kit/assembly/program';
import type { Kit, Stage } from '@tilework/engine/kit/assembly/stages';
import type { Failure } from '../../checks/failure.ts';
import { passes } from '../../checks/judge.ts';
import type { Call, Runner } from '../../checks/runner.ts';
import { Suite, takesRandom, type Trial } from '../../checks/suite.ts';
import { evaluate } from '../../grading/bundle.ts';
import { buildPack } from '../../grading/pack.ts';
import { type Evaluate, NativeRunner } from '../../sandbox/native.ts';
import { withWatchdog } from '../../sandbox/watchdog.ts';
import { withOwn } from '../checker.ts';
import { SHOULD_STOP, withStops } from './stops.ts';

const SEEDS_TRIED = 300;
const SEARCH_MS = 1000;

/** A failing call, ready to be made. `run` says whether it reached any of the student's functions. */
export type Replay = { readonly call: Call; readonly run: () => boolean };

/** A failure does not record its draws, so this looks for some that go wrong too. An unfair function has none. */
function callWithBadDraws(runner: Runner, trials: readonly Trial[]): Call {
  let suspect = trials[trials.length - 1].call;
  // If the watchdog ends the search, the call that it stopped is the one that hangs.
  withWatchdog(SEARCH_MS, () => {
    for (let round = 0; round < SEEDS_TRIED; round++) {
      for (const trial of trials) {
        suspect = { ...trial.call, seed: round === 0 ? trial.call.seed : String(round) };
        if (!passes(trial, runner.call(suspect))) return;
      }
    }
  });
  return suspect;
}

function mappedScript(module: Module, path: string): string {
  const sources = { sources: [pathToFileURL(path).href], sourcesContent: [readText(path)] };
  const map = JSON.stringify({ version: 3, names: [], mappings: module.mappings, ...sources });
  const url = `data:application/json;base64,${Buffer.from(map).toString('base64')}`;
  return `${wrap(withStops(module))}\n//# sourceMappingURL=${url}`;
}

/** Readies a check's failing call on Node's own engine, where an attached debugger stops as the function starts. */
export async function prepareReplay(
  kit: Kit,
  stage: Stage,
  checkId: string,
  failure: Failure,
): Promise<Replay> {
  const pack = await buildPack(kit, stage, { hidden: false });
  const program = withOwn(await assemble(kit, namedAssembly(kit, 'yours')), stage);
  const { checks } = new Suite(evaluate(pack.checks), pack.seed);
  const trials = checks.flatMap((ready) => (ready.check.id === checkId ? ready.trials : []));

  let { call } = trials[0];
  if (takesRandom(call)) call = callWithBadDraws(new NativeRunner(pack.harness, program, stage.name), trials);
  else if (failure.example) call = { ...call, args: JSON.stringify(Object.values(failure.example.args)) };

  // Only the first function that the call reaches stops: not one that runs while loading, nor a recursive call.
  let isArmed = false;
  const shouldStop = (): boolean => {
    const wasArmed = isArmed;
    isArmed = false;
    return wasArmed;
  };
  const evaluateMapped: Evaluate = (module, script, context) => {
    // The real console prints as the student steps, and not at the end.
    Object.assign(context, { console, [SHOULD_STOP]: shouldStop });
    if (module.origin !== 'yours') return runInContext(wrap(module.code), context, { filename: script });
    const path = join(kit.work, module.file);
    return runInContext(mappedScript(module, path), context, { filename: `${path}.compiled.js` });
  };
  const run = (): boolean => {
    const runner = new NativeRunner(pack.harness, program, stage.name, evaluateMapped);
    isArmed = true;
    runner.call(call);
    return !isArmed;
  };
  return { call, run };
}
