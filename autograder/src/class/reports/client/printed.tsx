import { type ComponentChildren, h, type JSX, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

type PrintedProps = { as: 'div' | 'tbody'; children: () => ComponentChildren };

/** What the screen shows a part at a time, in full for paper. It is drawn at once, since printing waits for nothing. */
export function Printed({ as, children }: PrintedProps): JSX.Element {
  const holder = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    addEventListener('beforeprint', () => render(children(), holder.current!), { signal });
    addEventListener('afterprint', () => render(null, holder.current!), { signal });
    return () => mounted.abort();
  });
  return h(as, { ref: holder, class: 'printed' });
}
