import { levelOf } from '@tilework/autograder/core/progress/playable';
import type { StageReport } from '@tilework/autograder/core/progress/progress';
import { blameText } from '@tilework/autograder/views/blame';
import type { JSX } from 'preact';
import { useCourse } from '../course/course.ts';
import { stageLink } from '../course/routes.ts';
import { send } from '../course/server.ts';
import { Action } from '../frame/action.tsx';
import { Notice } from '../frame/notice.tsx';

type UnstartedProps = { report: StageReport };

function Unstarted({ report }: UnstartedProps): JSX.Element {
  const { progress, refresh } = useCourse();
  const before = progress?.stages.slice(0, progress.stages.indexOf(report)) ?? [];
  const start = (): Promise<void> => send('start', { stage: report.id }).then(refresh);
  return (
    <Notice
      action={
        <Action run={start} isPrimary>
          Start stage {report.number}
        </Action>
      }
    >
      Starting puts <code>{report.file}</code> in your folder, to open in your editor.
      {before.some(({ info }) => info === null) &&
        ' The starters of the stages that you skipped come with it.'}
    </Notice>
  );
}

function Borrowed({ report }: UnstartedProps): JSX.Element {
  const { refresh } = useCourse();
  const giveBack = (): Promise<void> => send('give-back', { stage: report.id }).then(refresh);
  return (
    <Notice tone="warn" action={<Action run={giveBack}>Give it back</Action>}>
      <strong>This stage is borrowed, and earns nothing.</strong> Games and later stages run on the reference.
      The checks still speak of your own file.
    </Notice>
  );
}

function Passed({ report }: UnstartedProps): JSX.Element {
  const { stages } = useCourse();
  const next = stages.find(({ number }) => Number(number) > Number(report.number));
  const onward = next && (
    <a class="tw-button" href={stageLink(next)}>
      On to stage {next.number}
    </a>
  );
  return (
    <Notice tone="good" action={onward}>
      <strong>Every visible check passes.</strong> {levelOf(report) && `Playable now: ${report.playable}.`}
    </Notice>
  );
}

function Blame({ report }: UnstartedProps): JSX.Element | null {
  const [blamed] = [...report.suspects, ...report.blockedBy];
  const earlier = useCourse().progress?.stages.find(({ id }) => id === blamed);
  if (earlier === undefined) return null;
  // If its own checks pass, only a comparison can find the input that it gets wrong.
  const back = (
    <a class="tw-button" href={stageLink(earlier, earlier.state === 'passed' ? 'compare' : 'checks')}>
      Go to stage {earlier.number}
    </a>
  );
  return (
    <Notice tone="warn" action={back}>
      {blameText(report)}
    </Notice>
  );
}

/** What a student should know about a stage, whichever tab is open. */
export function Standing({ report }: UnstartedProps): JSX.Element {
  return (
    <>
      {report.info === null && <Unstarted report={report} />}
      {report.state === 'borrowed' && <Borrowed report={report} />}
      {report.state === 'passed' && <Passed report={report} />}
      <Blame report={report} />
    </>
  );
}
