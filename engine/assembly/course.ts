import { InputError } from './input.ts';
import type { Stage } from './stage.ts';

/** The stages, and the source that comes with them: from a kit on disk, or from a site. */
export type Course = {
  /** The stages that everyone does, in order. */
  readonly stages: readonly Stage[];
  /** The warm-up and the labs. They count only where they are named. */
  readonly optional: readonly Stage[];
  readonly starterOf: (stage: Stage) => string;
  /** A handout and a site leave out the references that their instructor has not released. */
  readonly referenceOf: (stage: Stage) => string | undefined;
};

export function allStages({ stages, optional }: Course): Stage[] {
  return [...stages, ...optional];
}

/** Finds the stage that a user typed as `8`, `08`, `08-process-table`, `process-table` or `lab1`. */
export function findStage(course: Course, typed: string): Stage {
  const wanted = (typed.split(/[\\/]/).findLast(Boolean) ?? '').toLowerCase();
  const isNumber = /^\d+$/.test(wanted);
  const found = allStages(course).find(({ id, number, name, file }) =>
    isNumber ? Number(number) === Number(wanted) : [id, number, name, file].includes(wanted),
  );
  if (found !== undefined) return found;
  const ids = allStages(course)
    .map((stage) => stage.id)
    .join(', ');
  throw new InputError(`There is no stage "${typed}" in this kit. Choose one of: ${ids}.`);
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
  const followed = course.optional.find((stage) => stage.number === after && stage.id !== id);
  return followed
    ? stagesBefore(course, followed)
    : course.stages.filter(({ number }) => Number(number) <= Number(after));
}
