import { onSave, onServerStop } from '@tilework/engine/play/index';
import type { JSX } from 'preact';
import { useEffect, useReducer, useState } from 'preact/hooks';
import { CourseContext } from '../course/course.ts';
import { ask, STOPPED } from '../course/server.ts';
import { useAnswer } from '../course/use-answer.ts';
import { Announcer } from './announcer.tsx';
import { Notice } from './notice.tsx';
import { Sidebar } from './sidebar.tsx';
import { useRoute } from './use-route.ts';
import { View } from './view.tsx';

/** Once the server is back, the page reloads by itself. */
function useIsStopped(): boolean {
  const [isStopped, setIsStopped] = useState(false);
  useEffect(() => onServerStop(() => setIsStopped(true)), []);
  return isStopped;
}

export function App(): JSX.Element {
  const route = useRoute();
  const [version, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => onSave(refresh), []);
  const outline = useAnswer(() => ask('outline'), []);
  const progress = useAnswer(() => ask('progress'), [version]);
  const problem = useIsStopped() ? STOPPED : (outline.error ?? progress.error);

  if (outline.value === undefined) return <main>{problem && <Notice tone="bad">{problem}</Notice>}</main>;
  return (
    <CourseContext.Provider value={{ ...outline.value, progress: progress.value, version, refresh }}>
      <div class="frame">
        <Sidebar route={route} />
        <main data-checking={progress.isLoading}>
          {problem && <Notice tone="bad">{problem}</Notice>}
          <View route={route} />
          <Announcer />
        </main>
      </div>
    </CourseContext.Provider>
  );
}
