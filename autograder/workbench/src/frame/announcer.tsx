import { type StageReport, tasksDone } from '@tilework/autograder/core/progress/progress';
import confetti from 'canvas-confetti';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useCourse } from '../course/course.ts';
import { wordFor } from './state.tsx';

function summaryOf(report: StageReport): string {
  return `Stage ${report.number}: ${wordFor(report.state)}, ${tasksDone(report)}.`;
}

function celebrate(): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  // A stage goes green while the student looks at the editor. A hidden tab holds this frame until they are back.
  requestAnimationFrame(() => {
    const burst = { particleCount: 90, spread: 65, startVelocity: 60 };
    void confetti({ ...burst, angle: 60, origin: { x: 0, y: 0.9 } });
    void confetti({ ...burst, angle: 120, origin: { x: 1, y: 0.9 } });
  });
}

/** Tells a screen reader what each save changed, and throws confetti when a stage goes green. */
export function Announcer(): JSX.Element {
  const { progress } = useCourse();
  const known = useRef<readonly StageReport[]>([]);
  const [news, setNews] = useState('');

  useEffect(() => {
    if (progress === undefined) return;
    const changed = progress.stages.filter((report) =>
      known.current.some((old) => old.id === report.id && summaryOf(old) !== summaryOf(report)),
    );
    known.current = progress.stages;
    if (changed.length > 0) setNews(changed.map(summaryOf).join(' '));
    if (changed.some(({ state }) => state === 'passed')) celebrate();
  }, [progress]);

  return (
    <p class="unseen" id="news" role="status">
      {news}
    </p>
  );
}
