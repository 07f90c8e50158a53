import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import type { JSX } from 'preact';
import { useReport } from '../course/course.ts';
import { stageLink } from '../course/routes.ts';
import { StateIcon } from '../frame/state.tsx';
import { Article } from '../reading/article.tsx';

/** The lesson, with the tasks ticked off in its margin as the student saves. */
export function Lesson({ stage, anchor }: { stage: StageOutline; anchor: string }): JSX.Element {
  const report = useReport(stage);
  return (
    <Article path={stage.lesson} anchor={anchor}>
      {report?.info && (
        <nav class="link-list card" aria-label="Your tasks">
          <p class="eyebrow">Your tasks</p>
          {report.tasks.map((task) => (
            <a href={stageLink(stage, 'checks', task.checks.find(({ passed }) => !passed)?.id)}>
              <StateIcon state={task.state} /> <code>{task.function}</code>
            </a>
          ))}
        </nav>
      )}
    </Article>
  );
}
