// A piece of code is known by its runs of tokens. Spaces, quotes, brackets, commas and semicolons are no
// tokens, so a formatter changes nothing.

const TOKEN = /[\p{L}\p{N}_$]+|[-+*/%<>=!&|?:.[]/gu;
const KEYWORD =
  /^(if|else|for|of|while|do|return|throw|new|break|continue|null|true|false|Math|Array|Set|Map|\d+)$/;
const DECLARATION = /^(const|let|var)$/;

/** A way of comparing code. The less it tells apart, the longer a run must be to mean anything. */
export type Tokenizing = {
  readonly run: number;
  readonly blur: (token: string, before: string | undefined) => string;
};

export const AS_WRITTEN: Tokenizing = { run: 5, blur: (token) => token };

/** Without the names of variables, which a minifier or a person may change. */
export const NAMELESS: Tokenizing = {
  run: 10,
  blur: (token, before) => (before === '.' || !/^[a-z_$]/i.test(token) || KEYWORD.test(token) ? token : '_'),
};

export function tokensOf(text: string): string[] {
  return (text.match(TOKEN) ?? []).filter((token) => !DECLARATION.test(token));
}

function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x9e3779b1) ^ (hash >>> 15);
}

/** A number for each run of tokens. */
export function printsOf(tokens: readonly string[], { run, blur }: Tokenizing): number[] {
  const codes = tokens.map((token, index) => {
    const seen = blur(token, tokens[index - 1]);
    let code = 1;
    for (let at = 0; at < seen.length; at++) code = mix(code, seen.charCodeAt(at));
    return code;
  });
  return codes.slice(run - 1).map((_, start) => {
    let print = run;
    for (let at = start; at < start + run; at++) print = mix(print, codes[at]);
    return print;
  });
}
