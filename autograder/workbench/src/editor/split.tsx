import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import { recall, remember } from '@tilework/engine/play/shell/storage';
import type { ComponentChildren, JSX } from 'preact';
import { Signal, useSignal } from '../course/signal.ts';
import { Editor } from './editor.tsx';

const toggled = new Signal();
let isOpen = recall('editor') !== 0;

/** Someone with an editor of their own may hide this one. The choice is kept in this browser. */
export function useIsEditorOpen(): boolean {
  useSignal(toggled);
  return isOpen;
}

export function EditorSwitch(): JSX.Element {
  const isShown = useIsEditorOpen();
  function toggle(): void {
    isOpen = !isOpen;
    remember('editor', Number(isOpen));
    toggled.fire();
  }
  const skip = (): void => {
    const find = (selector: string): HTMLElement | null => document.querySelector(`.editor ${selector}`);
    (find('.cm-content') ?? find('button'))?.focus();
  };
  return (
    <>
      {isShown && (
        <button class="tw-button skip" onClick={skip}>
          Skip to the editor
        </button>
      )}
      <button class="tw-button" onClick={toggle}>
        {isShown ? 'Hide' : 'Show'} the editor
      </button>
    </>
  );
}

type SplitProps = { stage?: StageOutline; children: ComponentChildren };

/** A page with the editor beside it, or below it on a narrow screen. */
export function Split({ stage, children }: SplitProps): JSX.Element {
  return (
    <div class="split" data-game={stage?.game}>
      <div class="pane">{children}</div>
      {useIsEditorOpen() && (
        <section class="editor" aria-label="Editor">
          <Editor stage={stage} />
        </section>
      )}
    </div>
  );
}
