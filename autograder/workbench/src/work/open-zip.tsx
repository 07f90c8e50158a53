import { counted, someOf } from '@tilework/autograder/core/words';
import { printable } from '@tilework/autograder/views/printable';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useCourse } from '../course/course.ts';
import { Notice } from '../frame/notice.tsx';
import { openWork } from './zip.ts';

export function OpenZip(): JSX.Element {
  const { refresh } = useCourse();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ tone: 'good' | 'bad'; text: string }>();

  async function open(zip: File): Promise<void> {
    const { opened, kept } = await openWork(zip);
    const replaced = kept.length > 0 ? ` What they replaced is under Earlier versions: ${someOf(kept)}.` : '';
    setOutcome({
      tone: 'good',
      text: `Opened ${counted(opened.length, 'file')}: ${someOf(opened)}.${replaced}`,
    });
    refresh();
  }

  function take(): void {
    const zip = picker.current!.files?.[0];
    if (zip) open(zip).catch(({ message }: Error) => setOutcome({ tone: 'bad', text: message }));
    // The same zip may be chosen again.
    picker.current!.value = '';
  }

  return (
    <>
      <input ref={picker} type="file" accept=".zip,application/zip" hidden onChange={take} />
      <button class="tw-button" onClick={() => picker.current!.click()}>
        Open a zip
      </button>
      <div role="status">{outcome && <Notice tone={outcome.tone}>{printable(outcome.text)}</Notice>}</div>
    </>
  );
}
