import type { ComponentChildren, JSX } from 'preact';
import type { Answer } from '../course/use-answer.ts';

type NoticeProps = {
  tone?: 'plain' | 'good' | 'warn' | 'bad';
  /** A button or a link, which stands at the end. */
  action?: ComponentChildren;
  children: ComponentChildren;
};

export function Notice({ tone = 'plain', action, children }: NoticeProps): JSX.Element {
  return (
    <div class="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : undefined}>
      <p>{children}</p>
      {action}
    </div>
  );
}

/** Stands in for an answer that has not come. */
export function Waiting({ answer, text }: { answer?: Answer<unknown>; text: string }): JSX.Element {
  return answer?.error ? <Notice tone="bad">{answer.error}</Notice> : <p class="waiting">{text}</p>;
}
