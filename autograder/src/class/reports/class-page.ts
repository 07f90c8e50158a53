import { allStages } from '@tilework/engine/assembly/course';
import type { Files } from '@tilework/engine/assembly/program';
import { readText } from '@tilework/engine/kit/files';
import { hasReference, type Kit, referencePath } from '@tilework/engine/kit/stages';
import anyAscii from 'any-ascii';
import { courseSeed } from '../../course/seed.ts';
import { notesFor, textsOf } from '../../submission/note.ts';
import { hashOf } from '../../support/hash.ts';
import type { Results } from '../results/results.ts';
import { type ClassMarks, markedWork } from '../marks/marks.ts';
import type { Interviews } from '../interviews/interviews.ts';
import type { Person } from '../match/people.ts';
import type { ComparedFile, SimilarPair } from '../similarity/compare.ts';
import type { ClassData, Detail, PairFile, PairRow, Ref, StudentRow } from './class-data.ts';
import { type Assets, PAGE_END, pageStart } from './document.tsx';
import { feedbackMaker } from './feedback.ts';
import { Packer } from './packer.ts';
import { findPatterns } from './patterns.ts';
import { packEngine, playablesOf } from './playable.ts';

type ClassPageInput = {
  readonly kit: Kit;
  readonly results: Results;
  /** Each student's files and the name of their page, in the order of `results.students`. */
  readonly work: readonly {
    readonly person?: Person;
    readonly page: string;
  }[];
  readonly marks: ClassMarks;
  readonly similar?: readonly SimilarPair[];
  readonly interviews?: Interviews;
};

function pairRows(similar: readonly SimilarPair[], packer: Packer): PairRow[] {
  // A file is in several pairs, and is packed once.
  const packed = new Map<ComparedFile['prints'], PairFile>();
  function pack({ path, source, prints }: ComparedFile): PairFile {
    const file = packed.get(prints) ?? {
      path,
      source: packer.add('compared files', source),
      passages: packer.add(
        `passages ${path}`,
        prints.map(({ hash, lines }) => [hash, ...lines]),
      ),
    };
    packed.set(prints, file);
    return file;
  }
  return similar.map(({ ids, score, files }) => ({
    ids,
    score,
    count: files.length,
    files: packer.add(
      'pairs',
      files.map((both) => both.map(pack)),
    ),
  }));
}

async function classData(
  { kit, results, work, marks, similar, interviews }: ClassPageInput,
  packer: Packer,
  template: string,
): Promise<ClassData> {
  const { stages, students, assignment } = results;
  const stageFiles = new Set(stages.map(({ file }) => file));
  const feedbackFor = feedbackMaker(results, true);
  const works = markedWork(marks);
  const lateIds = new Set(results.late?.map(({ id }) => id));
  const graded = allStages(kit).filter(({ id }) => stages.some((stage) => stage.id === id));
  const playables = playablesOf(graded);
  const engines = new Map<Files, Ref>();
  for (const [index, student] of playables.length > 0 ? students.entries() : []) {
    const files = work[index].person?.files ?? {};
    if (student.stages.length > 0 && !engines.has(files))
      engines.set(files, await packEngine(kit, graded, student, files, packer));
  }
  const rows = students.map((student, index): StudentRow => {
    const { person, page } = work[index];
    const files = person?.files ?? {};
    const { stages: described, ...summary } = feedbackFor(student, files, 'marker');
    const { adjustments = [] } = student;
    const tags = [
      ...(lateIds.has(student.id) ? ['late' as const] : []),
      ...adjustments.map(({ kind }) => kind),
    ];
    const detail: Detail = {
      page,
      stages: described.map((stage) => packer.add(`stage ${stage.id}`, stage)),
      files: Object.entries(files).map(([path, source]) => [
        path,
        packer.add(stageFiles.has(path) ? path : 'other files', source),
        hashOf(source),
      ]),
      extras: Object.entries(person?.extras ?? {}).map(([path, source]) => [
        path,
        packer.add('extras', source),
      ]),
      engine: engines.get(files),
    };
    const interview = interviews?.of.get(student.id);
    return {
      ...summary,
      interview: interview && {
        student: interview.student,
        questions: packer.add('questions', interview.questions),
      },
      notes: textsOf(notesFor('marker', student.notes)),
      tags: [...new Set(tags)],
      overridden: adjustments.flatMap(({ stage }) => stage?.id ?? []),
      alsoKnownAs: [
        anyAscii(`${student.name ?? ''} ${student.id}`),
        ...(person?.aliases ?? []),
        person?.team ?? '',
      ].join(' '),
      section: person?.entry?.section,
      owner: described.length > 0 ? works.get(student.id)?.students[0] : undefined,
      stageScores: described.map(({ score }) => score),
      detail: packer.add('details', detail),
    };
  });
  const references = graded
    .filter(hasReference)
    .map((stage) => [stage.id, packer.add('references', readText(referencePath(stage)))] as const);
  const patterns = findPatterns(students, stages, packer, (row) => rows[row].owner);
  const { course, gradedAt, unmatched, weights, rubric, fitted } = results;
  // A score that has only become final has not moved.
  const moved = results.moved?.filter(({ from }) => from !== 'withheld');
  const run = { course, gradedAt, stages, unmatched, moved, weights, rubric, fitted };
  const scope = { assignment, stages: stages.map(({ id }) => id) };
  const draftsKey = hashOf(JSON.stringify([courseSeed(kit), assignment ?? scope.stages]));
  return {
    ...run,
    scope,
    draftsKey,
    round: interviews?.round,
    marks: { history: marks.history, marks: marks.marks },
    pairs: similar && pairRows(similar, packer),
    rows,
    ...patterns,
    playables,
    playTemplate: packer.add('template', playables.length > 0 ? template : ''),
    references: Object.fromEntries(references),
  };
}

/** The class report: packed data, and the script that draws it. No student's text stands in it as HTML. */
export async function classPage(
  input: ClassPageInput,
  { classStyle, classScript, frame }: Assets,
): Promise<string> {
  const packer = new Packer();
  const start = packer.add('class', await classData(input, packer, frame.html));
  return [
    pageStart({
      title: `Class report: ${input.results.course}`,
      style: classStyle,
      script: classScript,
      frame,
    }),
    `<div id="report" data-start="${JSON.stringify(start)}"></div>`,
    '<noscript>This report needs JavaScript. The same scores are in grades.csv, beside this file.</noscript>',
    ...packer
      .finish()
      .map((block, index) => `<script type="text/plain" id="block-${index}">${block}</script>`),
    `<script>${classScript.code}</script>`,
    PAGE_END,
  ].join('\n');
}
