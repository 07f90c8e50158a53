import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MOST_ROWS, RowsLeftOut, Tokens } from './code.tsx';
import { diffRows } from './diff-rows.ts';
import { highlightLines, type Token } from './highlight.ts';
import { printable } from './printable.ts';

type Side = {
  readonly title: string;
  readonly source: string;
  /** Lines to point at, from 1. */
  readonly marked?: readonly number[];
};

type CellsProps = { side: Side; lines: Token[][]; number?: number; change?: 'left' | 'right' };

function Cells({ side, lines, number, change }: CellsProps): JSX.Element {
  if (number === undefined) return <td colSpan={2} class="no-line" />;
  return (
    <>
      <td class="line-number" data-change={change}>
        {side.marked?.includes(number) ? <mark>{number}</mark> : number}
        <span class="sign">{change && (change === 'left' ? '−' : '+')}</span>
      </td>
      <td class="line" data-change={change}>
        <Tokens tokens={lines[number - 1]} />
      </td>
    </>
  );
}

/** Two files side by side. A line on the left only has a minus, and one on the right only has a plus. */
export function SourceDiff({ left, right }: { left: Side; right: Side }): JSX.Element {
  const leftLines = useMemo(() => highlightLines(left.source), [left.source]);
  const rightLines = useMemo(() => highlightLines(right.source), [right.source]);
  const rows = useMemo(() => diffRows(left.source, right.source), [left.source, right.source]);
  return (
    <div class="source">
      <table>
        <colgroup>
          <col class="line-number" />
          <col />
          <col class="line-number" />
          <col />
        </colgroup>
        <thead>
          <tr>
            {[left, right].map(({ title }) => (
              <th colSpan={2}>{printable(title)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_ROWS).map((row) => (
            <tr>
              <Cells side={left} lines={leftLines} number={row.left} change={row.same ? undefined : 'left'} />
              <Cells
                side={right}
                lines={rightLines}
                number={row.right}
                change={row.same ? undefined : 'right'}
              />
            </tr>
          ))}
        </tbody>
      </table>
      <RowsLeftOut rows={rows.length} />
    </div>
  );
}
