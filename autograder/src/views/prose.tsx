import type { JSX } from 'preact';

const MARKED_UP = /(`[^`]+`|\*\*[^*]+\*\*)/;

/** One line of a course's Markdown, such as a rule or a hint. Only code and bold are read; the rest stays text. */
export function Prose({ text }: { text: string }): JSX.Element {
  const pieces = text.split(MARKED_UP).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return piece.startsWith('`') ? <code>{piece.slice(1, -1)}</code> : <strong>{piece.slice(2, -2)}</strong>;
  });
  return <>{pieces}</>;
}
