import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { highlightLines, type Token } from './highlight.ts';

/** More rows than this would make a page slow, and no stage needs a tenth of them. */
export const MOST_ROWS = 3000;

export function Tokens({ tokens }: { tokens: readonly Token[] }): JSX.Element {
  return <code>{tokens.map(({ text, kind }) => (kind ? <span class={kind}>{text}</span> : text))}</code>;
}

export function RowsLeftOut({ rows }: { rows: number }): JSX.Element | null {
  return rows > MOST_ROWS ? <p class="quiet">The last {rows - MOST_ROWS} lines are not shown.</p> : null;
}

type CodeProps = {
  source: string;
  /** Lines to point at, from 1. */
  marked?: readonly number[];
};

/** Highlighted TypeScript with line numbers. */
export function Code({ source, marked = [] }: CodeProps): JSX.Element {
  const lines = useMemo(() => highlightLines(source), [source]);
  return (
    <div class="source">
      <table role="presentation">
        {lines.slice(0, MOST_ROWS).map((tokens, index) => (
          <tr data-marked={marked.includes(index + 1) || undefined}>
            <td class="line-number">{marked.includes(index + 1) ? <mark>{index + 1}</mark> : index + 1}</td>
            <td class="line">
              <Tokens tokens={tokens} />
            </td>
          </tr>
        ))}
      </table>
      <RowsLeftOut rows={lines.length} />
    </div>
  );
}
