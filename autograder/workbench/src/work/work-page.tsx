import type { Desk } from '@tilework/autograder/core/progress/protocol';
import { stageName } from '@tilework/autograder/core/words';
import { originalOf } from '@tilework/autograder/core/workspace/kept';
import { Code } from '@tilework/autograder/views/index';
import { printable } from '@tilework/autograder/views/printable';
import type { Files } from '@tilework/engine/assembly/program';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useChange, useCourse } from '../course/course.ts';
import { useDesk } from '../editor/drafts.ts';
import { Action } from '../frame/action.tsx';
import { Notice, Waiting } from '../frame/notice.tsx';
import { Title } from '../frame/title.tsx';
import { OpenZip } from './open-zip.tsx';
import { downloadWork } from './zip.ts';

type FileRowProps = { name: string; text: string; children: JSX.Element };

function FileRow({ name, text, children }: FileRowProps): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary class="check">
        <code>{printable(name)}</code>
      </summary>
      {isOpen && (
        <div class="stack file-view">
          <Code source={text} />
          <div class="buttons">{children}</div>
        </div>
      )}
    </details>
  );
}

type FileListProps = { title: string; files: Files; empty: string; actionFor: (name: string) => JSX.Element };

function FileList({ title, files, empty, actionFor }: FileListProps): JSX.Element {
  const rows = Object.entries(files).map(([name, text]) => (
    <FileRow key={name} name={name} text={text}>
      {actionFor(name)}
    </FileRow>
  ));
  return (
    <section class="card">
      <div class="card-head">
        <h2>{title}</h2>
      </div>
      {rows.length > 0 ? rows : <p class="quiet">{empty}</p>}
    </section>
  );
}

const CHANGES = { borrow: 'borrowed', return: 'gave back', reset: 'reset' };

function Lists({ desk: { files, kept, lastChange } }: { desk: Desk }): JSX.Element {
  const change = useChange();
  return (
    <>
      {lastChange && (
        <Notice action={<Action run={change('undo')}>Undo it</Action>}>
          You last {CHANGES[lastChange.action]} {stageName(lastChange.stage)}.
        </Notice>
      )}
      <FileList
        title="Your files"
        files={files}
        empty="None yet. Starting a stage makes its file."
        actionFor={(file) => <Action run={change('delete', { file })}>Delete it, and keep a copy</Action>}
      />
      <FileList
        title="Earlier versions"
        files={kept}
        empty="Whenever a file is reset, deleted or replaced, a copy is kept here."
        actionFor={(name) => (
          <Action run={change('restore', { name })}>Put it back as {printable(originalOf(name))}</Action>
        )}
      />
    </>
  );
}

/** Where the work is kept, the way to hand it in or move it, and the way back from a mistake. */
export function WorkPage(): JSX.Element {
  const { site } = useCourse();
  const desk = useDesk();
  return (
    <>
      <div class="page-head">
        <Title text="Your work" />
        {site && (
          <p class="quiet">This site was last updated on {new Date(site.created).toLocaleString()}.</p>
        )}
      </div>
      <div class="stack">
        {site && (
          <Notice tone="warn">
            <strong>Your work lives in this browser, on this computer.</strong> Nobody else has it. It is lost
            if the browser's data is cleared, or a private window is closed, so download it after each
            sitting.
          </Notice>
        )}
        <div class="cards">
          <section class="card stack">
            <h2>Hand in, or keep a copy</h2>
            <p>
              Nothing is sent. Upload the zip where your instructor asks for it. A borrowed stage earns
              nothing.
            </p>
            <Action run={downloadWork} isPrimary>
              Download your work
            </Action>
          </section>
          <section class="card stack">
            <h2>Go on from another computer</h2>
            <p>
              Open a zip that you downloaded there. Its files replace those here, and a copy of each is kept.
            </p>
            <OpenZip />
          </section>
        </div>
        {desk ? <Lists desk={desk} /> : <Waiting text="Finding your files…" />}
      </div>
    </>
  );
}
