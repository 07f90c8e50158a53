import type { Files } from '@tilework/engine/assembly/program';
import { readText } from '@tilework/engine/kit/files';
import { allStages, hasReference, type Kit, referencePath } from '@tilework/engine/kit/stages';
import type { Results } from '../gradebook/results.ts';
import type { Assets } from './assets.ts';
import type { ClassData, Detail, StudentRow } from './class-data.ts';
import { PAGE_END, pageStart } from './document.tsx';
import { feedbackMaker } from './feedback.ts';
import { Packer } from './packer.ts';
import { findPatterns } from './patterns.ts';

type ClassPageInput = {
  readonly kit: Kit;
  readonly results: Results;
  /** Each student's files and the name of their page, in the order of `results.students`. */
  readonly work: readonly { readonly files: Files; readonly page: string }[];
};

function classData({ kit, results, work }: ClassPageInput, packer: Packer): ClassData {
  const { gradedAt, stages, unmatched, students, warnings, roster, moved, late } = results;
  const stageFiles = new Set(stages.map(({ file }) => file));
  const feedbackFor = feedbackMaker(results, true);
  const rows = students.map((student, index): StudentRow => {
    const { files, page } = work[index];
    const { stages: described, ...summary } = feedbackFor(student, files);
    const detail: Detail = {
      page,
      stages: described.map((stage) => packer.add(`stage ${stage.id}`, stage)),
      files: Object.entries(files).map(([path, source]) => [
        path,
        packer.add(stageFiles.has(path) ? path : 'other files', source),
      ]),
    };
    return {
      ...summary,
      stageScores: described.map(({ score }) => score),
      detail: packer.add('details', detail),
    };
  });
  const references = allStages(kit)
    .filter((stage) => stageFiles.has(stage.file) && hasReference(stage))
    .map((stage) => [stage.id, packer.add('references', readText(referencePath(stage)))] as const);
  const patterns = findPatterns(students, stages, packer);
  const run = { gradedAt, stages, unmatched, warnings, roster, moved, late };
  return { ...run, rows, ...patterns, references: Object.fromEntries(references) };
}

/** The instructor's report: packed data, and the script that draws it. No student's text stands in it as HTML. */
export function classPage(input: ClassPageInput, { classStyle, classScript }: Assets): string {
  const packer = new Packer();
  const start = packer.add('class', classData(input, packer));
  return [
    pageStart({ title: 'Class report: Tilework', style: classStyle, script: classScript }),
    `<div id="report" data-start="${JSON.stringify(start)}"></div>`,
    '<noscript>This report needs JavaScript. The same scores are in grades.csv, beside this file.</noscript>',
    ...packer
      .finish()
      .map((block, index) => `<script type="text/plain" id="block-${index}">${block}</script>`),
    `<script>${classScript.code}</script>`,
    PAGE_END,
  ].join('\n');
}
