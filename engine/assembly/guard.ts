// The one guard around a call into student code. The sandbox and the games both use it, so they agree on what is
// allowed. Student code may replace any built-in, so those that are needed here are taken first.
import { type Random, Todo } from '../src/index.ts';
import { encode } from './encode.ts';
import type { Fault } from './fault.ts';
import { LinkError } from './link.ts';
import type { Program } from './program.ts';

const { parse } = JSON;
const { freeze, values } = Object;
const { isArray } = Array;
const { apply } = Reflect;
const [RealRangeError, RealTypeError, RealError] = [RangeError, TypeError, Error];

/** Stands for the `random` argument in a list of arguments that is written as JSON. */
export const RANDOM_ARGUMENT = '$random';

/** Calls a student's function with the prepared arguments. */
export type Caller = (target: unknown, random: Random | undefined) => unknown;

/** Thrown when a call has left its arguments changed, and so broken rule 0.1. */
class ChangedArgument extends Error {
  stackOfChange: string | undefined;
}

/** Thrown in place of a call to something that is not a function. */
class MissingExport extends Error {}

/** An export that has to be a function. */
export function exported(target: unknown): (...args: never[]) => unknown {
  if (typeof target !== 'function') throw new MissingExport();
  return target as (...args: never[]) => unknown;
}

/** The stack at which `Math.random` was called. It stays set even if the code catches the error. */
let mathRandomAt: string | undefined;

/** A result that used `Math.random` could not be repeated from a seed. */
export function forbidMathRandom(): void {
  Math.random = () => {
    const error = new RealError('Math.random is not allowed');
    mathRandomAt ??= error.stack ?? '';
    throw error;
  };
}

function faultOf(error: unknown): Fault {
  // With no memory left for an error, QuickJS throws null.
  if (error === null) return { kind: 'out-of-memory' };
  if (!(error instanceof RealError)) return { kind: 'threw', message: encode(error).slice(0, 300) };
  if (error instanceof MissingExport) return { kind: 'missing-export' };
  if (error instanceof ChangedArgument) {
    return { kind: 'changed-argument', message: error.message, stackOfChange: error.stackOfChange };
  }
  const [message, stack] = [`${error.message}`.slice(0, 300), `${error.stack}`.slice(0, 2000)];
  if (error instanceof LinkError) return { kind: error.kind, message, stack, place: error.place };
  if (error instanceof Todo) return { kind: 'todo', message: `${error.functionName}`.slice(0, 80), stack };
  if (/^(stack overflow|Maximum call stack)/.test(message)) return { kind: 'endless-recursion', stack };
  if (/^(out of memory|string too long)/.test(message)) return { kind: 'out-of-memory', stack };
  const isRangeError = error instanceof RealRangeError;
  return { kind: 'threw', message: `${error.name}: ${message}`, isRangeError, stack };
}

/** Runs student code, and hands whatever goes wrong to `onFault`. */
export function guard<T>(work: () => T, onFault: (fault: Fault) => T): T {
  mathRandomAt = undefined;
  let fault: Fault | undefined;
  try {
    const result = work();
    if (mathRandomAt === undefined) return result;
  } catch (error) {
    fault = faultOf(error);
  }
  return onFault(fault && mathRandomAt === undefined ? fault : { kind: 'math-random', stack: mathRandomAt });
}

function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  // In QuickJS, copying each list of a board would be a quarter of the time that a case takes to prepare.
  const parts: unknown[] = isArray(value) ? value : values(value);
  for (let index = 0; index < parts.length; index++)
    if (typeof parts[index] === 'object') deepFreeze(parts[index]);
  return freeze(value);
}

/** Whether code could swallow the error of a change to a frozen argument, or act otherwise on one. */
export function mayHideChanges({ modules }: Program): boolean {
  const hiding = /\b(try|async|Promise|Reflect|is(Frozen|Sealed|Extensible))\b/;
  return values(modules).some(({ origin, code }) => origin === 'yours' && hiding.test(code));
}

/**
 * Prepares arguments, and returns the function that does some work with them. They are frozen, so they need no
 * copy and no inspection: any change throws a `TypeError`. But code may change an argument and put it back, so
 * after a `TypeError` the work is done again on copies, and each copy is compared afterwards. Code that
 * `mayHideChanges` gets copies from the start.
 */
export function prepareArguments(json: string): <T>(work: (call: Caller) => T, mayHide: boolean) => T {
  const frozen = (parse(json) as unknown[]).map(deepFreeze);
  const randomAt = frozen.indexOf(RANDOM_ARGUMENT);

  function callWith(args: unknown[], target: unknown, random: Random | undefined): unknown {
    if (randomAt >= 0) args[randomAt] = random;
    return apply(exported(target), undefined, args);
  }

  function requireUnchanged(args: unknown[]): void {
    if (randomAt >= 0) args[randomAt] = RANDOM_ARGUMENT;
    const after = encode(args);
    if (after !== json) throw new ChangedArgument(after);
  }

  const onFrozen: Caller = (target, random) => callWith(frozen, target, random);
  const onCopy: Caller = (target, random) => {
    const args = parse(json) as unknown[];
    let result: unknown;
    try {
      result = callWith(args, target, random);
    } catch (error) {
      // A rule may ask for a RangeError, and then the arguments must be unchanged too.
      if (error instanceof RealRangeError) requireUnchanged(args);
      throw error;
    }
    requireUnchanged(args);
    return result;
  };

  return (work, mayHide) => {
    if (mayHide) return work(onCopy);
    try {
      return work(onFrozen);
    } catch (refusal) {
      if (!(refusal instanceof RealTypeError)) throw refusal;
      try {
        return work(onCopy);
      } catch (error) {
        if (error instanceof ChangedArgument) error.stackOfChange = refusal.stack;
        throw error;
      }
    }
  };
}
