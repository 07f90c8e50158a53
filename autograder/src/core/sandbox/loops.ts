// QuickJS knows the line of a call, but not of a jump. So to find a loop that does not end, each loop is made to
// count its turns since it was last entered. The stuck one has by far the most.
import { type Module, type Place, type Program, scriptName } from '@tilework/engine/assembly/program';
import { placeInStack } from '@tilework/engine/assembly/trace';
import { type Node, parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import MagicString from 'magic-string';

/** Evaluates to a line for each loop: its turns, and its position as in a stack trace. */
export const COUNTS = `Object.entries(globalThis.$turns).map(([loop, turns]) => turns + ' ' + loop).join('\\n')`;

/** A module's code with counters added, and every line where it was. */
export function countLoops(module: Module): string {
  const code = new MagicString(module.code);
  const visit = (loop: Node & { body: Node }, _: unknown, ancestors: Node[]): void => {
    const { line, column } = loop.loc?.start ?? { line: 1, column: 0 };
    const turns = `$turns[${JSON.stringify(`${scriptName(module)}:${line}:${column + 1}`)}]`;
    // A label must stay directly in front of its loop.
    const outer = ancestors.findLast((_, index) => ancestors[index - 1]?.type !== 'LabeledStatement') ?? loop;
    // Inner loops are visited first, so each wraps what is there already.
    code.prependRight(loop.body.start, `{${turns}++;`).appendLeft(loop.body.end, '}');
    code.prependRight(outer.start, `{${turns}=0;`).appendLeft(outer.end, '}');
  };
  try {
    const tree = parse(module.code, {
      ecmaVersion: 'latest',
      locations: true,
      allowReturnOutsideFunction: true,
    });
    ancestor(tree, {
      WhileStatement: visit,
      DoWhileStatement: visit,
      ForStatement: visit,
      ForOfStatement: visit,
    });
  } catch {
    // The code runs as it is, and its loops go uncounted.
    return module.code;
  }
  return `const $turns = globalThis.$turns ??= {};${code.toString()}`;
}

export function stuckLoop(program: Program, counts: string): Place | undefined {
  const [busiest] = counts.split('\n').sort((a, b) => parseInt(b) - parseInt(a));
  return parseInt(busiest) > 1 ? placeInStack(program, busiest) : undefined;
}
