import type { Random } from '@tilework/engine';

/** One call, with each `random(n)` that it made as `n` and then the number drawn. */
export type Traced = { readonly result: string; readonly trace: readonly number[] };

type Node = { result?: string; n?: number; readonly next: (Node | undefined)[] };

/**
 * A function's result depends on its arguments and draws alone (rule 0.3), so a call whose draws have all been
 * seen before need not be made again. Shuffling four items has 24 ways through, however often it is sampled.
 */
export class DrawTree {
  readonly #root: Node = { next: [] };

  /** Draws fairly down the tree. Gives the result there, or else the draws that lead to something new. */
  follow(random: Random): string | number[] {
    const draws: number[] = [];
    let node: Node | undefined = this.#root;
    while (node?.n !== undefined) {
      const drawn = random(node.n);
      draws.push(drawn);
      node = node.next[drawn];
    }
    return node?.result ?? draws;
  }

  /** Remembers a call. It declines one that is rarer than 1 in `odds`, or that contradicts an earlier one. */
  add({ result, trace }: Traced, odds: number): boolean {
    if (trace.reduce((ways, n, index) => (index % 2 === 0 ? ways * n : ways), 1) > odds) return false;
    let node = this.#root;
    for (let index = 0; index < trace.length; index += 2) {
      if (node.result !== undefined || (node.n ??= trace[index]) !== trace[index]) return false;
      node = node.next[trace[index + 1]] ??= { next: [] };
    }
    if (node.n !== undefined) return false;
    node.result = result;
    return true;
  }
}
