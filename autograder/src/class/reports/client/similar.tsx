import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted, stageTitle } from '../../../core/words.ts';
import { Bar, Code } from '../../../views/index.ts';
import { printableLine } from '../../../views/printable.ts';
import type { ClassData, PairFile, PairRow, Passage } from '../class-data.ts';
import { percent, studentName } from '../words.ts';
import { Pager } from './pager.tsx';
import { membersWhere, type ShowCohort } from './selection.ts';
import { unpack, useLoaded } from './unpack.ts';

const PAGE_PAIRS = 10;
const CAUTION =
  'This is evidence, not proof: short functions can be alike by chance. Read the code, and talk to the students.';

type Side = { path: string; source: string; marked: number[] };

/** Both files, each with the lines of the statements that the other has too. */
async function loadSides(both: readonly PairFile[]): Promise<Side[]> {
  const passages = await Promise.all(both.map((file) => unpack<Passage[]>(file.passages)));
  return Promise.all(
    both.map(async ({ path, source }, side) => {
      const theirs = new Set(passages[1 - side].map(([hash]) => hash));
      const marked = passages[side]
        .filter(([hash]) => theirs.has(hash))
        .flatMap(([, first, last]) =>
          Array.from({ length: last - first + 1 }, (_, offset) => first + offset),
        );
      return { path, source: await unpack<string>(source), marked };
    }),
  );
}

async function loadPair({ files }: PairRow): Promise<Side[][]> {
  return Promise.all((await unpack<PairFile[][]>(files)).map(loadSides));
}

function namesOf({ ids }: PairRow, { rows }: ClassData): string[] {
  return ids.map((id) => studentName(rows.find((row) => row.id === id) ?? { id }));
}

type PairDialogProps = {
  data: ClassData;
  pairs: readonly PairRow[];
  index: number;
  open: (index?: number) => void;
};

function PairDialog({ data, pairs, index, open }: PairDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const files = useLoaded(pairs[index], loadPair);
  const names = namesOf(pairs[index], data);
  return (
    <dialog ref={dialog} aria-labelledby="pair-names" onClose={() => open(undefined)}>
      <div class="toolbar">
        <h2 id="pair-names">{names.join(' and ')}</h2>
        <span class="tag some">{percent(pairs[index].score, 1)} alike</span>
        <Pager what="pair" index={index} count={pairs.length} go={open} />
        <button class="control close" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      <div class="dialog-body">
        <p class="notice">
          The marked lines are in both, apart from names, layout and order. Given code is not marked.{' '}
          {CAUTION}
        </p>
        {files?.map((sides) => (
          <div class="pair">
            {sides.map(({ path, source, marked }, side) => (
              <section>
                <h3>{`${names[side]}: ${printableLine(path)}`}</h3>
                <Code source={source} marked={marked} />
              </section>
            ))}
          </div>
        ))}
      </div>
    </dialog>
  );
}

/** What `--similarity` found. */
export function Similar({ data, show }: { data: ClassData; show: ShowCohort }): JSX.Element | null {
  const [page, setPage] = useState(0);
  const [opened, open] = useState<number>();
  const { pairs, fitted = [], rows } = data;
  if (pairs === undefined) return null;
  return (
    <section class="card panel">
      <h2>Work that is alike</h2>
      <p class="quiet">
        {pairs.length > 0
          ? `${CAUTION} No score was changed, and no student sees this.`
          : 'No two works are alike enough to look at.'}
      </p>
      <ol class="groups">
        {pairs.slice(page * PAGE_PAIRS, (page + 1) * PAGE_PAIRS).map((pair, place) => (
          <li>
            <span class="group-count">
              {percent(pair.score, 1)}
              <Bar share={pair.score} />
            </span>
            <p>
              <button class="link" onClick={() => open(page * PAGE_PAIRS + place)}>
                {namesOf(pair, data).join(' and ')}
              </button>{' '}
              <span class="quiet">in {counted(pair.count, 'file')}</span>
            </p>
          </li>
        ))}
      </ol>
      <Pager what="page of pairs" index={page} count={Math.ceil(pairs.length / PAGE_PAIRS)} go={setPage} />
      {data.stages.map(({ id: stage }) => {
        const ids = new Set(fitted.filter(({ stages }) => stages.includes(stage)).map(({ id }) => id));
        const label = `${stageTitle(stage)} passes the visible checks, and fails nearly all hidden ones`;
        const members = membersWhere(rows, ({ id }) => ids.has(id));
        return (
          members.length > 0 && (
            <p>
              <button class="link" onClick={() => show({ label, members, stage })}>
                {`${label}: ${counted(members.length, 'student')}`}
              </button>
            </p>
          )
        );
      })}
      {opened !== undefined && <PairDialog data={data} pairs={pairs} index={opened} open={open} />}
    </section>
  );
}
