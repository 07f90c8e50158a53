import type { Module } from '@tilework/engine/assembly/program';
import { type Function as FunctionNode, parse } from 'acorn';
import { full } from 'acorn-walk';
import MagicString from 'magic-string';

/** The global function that a stop asks whether it is the one to pause. */
export const SHOULD_STOP = '$shouldStop';

const STOP = `if (${SHOULD_STOP}()) debugger;`;

/**
 * A module's code with a stop at the top of each function that the student wrote, and every line where it was.
 * The first one reached is the function under test, however it is named, declared or exported.
 */
export function withStops(module: Module): string {
  const code = new MagicString(module.code);
  // The compiler puts functions of its own before this line.
  const start = module.code.indexOf('module.exports = __toCommonJS(');
  full(parse(module.code, { ecmaVersion: 'latest', preserveParens: true }), (node) => {
    if (!node.type.includes('Function') || node.start <= start) return;
    const { body } = node as FunctionNode;
    if (body.type === 'BlockStatement') code.appendLeft(body.start + 1, STOP);
    else code.prependRight(body.start, `{${STOP} return `).appendLeft(body.end, '}');
  });
  return code.toString();
}
