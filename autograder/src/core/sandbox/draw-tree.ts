import type { Random } from '@tilework/engine';

/** A leaf has a result. Any other node has the `n` that the function asks `random` for next. */
type Node = { n: number; result: string | undefined; readonly next: (Node | undefined)[] };

function newNode(): Node {
  return { n: 0, result: undefined, next: [] };
}

/**
 * A function's result depends on its arguments and draws alone (rule 0.3), so a call whose draws have all been
 * seen before need not be made again. Shuffling four items has 24 ways through, however often it is sampled.
 */
export class DrawTree {
  readonly #root = newNode();
  readonly #draws: number[] = [];

  /** Draws fairly down the tree. Gives the result there, or else the draws that lead to something new. */
  follow(random: Random): string | number[] {
    let node: Node | undefined = this.#root;
    let depth = 0;
    while (node !== undefined && node.n > 0) node = node.next[(this.#draws[depth++] = random(node.n))];
    return node?.result ?? this.#draws.slice(0, depth);
  }

  /**
   * Remembers a call by its trace: each `n`, and then the number drawn. It declines a call that is rarer than
   * 1 in `odds`, or that contradicts an earlier one.
   */
  add(trace: readonly number[], result: string, odds: number): boolean {
    if (trace.reduce((ways, n, index) => (index % 2 === 0 ? ways * n : ways), 1) > odds) return false;
    let node = this.#root;
    for (let index = 0; index < trace.length; index += 2) {
      if (node.result !== undefined || (node.n ||= trace[index]) !== trace[index]) return false;
      node = node.next[trace[index + 1]] ??= newNode();
    }
    if (node.n > 0) return false;
    node.result = result;
    return true;
  }
}
