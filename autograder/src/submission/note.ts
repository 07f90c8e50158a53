/**
 * Who may read a note besides the instructor, who reads them all. A note for `everyone` is about the work itself, so
 * it may go to every marker and to every member of a group.
 */
export type Audience = 'instructor' | 'marker' | 'student' | 'everyone';

/** A remark on one student. Programs go by its kind and its audience, and never by its text. */
export type Note = {
  readonly kind:
    'files' | 'attempts' | 'roster' | 'group' | 'added' | 'late' | 'missing' | 'override' | 'grader';
  readonly audience: Audience;
  readonly text: string;
};

export function note(kind: Note['kind'], audience: Audience, text: string): Note {
  return { kind, audience, text };
}

export function notesFor(reader: Audience, notes: readonly Note[]): Note[] {
  return notes.filter(
    ({ audience }) => reader === 'instructor' || audience === reader || audience === 'everyone',
  );
}

export function textsOf(notes: readonly Note[]): string[] {
  return notes.map(({ text }) => text);
}
