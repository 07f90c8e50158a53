import type { Progress } from '@tilework/autograder/core/progress/protocol';
import type { JSX } from 'preact';
import { useCourse } from '../course/course.ts';
import { pageLink, stageLink } from '../course/routes.ts';

type Step = {
  readonly heading: string;
  readonly text: string;
  readonly label?: string;
  readonly href?: string;
};

function nextStep({ stages, focus }: Progress): Step {
  const stage =
    stages.find(({ id }) => id === focus?.stage) ??
    stages.find(({ state }) => state === 'not-started') ??
    stages.find(({ state }) => state === 'borrowed');
  if (stage === undefined) {
    return {
      heading: 'Every stage passes',
      text: 'Play what you have built. To hand it in, type: npx tilework submit',
    };
  }
  const heading = `Stage ${stage.number}: ${stage.title}`;
  const lesson = { heading, label: 'Open the lesson', href: stageLink(stage) };
  if (stage.state === 'borrowed') return { ...lesson, text: 'It earns nothing while it is borrowed.' };
  if (stage.id !== focus?.stage) return { ...lesson, text: `When it is done: ${stage.playable}.` };
  if (focus.function === undefined) {
    const text = 'It passes its own checks, and yet goes wrong on an input that a later stage gives it.';
    return { heading, text, label: 'Find that input', href: stageLink(stage, 'compare') };
  }
  if (focus.check === undefined) return { ...lesson, text: `Write ${focus.function} in ${stage.file}.` };
  const text = `Fix ${focus.function} in ${stage.file}.`;
  return { heading, text, label: 'See what fails', href: stageLink(stage, 'checks', focus.check) };
}

/** The one thing to do now. */
export function NextUp(): JSX.Element {
  const course = useCourse();
  const { progress, primers } = course;
  const step = progress ? nextStep(progress) : { heading: 'One moment', text: 'Checking your work…' };
  const primer = progress?.current === null ? primers.at(0) : undefined;
  return (
    <section class="next-up">
      <div>
        <p class="eyebrow">Next up</p>
        <h2>{step.heading}</h2>
        <p>{step.text}</p>
      </div>
      <div class="tw-row">
        {primer && (
          <a class="tw-button" href={pageLink(course, primer.path)}>
            Read the primer first
          </a>
        )}
        {step.href && (
          <a class="tw-button tw-primary" href={step.href}>
            {step.label}
          </a>
        )}
      </div>
    </section>
  );
}
