import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Stage } from '@tilework/engine/assembly/stage';
import type { Kit } from '@tilework/engine/kit/stages';
import { launchBrowser } from '@tilework/engine/testing/browser';
import { writeFiles } from '../../support/write.ts';
import type { Invented } from './invented-class.ts';
import { cpuSecondsIn, peakMegabytes, startNode, TILEWORK, timed, WITH_CPU_TIME } from './measure.ts';

/** A class on disk, graded by the real command in a copy of the kit. */
export class GradedClass {
  readonly #kit: Kit;
  readonly #students: readonly Invented[];
  readonly #path: string;
  readonly #out: string;

  constructor(kit: Kit, dir: string, students: readonly Invented[]) {
    this.#kit = kit;
    this.#students = students;
    this.#path = join(dir, 'class');
    this.#out = join(dir, 'grades');
    for (const { id, files } of students) writeFiles(join(this.#path, id), Object.entries(files));
  }

  async grade(...flags: string[]): Promise<{ seconds: number; cpu: number; megabytes: number | null }> {
    const child = startNode(this.#kit.root, [
      WITH_CPU_TIME,
      TILEWORK,
      'grade',
      this.#path,
      '--out',
      this.#out,
      ...flags,
    ]);
    const [timing, megabytes] = await Promise.all([timed(child, /results\.json/), peakMegabytes(child)]);
    return { seconds: timing.seconds, cpu: cpuSecondsIn(timing), megabytes };
  }

  /** A fast grade is worth nothing unless it is right: the right answers, and no others, have full marks. */
  checkGrades(): void {
    const { students } = JSON.parse(readFileSync(join(this.#out, 'results.json'), 'utf8')) as {
      students: { id: string; score: number | null; max: number }[];
    };
    const graded = new Map(students.map((student) => [student.id, student]));
    for (const { id, kind } of this.#students) {
      const { score, max } = graded.get(id) ?? { score: null, max: 0 };
      if (score === null || (score === max) !== (kind === 'right'))
        throw new Error(`${id} is ${kind}, but scored ${score}`);
    }
  }

  async regradeOneSubmission(): Promise<number> {
    const [{ id, files }] = this.#students;
    for (const path of Object.keys(files))
      appendFileSync(join(this.#path, id, path), '\nexport const attempt = 2;\n');
    return (await this.grade()).seconds;
  }

  async regradeStage(stage: Stage): Promise<number> {
    appendFileSync(join(stage.dir, 'tests', 'hidden.ts'), '\nexport const edition = 2;\n');
    return (await this.grade()).seconds;
  }

  /** From asking a running browser for the instructor's report until its table of students shows. */
  async openReport(): Promise<{ seconds: number; megabytes: number }> {
    const report = join(this.#out, 'report.html');
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      const start = performance.now();
      await page.goto(pathToFileURL(report).href);
      await page.getByText(this.#students[0].id).first().waitFor();
      return { seconds: (performance.now() - start) / 1000, megabytes: statSync(report).size / 2 ** 20 };
    } finally {
      await browser.close();
    }
  }
}
