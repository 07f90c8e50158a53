import type { Module, Place } from '@tilework/engine/kit/assembly/program';
import { sourcePlace } from '@tilework/engine/kit/assembly/trace';
import { type Node, parse } from 'acorn';
import { ancestor } from 'acorn-walk';

/** A loop that has turned fewer times than this in one go is not the one that is stuck. */
const MIN_TURNS = 200;

/**
 * Finds the loop that does not end. QuickJS knows the line of a call, but not of a jump, so each loop in the
 * student's files is made to count its turns since it was last entered. The stuck one has by far the most.
 */
export class LoopCounter {
  /** Evaluates to the counts, once the code has been stopped. */
  static readonly COUNTS = 'String(globalThis.$turns)';
  readonly #places: (Place | undefined)[] = [];

  /** A module's code with counters added, and every line where it was. */
  instrument(module: Module): string {
    const insertions: [offset: number, text: string][] = [];
    const visit = (loop: Node & { body: Node }, _: unknown, ancestors: Node[]): void => {
      const { line, column } = loop.loc?.start ?? { line: 1, column: 0 };
      const turns = `$turns[${this.#places.push(sourcePlace(module, line, column)) - 1}]`;
      // A label must stay directly in front of its loop.
      const outer =
        ancestors.findLast((_, index) => ancestors[index - 1]?.type !== 'LabeledStatement') ?? loop;
      insertions.push([outer.start, `{${turns}=0;`], [loop.body.start, `{${turns}++;`]);
      insertions.push([loop.body.end, '}'], [outer.end, '}']);
    };
    const visitors = {
      WhileStatement: visit,
      DoWhileStatement: visit,
      ForStatement: visit,
      ForOfStatement: visit,
    };
    try {
      ancestor(
        parse(module.code, { ecmaVersion: 'latest', locations: true, allowReturnOutsideFunction: true }),
        visitors,
      );
    } catch {
      // The code runs as it is, and its loops go uncounted.
      return module.code;
    }
    // Inner loops are visited first, so among insertions at one offset, theirs end up last.
    insertions.sort(([a], [b]) => b - a);
    const code = insertions.reduce(
      (text, [at, added]) => text.slice(0, at) + added + text.slice(at),
      module.code,
    );
    return `const $turns = globalThis.$turns ??= [];${code}`;
  }

  busiest(counts: string): Place | undefined {
    const turns = counts.split(',', this.#places.length).map(Number);
    const most = Math.max(...turns);
    return most >= MIN_TURNS ? this.#places[turns.indexOf(most)] : undefined;
  }
}
