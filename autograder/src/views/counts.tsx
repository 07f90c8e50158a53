import type { JSX } from 'preact';
import type { Counts } from '../core/checks/failure.ts';
import { Bar } from './bar.tsx';
import { printable } from './printable.ts';

/** How often each outcome of a random function came up, against a line at the fair share. */
export function CountsView({ what, total, outcomes, seen, never }: Counts): JSX.Element {
  const fair = total / outcomes;
  const longest = 1.05 * Math.max(fair, ...seen.map(([, count]) => count));
  const unlisted = outcomes - never - seen.length;
  return (
    <figure class="counts">
      <figcaption>
        Counting {what}, {total} times. A fair answer gives each of the {outcomes} outcomes about{' '}
        {Math.round(fair)} times, where the line is.
      </figcaption>
      <table>
        {seen.map(([outcome, count]) => (
          <tr>
            <th scope="row">
              <code>{printable(outcome)}</code>
            </th>
            <td>{count}</td>
            <td>
              <Bar share={count / longest} target={fair / longest} />
            </td>
          </tr>
        ))}
      </table>
      {unlisted > 0 && <p class="quiet">Not shown: {unlisted} with counts in between.</p>}
      {never > 0 && <p class="differs">{never} of the outcomes never came up.</p>}
    </figure>
  );
}
