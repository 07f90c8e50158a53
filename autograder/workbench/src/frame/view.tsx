import { isGameId } from '@tilework/engine/play/index';
import type { JSX } from 'preact';
import { useCourse } from '../course/course.ts';
import { link, namesStage, type Route } from '../course/routes.ts';
import { GamePage } from '../games/game-page.tsx';
import { CourseMap } from '../map/course-map.tsx';
import { ReadingPage } from '../reading/reading-page.tsx';
import { StagePage } from '../stage/stage-page.tsx';
import { WorkPage } from '../work/work-page.tsx';
import { Title } from './title.tsx';

/** The page that an address names. */
export function View({ route }: { route: Route }): JSX.Element {
  const { stages, optional, primers, manual } = useCourse();
  const [section, name = '', ...rest] = route.parts;
  if (section === undefined) return <CourseMap />;
  if (section === 'work') return <WorkPage />;
  if (section === 'games' && isGameId(name)) {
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
        {section === 'stage'
          ? 'That stage is not in this copy. It may come with a later handout.'
          : 'There is no such page.'}{' '}
        <a href={link()}>Go to the map.</a>
      </p>
    </>
  );
}
