// The class at a glance. Only final scores are counted. Each count lists its students when it is pressed.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mean, median } from '../../../core/averages.ts';
import { counted, stageName } from '../../../core/words.ts';
import { Prose } from '../../../views/prose.tsx';
import type { RuleRate, StudentRow } from '../class-data.ts';
import { numberAndTitle, percent, points, standing, STATUS_WORDS, WITHHELD_WORDS } from '../words.ts';
import { membersWhere, type OverviewProps, scoreBands, type Select } from './selection.ts';

export function Figures({ data, show }: OverviewProps): JSX.Element {
  const { rows } = data;
  const moved = new Set(data.moved?.map(({ id }) => id));
  const scores = rows.flatMap(({ score }) => score ?? []);
  const max = rows[0]?.max ?? 0;

  const count = (label: string, test: (row: StudentRow) => boolean, tone = ''): JSX.Element | false => {
    const members = membersWhere(rows, test);
    return (
      members.length > 0 && (
        <button class={`card figure ${tone}`} onClick={() => show({ label, members })}>
          {label}
          <span>
            <strong>{members.length}</strong> of {rows.length}
          </span>
        </button>
      )
    );
  };
  const average = (label: string, value: number): JSX.Element | false =>
    scores.length > 0 && (
      <p class="card figure">
        {label} · {percent(value, max)}
        <span>
          <strong>{points(value)}</strong> of {points(max)}
        </span>
      </p>
    );

  return (
    <div class="figures">
      {count('Final score', ({ score }) => score !== null)}
      {average('Median', median(scores))}
      {average('Mean', mean(scores))}
      {count('Full marks', (row) => row.score !== null && standing(row.score, row.max) === 'full', 'full')}
      {count('With remarks', (row) => row.stageScores.length > 0 && row.notes.length + row.tags.length > 0)}
      {count('Late', ({ tags }) => tags.includes('late'), 'some')}
      {count('Zero for no work', ({ tags }) => tags.includes('missing'), 'none')}
      {count('Moved since last run', ({ id }) => moved.has(id), 'some')}
      {Object.entries(WITHHELD_WORDS).map(([kind, why]) =>
        count(`Withheld: ${why}`, ({ withheld }) => withheld === kind, 'some'),
      )}
      {(['missing', 'unreadable', 'grader-error'] as const).map((status) =>
        count(STATUS_WORDS[status], (row) => row.status === status, 'none'),
      )}
    </div>
  );
}

export function Histogram({ data, show }: OverviewProps): JSX.Element {
  const bands = scoreBands(data.rows);
  const tallest = Math.max(1, ...bands.map((members) => members.length));
  return (
    <section class="card panel">
      <h2>Scores</h2>
      <p class="quiet">Final scores by percentage. Press a bar to list them.</p>
      <div class="histogram">
        {bands.map((members, band) => {
          const label = `Scores from ${band * 10}% to ${band === 9 ? '100%' : `under ${band * 10 + 10}%`}`;
          return (
            <button disabled={members.length === 0} onClick={() => show({ label, members })}>
              <span class="unseen">{`${label}: ${counted(members.length, 'student')}`}</span>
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

type RuleRatesProps = OverviewProps & { onlyAttempts?: boolean; select: Select };

function toneOf(share: number): string {
  if (share >= 0.85) return 'full';
  return share >= 0.6 ? 'some' : 'none';
}

/** A tile for each rule, a row for each stage. The rule under the pointer or the focus is spelled out below. */
export function RuleRates({ data, show, onlyAttempts = false, select }: RuleRatesProps): JSX.Element {
  const graded = data.rows.filter(({ stageScores }) => stageScores.length > 0).length;
  const [current, setCurrent] = useState(() =>
    data.rules.toSorted((a, b) => b.attempted.length - a.attempted.length).at(0),
  );

  const tile = (rate: RuleRate): JSX.Element => {
    const { stage, rule } = rate;
    const passed = graded - rate.members.length;
    const members = onlyAttempts ? rate.attempted : rate.members;
    const total = passed + members.length;
    return (
      <button
        class={`rate ${total > 0 ? toneOf(passed / total) : ''}`}
        aria-describedby={rate === current ? 'current-rule' : undefined}
        onPointerEnter={() => setCurrent(rate)}
        onFocus={() => setCurrent(rate)}
        onClick={() => show({ label: `Fail rule ${rule} in ${stageName(stage)}`, ...rate })}
      >
        {rule} <strong>{percent(passed, total)}</strong>
      </button>
    );
  };

  return (
    <section class="card panel">
      <div class="toolbar">
        <h2>Pass rates by rule</h2>
        <label>
          <input
            type="checkbox"
            checked={onlyAttempts}
            onChange={() => select({ onlyAttempts: !onlyAttempts })}
          />{' '}
          Leave out unwritten work
        </label>
      </div>
      <p class="quiet">Graded students who pass every check of a rule. Press a rule to list the others.</p>
      <dl class="rates">
        {data.stages.map((stage) => (
          <>
            <dt>{numberAndTitle(stage)}</dt>
            <dd>{data.rules.filter((rate) => rate.stage === stage.id).map(tile)}</dd>
          </>
        ))}
      </dl>
      {current && (
        <p id="current-rule">
          <strong>
            Rule {current.rule}: {graded - current.members.length} pass, {current.attempted.length} wrong,{' '}
            {current.members.length - current.attempted.length} unwritten.
          </strong>{' '}
          <Prose text={data.stages.find(({ id }) => id === current.stage)?.rules[current.rule] ?? ''} />
        </p>
      )}
    </section>
  );
}
