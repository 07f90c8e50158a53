import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import { GAMES, isGameId } from '@tilework/engine/play/index';
import { remember, storedTheme, THEMES } from '@tilework/engine/play/shell/storage';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Chapter, chaptersOf, numberOf, useCourse, useReport } from '../course/course.ts';
import { gameLink, link, namesStage, pageLink, type Route, stageLink } from '../course/routes.ts';
import logo from './logo.svg';
import { StateIcon } from './state.tsx';
import { focusPage } from './title.tsx';

/** Follows the system until the student chooses. The choice is kept in this browser. */
function ThemeSwitch(): JSX.Element {
  const [chosen, setChosen] = useState(storedTheme);
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen.scheme;
    remember('theme', THEMES.indexOf(chosen));
  }, [chosen]);
  return (
    <div class="segments theme-switch" role="group" aria-label="Colours">
      {THEMES.map((theme) => (
        <button aria-pressed={theme === chosen} onClick={() => setChosen(theme)}>
          {theme.name}
        </button>
      ))}
    </div>
  );
}

function StageItem({ stage, route }: { stage: StageOutline; route: Route }): JSX.Element {
  const [section, number = ''] = route.parts;
  const isHere = section === 'stage' && namesStage(number, stage);
  return (
    <li>
      <a class="side-link" href={stageLink(stage)} aria-current={isHere} title={stage.title}>
        <span class="number">{numberOf(stage)}</span> <span class="wide">{stage.title}</span>
        <StateIcon state={useReport(stage)?.state ?? 'not-started'} />
      </a>
    </li>
  );
}

function ChapterList({ chapter: { game, stages }, route }: { chapter: Chapter; route: Route }): JSX.Element {
  const course = useCourse();
  return (
    <div data-game={game}>
      <p class="side-heading">
        {isGameId(game) ? GAMES[game].title : 'More'}
        {isGameId(game) && (
          <a href={gameLink(course, game)} aria-label={`Play ${GAMES[game].title}`}>
            Play
          </a>
        )}
      </p>
      <ul>
        {stages.map((stage) => (
          <StageItem stage={stage} route={route} />
        ))}
      </ul>
    </div>
  );
}

/** The way to everything. On a phone it is a bar without the stages, which the map holds too. */
export function Sidebar({ route }: { route: Route }): JSX.Element {
  const course = useCourse();
  const path = route.parts.slice(1).join('/');
  const places = [
    { name: 'Primer', pages: course.primers },
    { name: 'Manual', pages: course.manual },
  ].filter(({ pages }) => pages.length > 0);
  return (
    <header class="sidebar">
      <button class="tw-button skip" onClick={focusPage}>
        Skip to the page
      </button>
      <a class="brand" href={link()}>
        <img src={logo} alt="" />
        <span class="wide">{course.name}</span>
      </a>
      <nav class="places" aria-label="Places">
        <a class="side-link" href={link()} aria-current={route.parts.length === 0}>
          Map
        </a>
        {places.map(({ name, pages }) => (
          <a
            class="side-link"
            href={pageLink(course, pages[0].path)}
            aria-current={pages.some((page) => page.path === path)}
          >
            {name}
          </a>
        ))}
        <a class="side-link" href={link('work')} aria-current={route.parts[0] === 'work'}>
          Your work
        </a>
      </nav>
      <nav class="side-stages" aria-label="Stages">
        {chaptersOf(course).map((chapter) => (
          <ChapterList chapter={chapter} route={route} />
        ))}
      </nav>
      <ThemeSwitch />
    </header>
  );
}
