import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useCourse } from '../course/course.ts';

let isFirstPage = true;

export function focusPage(): void {
  document.querySelector('h1')?.focus({ preventScroll: true });
}

/** A page's heading. A new page starts at the top with the focus here, as it would after a real link. */
export function Title({ text, above }: { text: string; above?: string }): JSX.Element {
  const { name } = useCourse();
  useLayoutEffect(() => {
    document.title = [...new Set([text, above, name])].filter(Boolean).join(' · ');
    if (!isFirstPage) {
      scrollTo(0, 0);
      focusPage();
    }
    isFirstPage = false;
  }, [text, above]);
  return (
    <hgroup>
      {above && <p class="eyebrow">{above}</p>}
      <h1 tabIndex={-1}>{text}</h1>
    </hgroup>
  );
}
