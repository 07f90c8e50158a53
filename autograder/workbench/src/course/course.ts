import type { StageReport } from '@tilework/autograder/core/progress/progress';
import type {
  Actions,
  Outline,
  Progress,
  Query,
  StageOutline,
} from '@tilework/autograder/core/progress/protocol';
import { stageTitle } from '@tilework/autograder/core/words';
import { isLab } from '@tilework/engine/assembly/stage';
import { type GameId, GAMES } from '@tilework/engine/play/index';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { send } from './backend.ts';

export type ShownCourse = Outline & {
  /** Missing until the checks have run once. */
  readonly progress?: Progress;
  /** Goes up whenever the student's work changes. */
  readonly version: number;
  readonly refresh: () => void;
};

export const CourseContext = createContext<ShownCourse>({
  name: '',
  later: [],
  stages: [],
  optional: [],
  primers: [],
  manual: [],
  canShare: false,
  version: 0,
  refresh() {},
});

export function useCourse(): ShownCourse {
  return useContext(CourseContext);
}

/** The reports of every stage, the optional ones too. */
export function allReports(progress: Progress | undefined): StageReport[] {
  return progress ? [...progress.stages, ...progress.optional] : [];
}

export function useReport(stage: { readonly id: string } | undefined): StageReport | undefined {
  return allReports(useCourse().progress).find(({ id }) => id === stage?.id);
}

/** Makes the function that a button runs to change the student's work. */
export function useChange(): (name: keyof Actions, query?: Query) => () => Promise<void> {
  const { refresh } = useCourse();
  return (name, query) => () => send(name, query).then(() => refresh());
}

/** What stands before a title in a list: `08` or `Lab 1`. */
export function numberOf(stage: StageOutline): string {
  return isLab(stage) ? stageTitle(stage.id) : stage.number;
}

/** Whether this copy holds the reference of every stage of a game. */
export function isReleased({ stages }: Outline, game: GameId): boolean {
  return GAMES[game].levels.every((level) =>
    stages.some(({ number, hasReference }) => Number(number) === level && hasReference),
  );
}

/** Stages in a row that build the same game. */
export type Chapter = { readonly game: string | null; readonly stages: StageOutline[] };

function follows({ after }: StageOutline, { number }: StageOutline): boolean {
  return after === number || Number(after) === Number(number);
}

/** An optional stage joins the chapter of the stage that it follows, and the warm-up joins the first. */
export function chaptersOf({ stages, optional }: Outline): Chapter[] {
  const following = (stage: StageOutline): StageOutline[] =>
    optional
      .filter((each) => each !== stage && follows(each, stage))
      .flatMap((each) => [each, ...following(each)]);
  const chapters: Chapter[] = [];
  for (const stage of stages) {
    const last = chapters.at(-1);
    if (last?.game === stage.game) last.stages.push(stage);
    else chapters.push({ game: stage.game, stages: [stage] });
    chapters[chapters.length - 1].stages.push(...following(stage));
  }
  chapters.at(0)?.stages.unshift(...optional.filter(({ after }) => Number(after) === 0));
  return chapters;
}
