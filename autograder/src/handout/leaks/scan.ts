import type { Contents } from '../manifest.ts';
import { type Lens, LENSES, printsOf, tokensOf } from './prints.ts';
import { readingsOf } from './readings.ts';
import type { Piece, Secrets } from './secrets.ts';

/** `what` completes "the file holds …". */
export type Leak = { readonly path: string; readonly what: string };

/** A file leaks a piece if it holds this share of the piece's runs of tokens. */
const LEAKED_SHARE = 0.8;
const QUOTED_LENGTH = 50;

type Sought = { readonly piece: Piece; readonly prints: readonly number[] };

function soughtThrough(lens: Lens, pieces: readonly Piece[]): Sought[] {
  return pieces.flatMap((piece) => {
    const tokens = piece.isCode || lens === LENSES[0] ? tokensOf(piece.text) : [];
    return tokens.length < lens.fewestTokens ? [] : [{ piece, prints: [...new Set(printsOf(tokens, lens))] }];
  });
}

function isAmong({ prints }: Sought, found: ReadonlySet<number>): boolean {
  let mayLack = prints.length * (1 - LEAKED_SHARE);
  return prints.every((print) => found.has(print) || --mayLack >= 0);
}

/** A seed counts as a whole word only, or a short one would be found in every hash. */
function holdsSeed(text: string, seed: string): boolean {
  const escaped = seed.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return seed.length >= 12 ? text.includes(seed) : new RegExp(`(?<!\\w)${escaped}(?!\\w)`).test(text);
}

function describe({ source, text }: Piece): string {
  const start = text.replace(/^[\s{[]+/, '').replace(/\s+/g, ' ');
  return `part of ${source}: ${start.slice(0, QUOTED_LENGTH)}…`;
}

/** Finds secrets by their content, whatever the file is called, and however it is laid out or encoded. */
export function findLeaks(contents: Contents, { pieces, seeds }: Secrets): Leak[] {
  const searches = LENSES.map((lens) => ({ lens, sought: soughtThrough(lens, pieces) }));
  return [...contents].flatMap(([path, bytes]) => {
    const readings = readingsOf(bytes);
    const tokens = readings.flatMap(tokensOf);
    const leaked = searches.flatMap(({ lens, sought }) => {
      const found = new Set(printsOf(tokens, lens));
      return sought.filter((each) => !each.piece.sharedWith.includes(path) && isAmong(each, found));
    });
    const firstOfEach = leaked.filter(
      ({ piece }, index) => leaked.findIndex((other) => other.piece.source === piece.source) === index,
    );
    const hasSeed = seeds.some((seed) => readings.some((text) => holdsSeed(text, seed)));
    return [
      ...firstOfEach.map(({ piece }) => describe(piece)),
      ...(hasSeed ? ["the course's secret seed. If the seed is an ordinary word, choose a longer one."] : []),
    ].map((what) => ({ path, what }));
  });
}
