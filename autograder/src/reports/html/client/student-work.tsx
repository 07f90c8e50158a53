import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printableLine } from '../../../support/terminal.ts';
import { Code, SourceDiff } from '../../views/index.ts';
import type { ClassData, Detail, Ref } from '../class-data.ts';
import { Score, StageDetail } from '../feedback-view.tsx';
import type { StageFeedback } from '../feedback.ts';
import { stageName } from '../words.ts';
import { unpack, useLoaded } from './unpack.ts';

type Props = { data: ClassData; detail: Detail; stages: readonly StageFeedback[] };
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

/** A student's stages and helper files, one at a time. It opens at the first stage with a failure. */
export function StudentWork({ data, detail, stages }: Props): JSX.Element | null {
  const files = new Map(detail.files);
  const graded = stages.map((stage) => ({ stage, info: data.stages.find(({ id }) => id === stage.id)! }));
  const paths = [...new Set([...graded.map(({ info }) => info.file), ...files.keys()])];
  const [path, setPath] = useState(
    graded.find(({ stage }) => stage.problems.length > 0)?.info.file ?? paths[0],
  );
  if (paths.length === 0) return null;

  const gradedAt = (file: string): (typeof graded)[number] | undefined =>
    graded.find(({ info }) => info.file === file);
  const titleOf = (file: string): string => {
    const info = gradedAt(file)?.info;
    return info ? stageName(info) : printableLine(file);
  };
  const marked = stages
    .flatMap(({ problems }) => problems)
    .flatMap(({ failure: { place } }) => (place?.file === path ? [place.line] : []));
  const stageId = data.stages.find(({ file }) => file === path)?.id;
  const current = gradedAt(path);

  return (
    <div class="work">
      <nav aria-label="Stages and files">
        {paths.map((file) => {
          const stage = gradedAt(file)?.stage;
          return (
            <button aria-current={file === path} onClick={() => setPath(file)}>
              {titleOf(file)} {stage && <Score score={stage.score} max={stage.max} />}
            </button>
          );
        })}
      </nav>
      <div class="stage-detail">
        <h3>{titleOf(path)}</h3>
        {current && <StageDetail {...current} />}
        <Source
          path={path}
          own={files.get(path)}
          reference={stageId ? data.references[stageId] : undefined}
          marked={marked}
        />
      </div>
    </div>
  );
}
