import { isMatcher } from '../checks/declare/expected.ts';
import type { Difference } from '../checks/differences.ts';
import type { FailureKind } from '../checks/failure.ts';
import type { Fault } from '../checks/runner.ts';
import { clip, pathText } from '../checks/values.ts';

export type Wording = { kind: FailureKind; summary: string; detail?: string };

const KNOWN_ODDITIES = ['undefined', 'NaN', 'Infinity', '-Infinity', 'a hole', 'a function', 'a Promise'];

/** What JavaScript's commonest errors mean, since their own words say little to a beginner. */
const MEANINGS: readonly (readonly [error: RegExp, meaning: string])[] = [
  [
    /^TypeError: cannot (read|set) propert.* of undefined/i,
    'Something before a [ or a dot is undefined, such as a row that is not there.',
  ],
  [/^TypeError: .*not a function$/, 'Check how the name is spelt, and which module you import it from.'],
  [/^ReferenceError: .* is not defined$/, 'Check how the name is spelt, and declare it or import it.'],
];

function faultDetail(fn: string, { kind, message }: Fault): string | undefined {
  if (message === undefined || kind === 'changed-argument') return undefined;
  if (kind === 'todo') return message === fn ? undefined : clip(`${message} is still to do`, 300);
  const meaning = MEANINGS.find(([error]) => error.test(message))?.[1];
  return clip(message, 300) + (meaning === undefined ? '' : `. ${meaning}`);
}

/** Words for a call that gave no result. */
export function wordFault(fn: string, file: string, fault: Fault, expected: unknown): Wording {
  const who = fault.whileLoading ? `Before ${fn} could run, the code at the top level of ${file}` : fn;
  const shouldThrow = !fault.whileLoading && isMatcher(expected) && expected.$matcher === 'throws';
  const summaries: Record<Fault['kind'], string> = {
    todo:
      fault.message === fn ? `${fn} is not written yet.` : `${who} calls a function that is not written yet.`,
    threw: shouldThrow ? `${fn} threw an error, but not a RangeError.` : `${who} threw an error.`,
    'changed-argument': `${fn} changed one of its arguments. Change a copy instead.`,
    'math-random': `${who} uses Math.random. Chance must come from the random argument.`,
    'endless-loop': `${who} never finished: it seems to loop for ever.`,
    'endless-recursion': `${who} never finished: calls go ever deeper, and the recursion does not stop.`,
    'out-of-memory': `${who} ran out of memory: it keeps making more data.`,
    timeout: `${who} never finished, and was stopped by the clock.`,
    syntax: `${fn} cannot run, because of a syntax error.`,
    'missing-file': `${fn} cannot run, because a file is missing.`,
    'missing-export': `${file} does not export a function named ${fn}.`,
    'forbidden-import': `${who} uses a forbidden import. Import only @tilework/engine, its stages and your own files.`,
  };
  const detail = faultDetail(fn, fault);
  return { kind: fault.kind, summary: summaries[fault.kind], ...(detail !== undefined && { detail }) };
}

/** The first difference in a value named `root`, and how many follow it. */
export function differenceText(root: string, found: readonly Difference[]): string {
  const [{ path, text }] = found;
  const more = found.length > 1 ? ` (and ${found.length - 1} more)` : '';
  return clip(`${pathText(root, path)} ${text}`, 600) + more;
}

function oddSummary(fn: string, { path, odd = '' }: Difference): string {
  if (odd.startsWith('a list with')) return `${fn} wrote outside a row or board, at an index such as -1.`;
  const what = KNOWN_ODDITIES.includes(odd) ? odd : 'something that is not plain data';
  if (path.length > 0) return `${fn} returned a result with ${what} in it.`;
  return what === 'undefined' ? `${fn} returned undefined. Is a return missing?` : `${fn} returned ${what}.`;
}

/** Words for a wrong result. A value such as `undefined` or `NaN` comes first, as it says most about the cause. */
export function wordResult(fn: string, found: readonly Difference[], sharesRows: boolean): Wording {
  const odd = found.filter((difference) => difference.odd !== undefined);
  const note = sharesRows ? '. Several rows are one and the same array, so a change to one shows in all' : '';
  const detail = differenceText('result', odd.length > 0 ? odd : found) + note;
  if (odd.length > 0) return { kind: 'odd-value', summary: oddSummary(fn, odd[0]), detail };
  return { kind: 'wrong-result', summary: `${fn} returned a wrong result.`, detail };
}
