import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Failure } from '../../../core/checks/failure.ts';
import { counted, stageTitle } from '../../../core/words.ts';
import { Bar, FailureView, Prose } from '../../../views/index.ts';
import { printable } from '../../../views/printable.ts';
import type { ClassData, Group } from '../class-data.ts';
import { compareRules, stageNumber, studentName } from '../words.ts';
import type { ShowCohort } from './selection.ts';
import { unpack, useLoaded } from './unpack.ts';

const WORDING = {
  mistakes: {
    title: 'Commonest known mistakes',
    about: 'Recognised by what the code does, not by how it is written.',
    empty: 'No submission behaves like a known mistake.',
  },
  groups: {
    title: 'Students who fail in the same way',
    about: 'Unexplained failures come first. A group is not a sign of copying.',
    empty: 'No two students fail in the same way.',
  },
};

const FIRST_SHOWN = 5;
const MORE_SHOWN = 20;
const MOST_NAMED = 3;

type GroupItemProps = { kind: keyof typeof WORDING; data: ClassData; show: ShowCohort };

function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

function Sample({ group, data }: { group: Group; data: ClassData }): JSX.Element | null {
  const failure = useLoaded(group.sample, unpack<Failure>);
  const rules = data.stages.find(({ id }) => id === group.stage)?.rules ?? {};
  return failure ? <FailureView failure={failure} rules={rules} /> : null;
}

function GroupItem({
  kind,
  data,
  show,
  group,
  largest,
}: GroupItemProps & { group: Group; largest: number }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { stage, cause, summary, rules, members } = group;
  const functions = group.functions.join(', ');
  const names = members.slice(0, MOST_NAMED).map((member) => studentName(data.rows[member]));
  const rest = members.length - names.length;
  const label = `${stageTitle(stage)}, ${functions}: ${cause?.id ?? 'the same failures'}`;
  return (
    <li>
      <button class="group-count" onClick={() => show({ label, members, stage })}>
        {counted(members.length, 'student')}
        <Bar share={members.length / largest} />
      </button>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <strong>
            {stageNumber(stage)} <code>{functions}</code>
          </strong>{' '}
          <span class="quiet">rule {rules.toSorted(compareRules).join(', ')}</span>{' '}
          {kind === 'groups' && (
            <span class={cause ? 'tag' : 'tag some'}>{cause?.id ?? 'no known mistake'}</span>
          )}
          <span class="group-text">
            {kind === 'mistakes' && cause ? (
              <Prose text={cause.hint.replace(/^[a-z]+\b/, capitalised)} />
            ) : (
              printable(summary)
            )}
          </span>
          {kind === 'groups' && (
            <span class="group-text quiet">
              {names.join('; ')}
              {rest > 0 && ` and ${rest} more`}
            </span>
          )}
        </summary>
        {isOpen && <Sample group={group} data={data} />}
      </details>
    </li>
  );
}

/** A ranked list of what students have in common. Each item opens to one member's failure. */
export function Groups(props: GroupItemProps): JSX.Element {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const { title, about, empty } = WORDING[props.kind];
  const groups = props.data[props.kind];
  const largest = groups.reduce((most, { members }) => Math.max(most, members.length), 0);
  return (
    <section class="card panel">
      <h2>{title}</h2>
      <p class="quiet">{groups.length > 0 ? about : empty}</p>
      <ol class="groups">
        {groups.slice(0, shown).map((group) => (
          <GroupItem {...props} group={group} largest={largest} />
        ))}
      </ol>
      {groups.length > FIRST_SHOWN && (
        <button
          class="control"
          onClick={() => setShown(shown < groups.length ? shown + MORE_SHOWN : FIRST_SHOWN)}
        >
          {shown < groups.length ? `Show more (${groups.length - shown} left)` : 'Show fewer'}
        </button>
      )}
    </section>
  );
}
