import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Code, SourceDiff } from '../../../views/index.ts';
import { printableLine } from '../../../views/printable.ts';
import type { ClassData, Detail, Ref, StudentRow } from '../class-data.ts';
import { Score, StageDetail, stageScore } from '../feedback-view.tsx';
import type { StageFeedback } from '../feedback.ts';
import { numberAndTitle } from '../words.ts';
import { unpack, useLoaded } from './unpack.ts';

type StudentWorkProps = {
  data: ClassData;
  row: StudentRow;
  detail: Detail;
  stages: readonly StageFeedback[];
  firstStage?: string;
  showsCode: boolean;
  setShowsCode: (showsCode: boolean) => void;
};
type SourceProps = { path: string; own?: Ref; reference?: Ref; marked: readonly number[] };

const unpackSource = async (ref?: Ref): Promise<string> => (ref === undefined ? '' : unpack<string>(ref));

function Source({ path, own, reference, marked }: SourceProps): JSX.Element | null {
  const source = useLoaded(own, unpackSource);
  const model = useLoaded(reference, unpackSource);
  if (source === undefined || model === undefined) return null;
  if (reference === undefined) return <Code source={source} marked={marked} />;
  const title = own === undefined ? `${path} was not handed in` : `The student's ${path}`;
  return <SourceDiff left={{ title, source, marked }} right={{ title: 'The reference', source: model }} />;
}

/** A student's stages and helper files, one at a time. It opens at `firstStage`, or else at the first failure. */
export function StudentWork({
  data,
  row,
  detail,
  stages,
  firstStage,
  showsCode,
  setShowsCode,
}: StudentWorkProps): JSX.Element | null {
  const files = new Map(detail.files.map(([path, source]) => [path, source]));
  const stageFiles = stages.map(({ id }) => data.stages.find((info) => info.id === id)!.file);
  const entries = [...new Set([...stageFiles, ...files.keys()])].map((path) => {
    const info = data.stages.find(({ file }) => file === path);
    const stage = stages.find(({ id }) => id === info?.id);
    return { path, info, stage, title: info ? numberAndTitle(info) : printableLine(path) };
  });
  const openAt = firstStage ?? stages.find(({ problems }) => problems.length > 0)?.id;
  const firstIndex = stages.findIndex(({ id }) => id === openAt);
  const [index, setIndex] = useState(Math.max(0, firstIndex));
  useEffect(() => document.querySelector('dialog')?.scrollTo(0, 0), [index]);
  if (entries.length === 0) return null;

  const { path, info, stage, title } = entries[index];
  const marked = stages
    .flatMap(({ problems }) => problems)
    .flatMap(({ failure: { place } }) => (place?.file === path ? [place.line] : []));

  return (
    <div class="work on-screen">
      <nav aria-label="Stages and files">
        {entries.map((entry, place) => (
          <button aria-current={place === index} onClick={() => setIndex(place)}>
            {entry.title}{' '}
            {entry.stage && <Score score={stageScore(row, entry.stage)} max={entry.stage.max} />}
          </button>
        ))}
      </nav>
      <div class="stage-detail">
        <div class="toolbar">
          <h3>{title}</h3>
          {stage &&
            [false, true].map((isCode) => (
              <button
                class="control"
                aria-pressed={showsCode === isCode}
                onClick={() => setShowsCode(isCode)}
              >
                {isCode ? 'Code beside the reference' : 'Points and failures'}
              </button>
            ))}
        </div>
        {info && stage && !showsCode ? (
          <StageDetail stage={stage} info={info} finalScore={stageScore(row, stage)} />
        ) : (
          <Source
            path={path}
            own={files.get(path)}
            reference={info && data.references[info.id]}
            marked={marked}
          />
        )}
      </div>
    </div>
  );
}
