import { join } from 'node:path';
import type { Kit } from '@tilework/engine/kit/stages';
import { groupBy } from '../../core/groups.ts';
import { sumPoints } from '../../core/score.ts';
import type { Platform, Submission } from '../../submission/submission.ts';
import { writeAtomically } from '../../support/write.ts';
import { CACHE_FOLDER } from '../gradebook/folder.ts';
import type { Results } from '../gradebook/results.ts';
import { weigh } from '../policy/terms.ts';
import { buildAssets } from './assets.ts';
import { classPage } from './class-page.ts';
import { feedbackMaker } from './feedback.ts';
import { moodleZip } from './moodle-zip.ts';
import { MOODLE_ZIP, PAGES_FOLDER, REPORT_FILE } from './names.ts';
import { checkReplaceable, removeIfOwn, removeStalePages } from './own-files.ts';
import { pageNames } from './page-names.ts';
import { studentPageWriter } from './student-pages.tsx';

export type ReportOptions = {
  readonly kit: Kit;
  readonly results: Results;
  readonly submissions: readonly Submission[];
  readonly outDir: string;
  /** Whether students' pages show the inputs of hidden checks. The instructor's report always does. */
  readonly showHidden: boolean;
  readonly platform: Platform;
};

/** Writes the instructor's report, a page for each student and Moodle's feedback zip. Returns the paths to print. */
export async function writeReports(options: ReportOptions): Promise<string[]> {
  const { kit, results, submissions, outDir, showHidden, platform } = options;
  const report = join(outDir, REPORT_FILE);
  const pagesDir = join(outDir, PAGES_FOLDER);
  const zip = join(outDir, MOODLE_ZIP);
  const assets = await buildAssets(kit);

  const byId = new Map(submissions.map((submission) => [submission.id, submission]));
  const pages = pageNames(results.students.map(({ id }) => id));
  const work = results.students.map((student, index) => ({
    student,
    files: byId.get(student.id)?.files ?? {},
    page: pages[index],
    path: join(pagesDir, pages[index]),
  }));

  checkReplaceable(pagesDir, [
    report,
    ...work.map(({ path }) => path),
    ...(platform === 'moodle' ? [zip] : []),
  ]);
  // This comes first: where letter case does not count, a stale page and a new one may be the same file.
  removeStalePages(pagesDir, pages);
  const writePage = studentPageWriter(results.stages, showHidden, assets);
  const feedbackFor = feedbackMaker(results, showHidden);
  for (const { student, files, path } of work) {
    writePage(path, feedbackFor(student, files));
  }
  writeAtomically(report, classPage({ kit, results, work }, assets));

  const written = work.length === 0 ? [report] : [report, work.length === 1 ? work[0].path : pagesDir];
  if (platform !== 'moodle') {
    removeIfOwn(zip);
    return written;
  }
  // A student whom the grader failed keeps whatever feedback Moodle has for them already.
  const returned = work.filter(({ student }) => student.status !== 'grader-error');
  const sent = groupBy(
    returned,
    ({ student }) => byId.get(student.id)?.group?.id.concat(' group') ?? student.id,
  ).map(([{ student, files, path }]) => {
    const group = byId.get(student.id)?.group;
    if (group === undefined) return { id: student.id, name: student.name, path };
    // Moodle shows one page to all of a group, so it holds nothing that is a single member's.
    const page = join(outDir, CACHE_FOLDER, 'groups', pageNames([group.id])[0]);
    const score =
      student.score && sumPoints(student.stages.map(({ id, score }) => weigh(results, id, score)));
    const notes = [...byId.get(student.id)!.notes];
    writePage(page, feedbackFor({ ...student, ...group, score, notes, adjustments: undefined }, files));
    return { ...group, path: page };
  });
  writeAtomically(zip, moodleZip(sent));
  return [...written, zip];
}
