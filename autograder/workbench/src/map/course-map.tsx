import { tasksDone } from '@tilework/autograder/core/progress/progress';
import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import { Cover, type GameId, GAMES, gamesOf, isGameId, mottoOf } from '@tilework/engine/play/index';
import type { JSX } from 'preact';
import { type Chapter, chaptersOf, isReleased, numberOf, useCourse, useReport } from '../course/course.ts';
import { gameLink, link, stageLink } from '../course/routes.ts';
import { StateBadge } from '../frame/state.tsx';
import { Title } from '../frame/title.tsx';
import { NextUp } from './next-up.tsx';

function StageTile({ stage }: { stage: StageOutline }): JSX.Element {
  const report = useReport(stage);
  return (
    <li>
      <a
        class="card stage-tile"
        href={stageLink(stage)}
        data-state={report?.state}
        data-optional={stage.after !== undefined}
      >
        <span class="number">{numberOf(stage)}</span>
        {stage.after !== undefined && <span class="eyebrow">Optional</span>}
        <strong>{stage.title}</strong>
        <span class="quiet">{stage.playable}</span>
        {report && report.state !== 'not-started' && (
          <span class="tile-foot">
            <StateBadge state={report.state} />
            <span class="pips" role="img" aria-label={tasksDone(report)}>
              {report.tasks.map(({ state }) => (
                <span data-state={state} />
              ))}
            </span>
          </span>
        )}
      </a>
    </li>
  );
}

function GameCard({ game, isToCome }: { game: GameId; isToCome: boolean }): JSX.Element {
  const course = useCourse();
  const offer = isReleased(course, game) ? 'Play the finished game' : 'Play it on your code';
  return (
    <a class="card game-card" href={isToCome ? undefined : gameLink(course, game)}>
      <Cover game={game} />
      <span>
        {isToCome ? 'Still to come' : offer}
        <span class="unseen">: {GAMES[game].title}</span>
      </span>
    </a>
  );
}

/** A game, and the stages that build it. */
function ChapterRow({ chapter: { game, stages } }: { chapter: Chapter }): JSX.Element {
  return (
    <section class="chapter" data-game={game}>
      <h2>{isGameId(game) ? GAMES[game].title : 'More stages'}</h2>
      {isGameId(game) && <GameCard game={game} isToCome={stages.length === 0} />}
      <ol>
        {stages.map((stage) => (
          <StageTile stage={stage} />
        ))}
        {stages.length === 0 && <li class="to-come">Your instructor will hand its stages out later.</li>}
      </ol>
    </section>
  );
}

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
  const toCome = gamesOf(course).filter((id) => !chapters.some(({ game }) => game === id));
  return (
    <>
      <div class="page-head">
        <Title above={course.name} text={mottoOf(course)} />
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
