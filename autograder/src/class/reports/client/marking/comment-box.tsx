import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { printableLine } from '../../../../views/printable.ts';

const MOST_SUGGESTED = 5;

type CommentBoxProps = {
  label: string;
  /** Comments that were made before, commonest first. */
  earlier: readonly string[];
  /** Gets an empty text if the marker gave up. `byKey` says that the focus has nowhere else to go. */
  done: (text: string, byKey: boolean) => void;
  first?: string;
};

/** Enter adds the comment, and so does leaving the box, so that no typed word is lost. */
export function CommentBox({ label, earlier, done, first = '' }: CommentBoxProps): JSX.Element {
  const [text, setText] = useState(first);
  const field = useRef<HTMLTextAreaElement>(null);
  const isDone = useRef(false);
  useLayoutEffect(() => field.current?.focus(), []);
  const finish = (chosen: string, byKey = true): void => {
    if (isDone.current) return;
    isDone.current = true;
    done(chosen.trim(), byKey);
  };
  const words = text.toLowerCase().split(/\s+/);
  const suggested = earlier.filter(
    (each) => each !== first && words.every((word) => each.toLowerCase().includes(word)),
  );
  return (
    <div
      class="comment-box"
      onFocusOut={({ currentTarget, relatedTarget }) => {
        if (document.hasFocus() && !currentTarget.contains(relatedTarget as Node))
          finish(field.current!.value, false);
      }}
      onKeyDown={(event) => {
        event.stopPropagation();
        const isSent =
          event.key === 'Enter' && !event.shiftKey && !event.isComposing && event.target === field.current;
        if (!isSent && event.key !== 'Escape') return;
        event.preventDefault();
        finish(isSent ? field.current!.value : first);
      }}
    >
      <textarea
        ref={field}
        class="control"
        rows={2}
        aria-label={label}
        placeholder="Enter adds it. Tab goes to an earlier comment."
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {suggested.slice(0, MOST_SUGGESTED).map((each) => (
        // Safari gives a pressed button no focus, so the box would close before the click.
        <button class="control" onMouseDown={(event) => event.preventDefault()} onClick={() => finish(each)}>
          {printableLine(each)}
        </button>
      ))}
    </div>
  );
}
