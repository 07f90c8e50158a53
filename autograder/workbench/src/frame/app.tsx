import type { Outline } from '@tilework/autograder/core/progress/protocol';
import { gamesOf, isGameId } from '@tilework/engine/play/index';
import { type JSX, render } from 'preact';
import { useEffect, useReducer, useState } from 'preact/hooks';
import { ask, type Backend, onChange, setBackend } from '../course/backend.ts';
import { CourseContext, useCourse } from '../course/course.ts';
import { link, namesStage, readRoute, type Route } from '../course/routes.ts';
import { useAnswer } from '../course/use-answer.ts';
import { useWarnings, type Warning } from '../course/warnings.ts';
import { drafts } from '../editor/drafts.ts';
import { GamePage } from '../games/game-page.tsx';
import { CourseMap } from '../map/course-map.tsx';
import { ReadingPage } from '../reading/reading-page.tsx';
import { StagePage } from '../stage/stage-page.tsx';
import { WorkPage } from '../work/work-page.tsx';
import { Action } from './action.tsx';
import { Announcer } from './announcer.tsx';
import { Notice } from './notice.tsx';
import { rememberScrolling } from './scroll-memory.ts';
import { Sidebar } from './sidebar.tsx';
import { Title } from './title.tsx';
import '../styles/index.css';

function useRoute(): Route {
  const [route, setRoute] = useState(() => readRoute(location.hash));
  useEffect(() => {
    const follow = (): void => setRoute(readRoute(location.hash));
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}

/** The page that an address names. */
function View({ route }: { route: Route }): JSX.Element {
  const course = useCourse();
  const { stages, optional, later, primers, manual } = course;
  const [section, name = '', ...rest] = route.parts;
  if (section === undefined) return <CourseMap />;
  if (section === 'work') return <WorkPage />;
  if (section === 'games' && isGameId(name) && gamesOf(course).includes(name)) {
    return <GamePage key={name} game={name} code={rest[0] === 'yours' ? 'yours' : 'reference'} />;
  }

  const stage = [...stages, ...optional].find((each) => namesStage(name, each));
  if (section === 'stage' && stage) {
    return <StagePage key={stage.id} stage={stage} tab={rest[0]} item={rest[1]} anchor={route.anchor} />;
  }

  const page = [...primers, ...manual].find(({ path }) => path === [name, ...rest].join('/'));
  if (section === 'read' && page) return <ReadingPage key={page.path} page={page} anchor={route.anchor} />;

  return (
    <>
      <Title text="Nothing is here" />
      <p>
        {section === 'stage' && later.some((number) => namesStage(name, { number }))
          ? 'That stage is not in this copy. It comes with a later handout.'
          : 'There is no such page.'}{' '}
        <a href={link()}>Go to the map.</a>
      </p>
    </>
  );
}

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

/** Shows the workbench. Only its backend differs between `npm start` and a site. */
export function start(backend: Backend): void {
  setBackend(backend);
  rememberScrolling();
  render(<App />, document.getElementById('app')!);
}
