import type { JSX } from 'preact';
import { counted } from '../../../core/words.ts';
import type { StudentRow } from '../class-data.ts';
import { scoreBands, type ShowCohort } from './selection.ts';

export function Histogram({ rows, show }: { rows: readonly StudentRow[]; show: ShowCohort }): JSX.Element {
  const bands = scoreBands(rows);
  const tallest = Math.max(1, ...bands.map((members) => members.length));
  return (
    <section class="card panel">
      <h2>Scores</h2>
      <p class="quiet">Students by percentage. Press a bar to list them.</p>
      <div class="histogram">
        {bands.map((members, band) => {
          const label = `Scores from ${band * 10}% to ${band === 9 ? '100%' : `under ${band * 10 + 10}%`}`;
          return (
            <button disabled={members.length === 0} onClick={() => show({ label, members })}>
              <span class="spoken">{`${label}: ${counted(members.length, 'student')}`}</span>
              <span class="band-count" aria-hidden="true">
                {members.length || ''}
              </span>
              <span class="band" style={{ '--share': members.length / tallest }} />
              <span class="band-name" aria-hidden="true">
                {band * 10}+
              </span>
            </button>
          );
        })}
      </div>
    </section>
  );
}
