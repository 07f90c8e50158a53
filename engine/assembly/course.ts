import * as z from 'zod/mini';
import { InputError } from './input.ts';
import { isNumbered, type Stage } from './stage.ts';

/** The stages, and the source that comes with them: from a kit on disk, or from a site. */
export type Course = {
  readonly name: string;
  /** The stages that everyone does, in order. */
  readonly stages: readonly Stage[];
  /** The warm-up and the labs. They count only where they are named. */
  readonly optional: readonly Stage[];
  /** In a handout or a site: the numbers of the stages and labs that a later one will bring. */
  readonly later: readonly string[];
  /** In a kit: the stages that `course.yaml` leaves out. They are in neither list above. */
  readonly leftOut?: readonly Stage[];
  readonly starterOf: (stage: Stage) => string;
  /** A handout and a site leave out the references that their instructor has not released. */
  readonly referenceOf: (stage: Stage) => string | undefined;
};

type Stages = Pick<Course, 'stages' | 'optional' | 'leftOut'>;

export function allStages({ stages, optional }: Stages): Stage[] {
  return [...stages, ...optional];
}

/** The stage that a user typed as `8`, `08`, `08-process-table`, `process-table` or `lab1`, if it is among these. */
export function stageAmong(stages: readonly Stage[], typed: string): Stage | undefined {
  const wanted = (typed.split(/[\\/]/).findLast(Boolean) ?? '').toLowerCase();
  return stages.find(
    (stage) => isNumbered(stage, wanted) || [stage.id, stage.name, stage.file].includes(wanted),
  );
}

export function leftOutText({ id }: Stage): string {
  return `${id} is left out of this course, by "leaveOut" in course.yaml.`;
}

/** `where` is the file and the line that name the stage, if a file does. */
export function findStage(course: Stages, typed: string, where?: string): Stage {
  const found = stageAmong(allStages(course), typed);
  if (found !== undefined) return found;
  const leftOut = stageAmong(course.leftOut ?? [], typed);
  const ids = allStages(course).map(({ id }) => id);
  const cause = leftOut
    ? `${leftOutText(leftOut)} Do not name it, or put it back there.`
    : `There is no stage "${typed}" in this kit. Choose one of: ${ids.join(', ')}.`;
  throw new InputError(where === undefined ? cause : `${where}: ${cause}`);
}

export const stageList = z.union([z.string(), z.array(z.string())], 'must name stages, as in "1-3, lab1"');

/** Reads a list such as `1-3, lab1`. */
export function readStages(course: Stages, where: string, typed: z.infer<typeof stageList> = []): Stage[] {
  const items = [typed].flat().flatMap((list) => list.split(',').map((item) => item.trim()));
  const named = items.filter(Boolean).flatMap((item) => {
    const [, from, to] = /^(\d+) *[-–] *(\d+)$/.exec(item) ?? [];
    if (from === undefined) return [findStage(course, item, where)];
    const [first, last] = [from, to].map((end) => findStage(course, end, where));
    if (Number(from) > Number(to))
      throw new InputError(`${where}: "${item}" runs backwards. Write ${to}-${from}.`);
    return [first, ...stagesBefore(course, last).filter(({ number }) => Number(number) > Number(from)), last];
  });
  return allStages(course).filter((stage) => named.includes(stage));
}

/** The stages that this one may build on. None of them is optional. */
export function stagesBefore<Each extends Pick<Stage, 'id' | 'number' | 'after'>>(
  course: Readonly<Record<'stages' | 'optional', readonly Each[]>>,
  { id, after }: Each,
): Each[] {
  if (after === undefined)
    return course.stages.slice(
      0,
      course.stages.findIndex((stage) => stage.id === id),
    );
  const followed = course.optional.find((stage) => isNumbered(stage, after) && stage.id !== id);
  return followed
    ? stagesBefore(course, followed)
    : course.stages.filter(({ number }) => Number(number) <= Number(after));
}
