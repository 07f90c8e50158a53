import { gzipSync } from 'node:zlib';
import { hashOf } from '../../support/hash.ts';
import type { Ref } from './class-data.ts';

/** Large enough to compress well, and small enough to unpack in a moment. */
const BLOCK_CHARACTERS = 128 * 1024;

type Draft = { readonly block: number; readonly items: string[]; characters: number };

/**
 * Stores JSON values in compressed blocks, each different value once. A page unpacks only the blocks that it
 * shows, so its size hardly delays its opening.
 */
export class Packer {
  readonly #blocks: string[] = [];
  readonly #drafts = new Map<string, Draft>();
  readonly #known = new Map<string, Ref>();
  /** An object that many students share is turned into JSON once. */
  readonly #seen = new WeakMap<object, Ref>();

  /** Values of one `kind` share blocks: a class's versions of one file compress far better side by side. */
  add(kind: string, value: object | string): Ref {
    if (typeof value === 'string') return this.#store(kind, JSON.stringify(value));
    const ref = this.#seen.get(value) ?? this.#store(kind, JSON.stringify(value));
    this.#seen.set(value, ref);
    return ref;
  }

  #store(kind: string, json: string): Ref {
    const hash = hashOf(json);
    const known = this.#known.get(hash);
    if (known !== undefined) return known;

    const draft = this.#drafts.get(kind) ?? { block: this.#blocks.push('') - 1, items: [], characters: 0 };
    const ref: Ref = [draft.block, draft.items.push(json) - 1];
    draft.characters += json.length;
    this.#drafts.set(kind, draft);
    this.#known.set(hash, ref);
    if (draft.characters >= BLOCK_CHARACTERS) this.#seal(kind, draft);
    return ref;
  }

  #seal(kind: string, { block, items }: Draft): void {
    this.#blocks[block] = gzipSync(`[${items.join(',')}]`, { level: 4 }).toString('base64');
    this.#drafts.delete(kind);
  }

  /** Each block as a gzipped JSON array in Base64, which holds no character that means anything to HTML. */
  finish(): readonly string[] {
    for (const [kind, draft] of this.#drafts) this.#seal(kind, draft);
    return this.#blocks;
  }
}
