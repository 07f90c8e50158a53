// QuickJS writes its own binary form of a value about five times as fast as it writes JSON, and unlike JSON
// that form does not hide `undefined`, `NaN` or a hole. This reads the part of it that plain data needs.

const VERSION = 5;
const TAG = { null: 1, false: 3, true: 4, int: 5, float: 6, string: 7, object: 8, array: 9, seenBefore: 19 };
const MAX_DEPTH = 16;
const MAX_TEXT = 200_000;

class NotPlain extends Error {}

class BinaryReader {
  readonly #bytes: Uint8Array;
  #at = 0;
  #keys: string[] = [];
  /** Each list and object so far, by its number. One that is still open has no text yet. */
  readonly #seen: (string | undefined)[] = [];

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** The items of the outermost list, each as JSON. */
  items(): string[] {
    if (this.#bytes[this.#at++] !== VERSION) throw new NotPlain();
    this.#keys = Array.from({ length: this.#count() }, () => this.#string());
    if (this.#bytes[this.#at++] !== TAG.array) throw new NotPlain();
    this.#seen.push(undefined);
    return Array.from({ length: this.#count() }, () => this.#value(0));
  }

  /** A whole number, seven bits to a byte. */
  #count(): number {
    let count = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
      byte = this.#bytes[this.#at++];
      count |= (byte & 127) << shift;
    }
    return count >>> 0;
  }

  #string(): string {
    const header = this.#count();
    const [isWide, start] = [header % 2 === 1, this.#at];
    this.#at += isWide ? header - 1 : header / 2;
    let text = '';
    for (let at = start; at < this.#at; at += isWide ? 2 : 1) {
      text += String.fromCharCode(this.#bytes[at] | (isWide ? this.#bytes[at + 1] << 8 : 0));
    }
    return JSON.stringify(text);
  }

  #key(): string {
    const header = this.#count();
    return header % 2 === 1 ? `"${header >>> 1}"` : this.#keys[header / 2 - 1];
  }

  #container(isObject: boolean, depth: number): string {
    const number = this.#seen.push(undefined) - 1;
    let text = '';
    for (let left = this.#count(), comma = ''; left > 0; left--, comma = ',') {
      text += (isObject ? `${comma}${this.#key()}:` : comma) + this.#value(depth + 1);
      if (text.length > MAX_TEXT) throw new NotPlain();
    }
    return (this.#seen[number] = isObject ? `{${text}}` : `[${text}]`);
  }

  #value(depth: number): string {
    const tag = this.#bytes[this.#at++];
    if (tag === TAG.int) {
      const zigzag = this.#count();
      return String((zigzag >>> 1) ^ -(zigzag & 1));
    }
    if (tag === TAG.string) return this.#string();
    if (tag === TAG.null) return 'null';
    if (tag === TAG.true || tag === TAG.false) return String(tag === TAG.true);
    if ((tag === TAG.array || tag === TAG.object) && depth < MAX_DEPTH)
      return this.#container(tag === TAG.object, depth);
    if (tag === TAG.float) {
      const number = new DataView(this.#bytes.buffer).getFloat64(this.#bytes.byteOffset + this.#at, true);
      this.#at += 8;
      if (Number.isFinite(number)) return String(number);
    }
    const earlier = tag === TAG.seenBefore ? this.#seen[this.#count()] : undefined;
    if (earlier === undefined) throw new NotPlain();
    return earlier;
  }
}

/** A list's items as JSON, or `undefined` if any holds more than plain data and has to be spelled out. */
export function readBinaryList(bytes: Uint8Array): string[] | undefined {
  try {
    return new BinaryReader(bytes).items();
  } catch (error) {
    if (error instanceof NotPlain) return undefined;
    throw error;
  }
}
