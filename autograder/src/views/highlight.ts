import hljs from 'highlight.js/lib/core';
import typescript from 'highlight.js/lib/languages/typescript';
import { linesOf } from './diff-rows.ts';
import { printable } from './printable.ts';

/** A stretch of one line in one colour. `kind` is a class of highlight.js, such as `hljs-keyword`. */
export type Token = { readonly text: string; readonly kind?: string };

// Highlighting takes far more than linear time on odd input, so large files and long lines stay plain.
const MOST_CHARACTERS = 40_000;
const LONGEST_LINE = 500;

const MARKUP = /<span class="([^"]*)">|<\/span>|\n|[^<\n]+/g;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#x27': "'" };

hljs.registerLanguage('typescript', typescript);

/** The tokens of each line of TypeScript. They are plain data, so a student's code never becomes markup. */
export function highlightLines(source: string): Token[][] {
  const plain = linesOf(source).map(printable);
  if (source === '' || source.length > MOST_CHARACTERS || plain.some((line) => line.length > LONGEST_LINE)) {
    return plain.map((text) => [{ text }]);
  }
  const html = hljs.highlight(plain.join('\n'), { language: 'typescript' }).value;
  const lines: Token[][] = [[]];
  const open: string[] = [];
  for (const [piece, kind] of html.matchAll(MARKUP)) {
    if (kind !== undefined) open.push(kind);
    else if (piece === '</span>') open.pop();
    else if (piece === '\n') lines.push([]);
    else {
      const text = piece.replace(/&(amp|lt|gt|quot|#x27);/g, (_, name: string) => ENTITIES[name]);
      lines[lines.length - 1].push({ text, kind: open.at(-1) });
    }
  }
  return lines;
}
