import fc from 'fast-check';
import { expect, it } from 'vitest';
import { diffRows, linesOf } from './diff-rows.ts';
import { highlightLines } from './highlight.ts';

const pieces = [
  'const a',
  ' = ',
  '`',
  '${',
  '}',
  '/*',
  '*/',
  '\n',
  '\n',
  '<b>',
  '&amp;',
  '"',
  "'",
  '</span>',
  '1',
];
const source = fc
  .array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' })
  .map((parts) => parts.join(''));

it('colours a comment on each of its lines', () => {
  const lines = highlightLines('/* a\nb */ return\n');
  expect(lines.map((tokens) => tokens.map(({ kind }) => kind))).toEqual([
    ['hljs-comment'],
    ['hljs-comment', undefined, 'hljs-keyword'],
  ]);
});

it('never changes the text that it highlights', () => {
  const property = fc.property(source, (text) => {
    expect(highlightLines(text).map((tokens) => tokens.map((token) => token.text).join(''))).toEqual(
      linesOf(text),
    );
  });
  fc.assert(property, { seed: 1 });
});

it('leaves a file with a very long line plain', () => {
  const line = `return ${'('.repeat(600)}`;
  expect(highlightLines(line)).toEqual([[{ text: line }]]);
});

it('puts changed lines side by side, and overlooks indentation and line ends', () => {
  expect(diffRows('a\r\n  b\r\nc\r\nd', 'a\nx\ny\n\tc\n')).toEqual([
    { left: 1, right: 1, same: true },
    { left: 2, right: 2, same: false },
    { right: 3, same: false },
    { left: 3, right: 4, same: true },
    { left: 4, same: false },
  ]);
});

it('shows every line of both files once, in order, even when they are too unlike to line up', () => {
  const property = fc.property(source, source, (left, right) => {
    const rows = diffRows(left, right);
    expect(rows.flatMap((row) => row.left ?? [])).toEqual(linesOf(left).map((_, index) => index + 1));
    expect(rows.flatMap((row) => row.right ?? [])).toEqual(linesOf(right).map((_, index) => index + 1));
  });
  fc.assert(property, { seed: 1, examples: [['a\n'.repeat(700), 'b\n'.repeat(600)]] });
});
