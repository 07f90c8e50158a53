import type { Outline } from '@tilework/autograder/core/progress/protocol';
import type { JSX } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { ask, onChange } from '../course/backend.ts';
import { CourseContext } from '../course/course.ts';
import { useAnswer } from '../course/use-answer.ts';
import { useWarnings, type Warning } from '../course/warnings.ts';
import { drafts } from '../editor/drafts.ts';
import { Action } from './action.tsx';
import { Announcer } from './announcer.tsx';
import { Notice } from './notice.tsx';
import { Sidebar } from './sidebar.tsx';
import { useRoute } from './use-route.ts';
import { View } from './view.tsx';

/** What has gone wrong stays in sight, since it may mean that work is not being saved. */
function Warnings({ errors }: { errors: readonly (string | undefined)[] }): JSX.Element {
  const known = useWarnings();
  const error = errors.find((text) => text !== undefined && !known.some((each) => each.text === text));
  const warnings: Warning[] = error === undefined ? known : [...known, { tone: 'bad', text: error }];
  return (
    <div class="warnings">
      {warnings.map(({ tone, text, action }) => (
        <Notice key={text} tone={tone} action={action && <Action run={action.run}>{action.label}</Action>}>
          {text}
        </Notice>
      ))}
    </div>
  );
}

function Frame({ outline }: { outline: Outline }): JSX.Element {
  const route = useRoute();
  const [version, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => onChange(refresh), []);
  const progress = useAnswer(() => ask('progress'), [version]);
  const desk = useAnswer(() => drafts.refresh(), [version]);
  return (
    <CourseContext.Provider value={{ ...outline, progress: progress.value, version, refresh }}>
      <div class="frame">
        <Sidebar route={route} />
        <main data-checking={progress.isLoading}>
          <Warnings errors={[progress.error, desk.error]} />
          <View route={route} />
          <Announcer />
        </main>
      </div>
    </CourseContext.Provider>
  );
}

export function App(): JSX.Element {
  const { value, error } = useAnswer(() => ask('outline'), []);
  if (value !== undefined) return <Frame outline={value} />;
  return (
    <main>
      <Warnings errors={[error]} />
    </main>
  );
}
