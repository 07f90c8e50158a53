import { GAME_IDS } from '@tilework/engine/play/index';
import type { JSX } from 'preact';
import { chaptersOf, useCourse } from '../course/course.ts';
import { link } from '../course/routes.ts';
import { Title } from '../frame/title.tsx';
import { ChapterRow } from './chapter-row.tsx';
import { NextUp } from './next-up.tsx';

/** One tile a stage. The words beside it say the same. */
function Mosaic(): JSX.Element | null {
  const reports = useCourse().progress?.stages;
  if (reports === undefined) return null;
  return (
    <div class="mosaic">
      <div aria-hidden="true">
        {reports.map(({ state }) => (
          <span data-state={state} />
        ))}
      </div>
      <p>
        <strong>{reports.filter(({ state }) => state === 'passed').length}</strong> of {reports.length} stages
        passed
      </p>
    </div>
  );
}

export function CourseMap(): JSX.Element {
  const course = useCourse();
  const chapters = chaptersOf(course);
  const toCome = GAME_IDS.filter((id) => !chapters.some(({ game }) => game === id));
  return (
    <>
      <div class="page-head">
        <Title above="Your map" text="One engine, four games" />
        <Mosaic />
      </div>
      <NextUp />
      {course.site && (
        <p class="quiet whereabouts">
          Your work is saved in this browser, and nowhere else. <a href={link('work')}>Download it</a> to keep
          it safe or hand it in.
        </p>
      )}
      {[...chapters, ...toCome.map((game) => ({ game, stages: [] }))].map((chapter) => (
        <ChapterRow chapter={chapter} />
      ))}
    </>
  );
}
