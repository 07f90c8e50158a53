import type { Random } from './types.ts';

/** The generator gives 29 bits at a time. Sums of those stay small integers, which every engine is quick at. */
const STEP = 2 ** 29;
const MAX_N = 2 ** 32;

/** Spreads each bit of a number over all 32. */
function stir(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** A fair `Random` that gives the same numbers whenever it has the same seed. It is a xorshift generator. */
export function seededRandom(seed: number | string): Random {
  const text = String(seed);
  let a = 1;
  let b = 2;
  for (let index = 0; index < text.length; index++) {
    a = Math.imul(a ^ text.charCodeAt(index), 0x01000193);
    b = Math.imul(b ^ (a >>> 11), 0x2c1b3c6d);
  }
  a = stir(a ^ stir(b));
  b = stir(b ^ a);
  let c = stir(b ^ 0x1234567);
  let d = stir(c ^ a) | 1;

  function wide(n: number): number {
    if (!Number.isInteger(n) || n < 1 || n > MAX_N) {
      throw new TypeError(`random(n) needs a whole number from 1 to 2 ** 32, but n was ${String(n)}`);
    }
    const drawn = random(Math.ceil(n / STEP)) * STEP + random(STEP);
    return drawn < n ? drawn : wide(n);
  }

  function random(n: number): number {
    if ((n | 0) !== n || n < 1 || n > STEP) return wide(n);
    const mixed = a ^ (a << 11);
    a = b;
    b = c;
    c = d;
    d ^= (d >>> 19) ^ mixed ^ (mixed >>> 8);
    const bits = ((d >>> 3) + (b >>> 3)) & (STEP - 1);
    const drawn = bits % n;
    // Above the last whole multiple of n, low results would come up once too often.
    return bits - drawn <= STEP - n ? drawn : random(n);
  }

  return random;
}
