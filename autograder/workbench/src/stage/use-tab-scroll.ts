import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Tab } from '../course/routes.ts';

/** Opens each tab at its top, but the lesson where the student stopped reading, unless a link names a heading. */
export function useTabScroll(tab: Tab, anchor: string): void {
  const bookmark = useRef(0);
  const previous = useRef(tab);

  useLayoutEffect(() => {
    if (tab !== previous.current && anchor === '') {
      scrollTo(0, tab === 'lesson' ? bookmark.current : 0);
      // The link that led here may have gone with the last tab, and taken the focus with it.
      if (!document.querySelector(':focus')?.checkVisibility()) {
        document.querySelector<HTMLElement>('.tabs [aria-current=true]')?.focus({ preventScroll: true });
      }
    }
    previous.current = tab;
    if (tab !== 'lesson') return;
    const mark = (): void => void (bookmark.current = scrollY);
    addEventListener('scroll', mark);
    return () => removeEventListener('scroll', mark);
  }, [tab]);
}
