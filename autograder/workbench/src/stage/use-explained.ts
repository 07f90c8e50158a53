import type { StageReport } from '@tilework/autograder/core/progress/progress';
import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import { ask } from '../course/backend.ts';
import { useReport } from '../course/course.ts';
import { useAnswer } from '../course/use-answer.ts';

/** A stage's report: at first the verdict alone, and a moment later with the lines to look at. */
export function useExplained(stage: StageOutline | undefined): StageReport | undefined {
  const report = useReport(stage);
  const isFailing = report?.tasks.some(({ state }) => state === 'failing');
  const { value } = useAnswer(
    async () => ({
      of: report,
      explained: isFailing ? await ask('explanation', { stage: report?.id }) : report,
    }),
    [report],
  );
  return value?.of === report ? value?.explained : report;
}
