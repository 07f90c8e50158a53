import type { JSX } from 'preact';
import { printableLine } from '../../../views/printable.ts';
import type { ClassData } from '../class-data.ts';

/** What the instructor should see to before uploading grades. */
export function Notices({ data }: { data: ClassData }): JSX.Element {
  const { warnings = [], unmatched, roster } = data;
  const names = new Map(data.rows.map(({ id, name }) => [id, name]));
  const lists = Object.entries({
    'Files that match no student': unmatched,
    'Students who were matched by name alone':
      roster?.byName?.map(({ id, line }) => `${id} ${names.get(id)}: line ${line} of the roster`) ?? [],
    'Students with no row in the gradebook': roster?.unlisted ?? [],
    'Students who match no single row in the gradebook':
      roster?.ambiguous.map(({ id, why }) => `${id}: ${why}`) ?? [],
    'Gradebook cells left as they were': roster?.untouched.map(({ id, holds }) => `${id}: ${holds}`) ?? [],
  }).filter(([, items]) => items.length > 0);
  return (
    <>
      {warnings.map((warning) => (
        <p class="notice">{printableLine(warning)}</p>
      ))}
      {lists.map(([title, items]) => (
        <details class="notice">
          <summary>
            {title}: {items.length}
          </summary>
          <pre>{items.map(printableLine).join('\n')}</pre>
        </details>
      ))}
    </>
  );
}
