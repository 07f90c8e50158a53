import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stageName } from '../../../core/words.ts';
import { Prose } from '../../../views/prose.tsx';
import type { ClassData, RuleRate } from '../class-data.ts';
import { numberAndTitle, percent } from '../words.ts';
import type { ShowCohort } from './selection.ts';
import type { Select } from './use-selection.ts';

type RuleRatesProps = { data: ClassData; show: ShowCohort; onlyAttempts?: boolean; select: Select };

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
