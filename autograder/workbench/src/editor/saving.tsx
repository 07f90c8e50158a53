import type { JSX } from 'preact';
import { useCourse } from '../course/course.ts';
import { link } from '../course/routes.ts';
import { useWarnings } from '../course/warnings.ts';
import { Action } from '../frame/action.tsx';
import { Notice } from '../frame/notice.tsx';
import { drafts } from './drafts.ts';

/** Why what was typed in a file is not saved, if it is not. */
export function Unsaved({ file }: { file: string }): JSX.Element | null {
  const { conflict, error } = drafts.draftOf(file) ?? {};
  if (conflict === undefined) {
    return error === undefined ? null : <Notice tone="bad">Your typing is not saved yet. {error}</Notice>;
  }
  const choices = (
    <div class="buttons">
      <Action run={() => drafts.settle(file, 'typed')}>Keep what I typed</Action>
      <Action run={() => drafts.settle(file, 'other')}>
        {conflict === 'changed' ? 'Take the other version' : 'Leave it deleted'}
      </Action>
    </div>
  );
  return (
    <Notice tone="bad" action={choices}>
      <strong>
        {file} was {conflict} somewhere else while you typed.
      </strong>{' '}
      Nothing is saved until you choose.
    </Notice>
  );
}

/** Says where the work is kept. */
export function SavedWhere({ file }: { file: string }): JSX.Element {
  const { site } = useCourse();
  const { conflict, error } = drafts.draftOf(file) ?? {};
  const isAtRisk = useWarnings().some(({ tone }) => tone === 'bad');
  if (isAtRisk || (conflict ?? error)) return <strong class="action-error">Not saved</strong>;
  return site ? <a href={link('work')}>Saved in this browser only</a> : <span>Saved in engine/work</span>;
}
