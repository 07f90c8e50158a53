import type { Module } from '@tilework/engine/assembly/program';
import MagicString from 'magic-string';
import { isFunction, startWithBrackets, Tree } from '../../core/tree.ts';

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
  const functions = Tree.of(module.code)?.nodes.filter(isFunction) ?? [];
  // Inner functions come first, so each wraps what is there already.
  for (const { body, end } of functions.filter((node) => node.start > start).reverse()) {
    if (body.type === 'BlockStatement') code.appendLeft(body.start + 1, STOP);
    else code.prependRight(startWithBrackets(body), `{${STOP} return `).appendLeft(end, '}');
  }
  return code.toString();
}
