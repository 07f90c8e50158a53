import type { Module } from '@tilework/engine/assembly/program';
import { type Function as FunctionNode, parse } from 'acorn';
import { full } from 'acorn-walk';

/** The global function that a stop asks whether it is the one to pause. */
export const SHOULD_STOP = '$shouldStop';

const STOP = `if (${SHOULD_STOP}()) debugger;`;

type Insertion = readonly [offset: number, text: string];

function stopIn({ body }: FunctionNode): Insertion[] {
  if (body.type === 'BlockStatement') return [[body.start + 1, STOP]];
  return [
    [body.start, `{${STOP} return `],
    [body.end, '}'],
  ];
}

/**
 * A module's code with a stop at the top of each function that the student wrote, and every line where it was.
 * The first one reached is the function under test, however it is named, declared or exported.
 */
export function withStops(module: Module): string {
  const insertions: Insertion[] = [];
  // The compiler puts functions of its own before this line.
  const start = module.code.indexOf('module.exports = __toCommonJS(');
  full(parse(module.code, { ecmaVersion: 'latest', preserveParens: true }), (node) => {
    if (node.type.includes('Function') && node.start > start)
      insertions.push(...stopIn(node as FunctionNode));
  });
  return insertions
    .sort(([a], [b]) => b - a)
    .reduce((code, [offset, text]) => code.slice(0, offset) + text + code.slice(offset), module.code);
}
