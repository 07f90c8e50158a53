import type { JSX, TargetedEvent, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { indexBy } from '../../../../core/groups.ts';
import { sumPoints } from '../../../../core/score.ts';
import { linesOf } from '../../../../views/diff-rows.ts';
import { printableLine } from '../../../../views/printable.ts';
import { type Anchor, type Comment, placeComment, type PlacedComment } from '../../../marks/marks.ts';
import type { ClassData, Detail, StudentRow } from '../../class-data.ts';
import { AnnotatedCode, CommentView } from '../../marks-view.tsx';
import { studentName } from '../../words.ts';
import { unpack, useLoaded } from '../unpack.ts';
import { SaveMarks } from './bar.tsx';
import { CommentBox } from './comment-box.tsx';
import { CriterionField } from './criterion-field.tsx';
import { type Marking, onePerWork } from './use-marking.ts';

type MarkingViewProps = {
  data: ClassData;
  row: StudentRow;
  listed: readonly StudentRow[];
  detail: Detail;
  marking: Marking;
};
type SourceFile = { path: string; source: string; hash: string };
/** Where a comment is being written, and the one that it replaces. With no file, it is on the whole work. */
type Writing = Pick<PlacedComment, 'file' | 'line'> & { replaces?: Comment };

const LINE_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 20, PageUp: -20 };

function loadFiles({ files }: Detail): Promise<SourceFile[]> {
  return Promise.all(
    files.map(async ([path, source, hash]) => ({ path, hash, source: await unpack<string>(source) })),
  );
}

/** The line numbers are one stop for Tab, and the arrows move among them. */
function moveAmongLines(event: TargetedKeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('.line-button')];
  const from = buttons.indexOf(event.target as HTMLElement);
  if (from === -1 || !Object.hasOwn(LINE_STEPS, event.key)) return;
  event.preventDefault();
  buttons[Math.max(0, Math.min(buttons.length - 1, from + LINE_STEPS[event.key]))].focus();
}

function NameForm({ marking }: { marking: Marking }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <form
      class="toolbar"
      onSubmit={(event) => {
        event.preventDefault();
        marking.setMarker(field.current!.value);
      }}
    >
      <span>
        <label for="marker">Your name, for the other markers</label>{' '}
        <input ref={field} id="marker" class="control" type="text" required />
      </span>
      <button class="control">Start</button>
    </form>
  );
}

function Sheet({
  data,
  row,
  listed,
  marking,
  files,
}: MarkingViewProps & { files: SourceFile[] }): JSX.Element {
  const { rubric = [] } = data;
  const [writing, setWriting] = useState<Writing>();
  const [lastLine, setLastLine] = useState(`${files[0]?.path} 1`);
  const root = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    root.current?.closest('dialog')?.scrollTo(0, 0);
    root.current?.querySelector<HTMLElement>('.rubric input, .rubric button')?.focus({ preventScroll: true });
  }, []);

  const fileAt = (path?: string): SourceFile | undefined => files.find((file) => file.path === path);
  const write = (at: Writing) => (event: TargetedEvent<HTMLElement>) => {
    opener.current = event.currentTarget;
    setWriting(at);
  };
  function change(old: Comment | undefined, text: string, on?: Anchor): void {
    const isOld = (each: Comment): boolean => JSON.stringify(each) === JSON.stringify(old);
    const added = text === '' ? [] : [{ text, marker: marking.marker, on }];
    marking.edit(row, ({ comments }) => ({
      comments: [...comments.filter((each) => !isOld(each)), ...added],
    }));
  }
  function box({ file, line, replaces }: Writing): JSX.Element {
    const { hash = '', source = '' } = fileAt(file) ?? {};
    const on = file && line ? { file, hash, line, code: linesOf(source)[line - 1] } : replaces?.on;
    const made = onePerWork(data.rows).flatMap((each) => marking.marksOf(each).comments);
    const earlier = [...indexBy(made, ({ text }) => [text])].sort((a, b) => b[1].length - a[1].length);
    const done = (text: string, byKey: boolean): void => {
      if (text !== (replaces?.text ?? '')) change(replaces, text, on);
      setWriting(undefined);
      if (byKey) opener.current?.focus();
    };
    return (
      <CommentBox
        key="box"
        label={line ? `Comment on line ${line}` : 'Comment'}
        earlier={earlier.map(([text]) => text)}
        first={replaces?.text}
        done={done}
      />
    );
  }
  const placed = marking.marksOf(row).comments.map((comment) => {
    const place = placeComment(comment, fileAt);
    return { comment, place: fileAt(place.file) ? place : { ...place, file: undefined } };
  });
  const below = (file?: string, line?: number): JSX.Element[] => [
    ...placed
      .filter(({ place }) => place.file === file && place.line === line)
      .map(({ comment, place }) => (
        <CommentView key={comment.text} comment={place}>
          <p class="quiet on-screen">
            {printableLine(comment.marker)} ·{' '}
            <button class="link" onClick={write({ file, line, replaces: comment })}>
              Edit
            </button>{' '}
            ·{' '}
            <button class="link" onClick={() => change(comment, '')}>
              Delete
            </button>
          </p>
        </CommentView>
      )),
    ...(writing && writing.file === file && writing.line === line ? [box(writing)] : []),
  ];

  const partners = data.rows.filter((other) => other !== row && other.work?.owner === row.work?.owner);
  const left = onePerWork(listed).filter((each) => marking.totalOf(each) === undefined).length;
  return (
    <div ref={root} class="marking">
      <aside class="rubric" aria-label="Rubric">
        {partners.length > 0 && (
          <p class="notice">These marks are also for {partners.map(studentName).join('; ')}.</p>
        )}
        {marking.hasChanged(row) && <p class="notice">This work has changed since it was marked.</p>}
        {rubric.map((criterion) => (
          <CriterionField criterion={criterion} row={row} marking={marking} />
        ))}
        {rubric.length > 0 && (
          <p role="status">
            <strong>
              {marking.totalOf(row) ?? '–'} / {sumPoints(rubric.map(({ max }) => max))}
            </strong>{' '}
            <span class="quiet">· {left} left to mark</span>
          </p>
        )}
        {below()}
        <div class="toolbar on-screen">
          <button class="control" onClick={write({})}>
            Comment on the whole work
          </button>
          <SaveMarks marking={marking} />
        </div>
        <p class="quiet on-screen">
          <kbd>n</kbd> next student, <kbd>p</kbd> previous, <kbd>r</kbd> rubric, <kbd>m</kbd> results,{' '}
          <kbd>c</kbd> code. In the code, <kbd>↑</kbd> <kbd>↓</kbd> choose a line and <kbd>Enter</kbd>{' '}
          comments on it. Marking as {printableLine(marking.marker)} (
          <button class="link" onClick={() => marking.setMarker('')}>
            change
          </button>
          ).
        </p>
      </aside>
      <div class="stage-detail" onKeyDown={moveAmongLines}>
        {files.map(({ path, source }) => (
          <AnnotatedCode
            path={path}
            source={source}
            below={(line) => below(path, line)}
            numberOf={(line) => (
              <button
                class="line-button"
                aria-label={`Comment on ${printableLine(path)}, line ${line}`}
                tabIndex={lastLine === `${path} ${line}` ? 0 : -1}
                onFocus={() => setLastLine(`${path} ${line}`)}
                onClick={write({ file: path, line })}
              >
                {line}
              </button>
            )}
          />
        ))}
      </div>
    </div>
  );
}

/** A student's code beside the rubric: the graded stages in order, then the other files. */
export function MarkingView(props: MarkingViewProps): JSX.Element | null {
  const files = useLoaded(props.detail, loadFiles);
  if (props.marking.marker === '') return <NameForm marking={props.marking} />;
  const placeOf = ({ path }: SourceFile): number => {
    const place = props.data.stages.findIndex(({ file }) => file === path);
    return place === -1 ? props.data.stages.length : place;
  };
  return files ? <Sheet {...props} files={files.toSorted((a, b) => placeOf(a) - placeOf(b))} /> : null;
}
