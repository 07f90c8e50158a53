import { shareableOf } from '@tilework/autograder/core/progress/playable';
import { ownState, type StageReport } from '@tilework/autograder/core/progress/progress';
import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import { stageName } from '@tilework/autograder/core/words';
import { blameText } from '@tilework/autograder/views/blame';
import type { JSX } from 'preact';
import { allReports, chaptersOf, useChange, useCourse } from '../course/course.ts';
import { stageLink, type Tab } from '../course/routes.ts';
import { Action } from '../frame/action.tsx';
import { Notice } from '../frame/notice.tsx';

type NoticesProps = { stage: StageOutline; report: StageReport; tab: Tab };

function Borrowed({ report }: NoticesProps): JSX.Element {
  const giveBack = useChange()('give-back', { stage: report.id });
  const isFixed = ownState(report) === 'passed';
  const action = (
    <Action run={giveBack} isPrimary={isFixed}>
      Give it back
    </Action>
  );
  return (
    <Notice tone="warn" action={action}>
      <strong>This stage is borrowed, and earns nothing.</strong>{' '}
      {isFixed
        ? 'Your own file passes every visible check now, so you can give the reference back.'
        : 'Later stages run on the reference. The checks and the game here still use your own file.'}
    </Notice>
  );
}

function Passed({ stage, tab }: NoticesProps): JSX.Element {
  const course = useCourse();
  const all = chaptersOf(course).flatMap(({ stages }) => stages);
  const passed = allReports(course.progress).flatMap(({ id, state }) => (state === 'passed' ? [id] : []));
  const later = all.slice(all.indexOf(stage) + 1).filter(({ id }) => !passed.includes(id));
  // The optional stages that follow this one, and the next that everyone does.
  const onward = later.slice(0, later.findIndex(({ after }) => after === undefined) + 1 || undefined);
  const isPlayable = shareableOf(stage) !== undefined;
  const links = (
    <div class="buttons">
      {isPlayable && tab !== 'play' && (
        <a class="tw-button tw-primary" href={stageLink(stage, 'play')}>
          Play it
        </a>
      )}
      {onward.map((next) => (
        <a class="tw-button" href={stageLink(next)}>
          {next.after === undefined ? 'On to' : 'Try'} {stageName(next.id)}
        </a>
      ))}
    </div>
  );
  return (
    <Notice tone="good" action={links}>
      <strong>Every visible check passes.</strong>{' '}
      {isPlayable && `See it run on your own code: ${stage.playable}.`}
    </Notice>
  );
}

/** Offers to borrow the stage that holds another up. */
function BorrowOffer({ id }: { id: string }): JSX.Element | null {
  const change = useChange();
  const stage = useCourse().stages.find((each) => each.id === id);
  if (!stage?.hasReference) return null;
  return <Action run={change('borrow', { stage: id })}>Borrow stage {stage.number}</Action>;
}

function Blocking({ stage, blocked }: NoticesProps & { blocked: StageReport }): JSX.Element {
  const ways = (
    <div class="buttons">
      <a class="tw-button" href={stageLink(stage, 'compare')}>
        Find that input
      </a>
      <BorrowOffer id={stage.id} />
    </div>
  );
  return (
    <Notice tone="warn" action={ways}>
      <strong>This stage holds up {stageName(blocked.id)}.</strong> Its visible checks pass, but it goes wrong
      on an input that they do not try.
    </Notice>
  );
}

function Blame({ report }: NoticesProps): JSX.Element | null {
  const [blamed] = [...report.suspects, ...report.blockedBy];
  const earlier = useCourse().progress?.stages.find(({ id }) => id === blamed);
  if (earlier === undefined) return null;
  // If its own checks pass, only a comparison can find the input that it gets wrong.
  const ways = (
    <div class="buttons">
      <a class="tw-button" href={stageLink(earlier, earlier.state === 'passed' ? 'compare' : 'checks')}>
        Go to stage {earlier.number}
      </a>
      <BorrowOffer id={earlier.id} />
    </div>
  );
  return (
    <Notice tone="warn" action={ways}>
      {blameText(report)}
    </Notice>
  );
}

/** What a student should know about a stage, whichever tab is open. */
export function StageNotices(props: NoticesProps): JSX.Element {
  const { id, state } = props.report;
  const blocked = allReports(useCourse().progress).find(({ blockedBy }) => blockedBy.includes(id));
  return (
    <>
      {state === 'borrowed' && <Borrowed {...props} />}
      {state === 'passed' && (blocked ? <Blocking {...props} blocked={blocked} /> : <Passed {...props} />)}
      <Blame {...props} />
    </>
  );
}
