import type { Course } from '@tilework/engine/assembly/course';
import type { Files } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import type { Outline, StageOutline } from '../progress/protocol.ts';

/** `pages` are the Markdown files that may be read, by their paths from the kit's root. */
export function outlineOf(course: Course, pages: Files, canShare: boolean): Outline {
  const stageOutline = (stage: Stage): StageOutline => {
    const { id, number, name, title, game, playable, after, canvas } = stage;
    const lesson = `stages/${id}/README.md`;
    const hasReference = course.referenceOf(stage) !== undefined;
    return { id, number, name, title, game, playable, after, canvas, lesson, hasReference };
  };
  const [stages, optional] = [course.stages, course.optional].map((list) => list.map(stageOutline));
  const others = Object.entries(pages)
    .filter(([path]) => ![...stages, ...optional].some(({ lesson }) => lesson === path))
    .map(([path, text]) => ({
      path,
      title:
        /^# +(.+)/m
          .exec(text)?.[1]
          .replace(/\\(\W|_)|`/g, '$1')
          .trim() ?? path,
    }));
  return {
    name: course.name,
    later: course.later,
    stages,
    optional,
    canShare,
    primers: others.filter(({ path }) => path.startsWith('stages/')),
    manual: others.filter(({ path }) => !path.startsWith('stages/')),
  };
}
