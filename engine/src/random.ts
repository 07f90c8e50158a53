import type { Random } from './types.ts';

const RANGE = 2 ** 32;

/** Stirs a seed into 32 bits. Each `salt` gives an unrelated result. */
function stir(seed: string, salt: number): number {
  let hash = Math.imul(salt, 0x9e3779b9);
  for (let index = 0; index < seed.length; index++) {
    hash = Math.imul(hash ^ seed.charCodeAt(index), 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** A fair `Random` that gives the same numbers whenever it has the same seed. The generator is sfc32. */
export function seededRandom(seed: number | string): Random {
  const text = String(seed);
  let a = stir(text, 1);
  let b = stir(text, 2);
  let c = stir(text, 3);
  let counter = 1;

  const random: Random = (n) => {
    if ((n >>> 0 !== n || n === 0) && n !== RANGE) {
      throw new TypeError(`random(n) needs a whole number from 1 to 2 ** 32, but n was ${String(n)}`);
    }

    for (;;) {
      const bits = (a + b + counter++) >>> 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + bits) | 0;
      // Above the last whole multiple of n, low results would come up once too often.
      const drawn = bits % n;
      if (bits - drawn <= RANGE - n) return drawn;
    }
  };

  // The first results still resemble the seed.
  for (let round = 0; round < 8; round++) random(1);
  return random;
}
