// A class on disk, graded by the whole of `grade` but for the sandbox. Everyone here is invented.
import { join } from 'node:path';
import { allStages } from '@tilework/engine/assembly/course';
import type { Stage } from '@tilework/engine/assembly/stage';
import { readText } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { expect } from 'vitest';
import type { ClassMarks } from '../src/class/marks/marks.ts';
import type { Person } from '../src/class/match/people.ts';
import type { ClassVerdicts } from '../src/class/pool/grade-class.ts';
import { jobsOf } from '../src/class/pool/jobs.ts';
import type { JobResult } from '../src/class/pool/verdict-cache.ts';
import { lookText } from '../src/class/reports/one-student.ts';
import { runText } from '../src/class/reports/terminal.ts';
import { writeReports } from '../src/class/reports/write.ts';
import { type Flags, readRequest } from '../src/class/request.ts';
import type { Results } from '../src/class/results/results.ts';
import { type GradingRun, lookAtStudent, runGrade } from '../src/class/run.ts';
import { failing, stageInfo } from '../src/class/testing.ts';
import { openGrader } from '../src/course/open-grader.ts';
import { privatePack } from '../src/course/packs.ts';
import type { Submission } from '../src/submission/submission.ts';
import { writeFiles } from '../src/support/write.ts';
import { type Entries, under } from './downloads.ts';
import { smallCourse } from './kits.ts';

export const LATE = 'timeZone: America/Toronto\ndue: 2027-03-01\nlate: { percentPerDay: 10 }\n';
export const ROSTER = 'id,email,grade\na,a@example.edu,\nb,b@example.edu,\nc,c@example.edu,\n';
export const code = (text: string): string => `// ${text}\nexport {};\n`;
export const CLASS = { 'a/grid.ts': code('a'), 'b/grid.ts': code('b') };

/** Matches a list of texts, one of which holds this. */
export const saying = (text: string): unknown => expect.arrayContaining([expect.stringContaining(text)]);

type Options = Omit<Flags, 'roster'> & {
  readonly roster?: string | false;
  readonly path?: string;
  /** By student, the verdicts of the first stages. Otherwise code that says "bug" fails the second check. */
  readonly verdicts?: Record<string, JobResult[]>;
  readonly kit?: Kit;
  /** Whether to write the reports too. */
  readonly reports?: boolean;
  /** Whether to run the real checks, in this thread. */
  readonly isReal?: boolean;
};

type Graded = Results & {
  readonly run: GradingRun;
  readonly text: string;
  /** Each student's score, or else why there is none. */
  readonly scores: Record<string, number | string>;
  readonly people: readonly Person[];
  readonly marks: ClassMarks;
};

type InventedClass = {
  readonly at: (path: string) => string;
  readonly read: (path: string) => string;
  readonly write: (path: string, text: string) => void;
  readonly grade: (options?: Options) => Promise<Graded>;
};

const course = smallCourse();

async function gradeHere(
  kit: Kit,
  stages: readonly Stage[],
  people: readonly Submission[],
): Promise<ClassVerdicts> {
  const graders = await Promise.all(
    stages.map(async (stage) => openGrader(await privatePack(kit, stage, { hidden: false }))),
  );
  const verdicts = new Map<string, JobResult[]>();
  for (const { id, files } of people) {
    const jobs = jobsOf(
      files,
      allStages(kit).map(({ name }) => name),
      stages,
    );
    verdicts.set(
      id,
      await Promise.all(
        jobs.map(async (job, at) => graders[at].grade({ modules: await job.compile(), standIns: {} })),
      ),
    );
  }
  return { stages: graders.map(({ pack }) => pack.info), verdicts, ran: 0, reused: 0 };
}

/** Every stage has two checks, worth 8 and 2. Unless told otherwise, a run grades stage 1 into `out`. */
export function inventedClass(files: Entries = {}, download: Entries = CLASS): InventedClass {
  const dir = tempDir({
    ...under('class/', download),
    'roster.csv': ROSTER,
    'policy.yaml': 'format: 1',
    ...files,
  });
  const at = (path: string): string => join(dir, path);
  const atIf = (path?: string | false): string | undefined => (path ? at(path) : undefined);

  async function grade(options: Options = {}): Promise<Graded> {
    const { path, out, roster, policy, marks, add, verdicts, kit, reports, isReal, ...flags } = {
      ...{
        path: 'class',
        out: 'out',
        roster: 'roster.csv',
        policy: 'policy.yaml',
        stage: ['1'],
        kit: course,
      },
      ...options,
    };
    const paths = {
      out: at(out),
      roster: atIf(roster),
      policy: policy && at(policy),
      marks: marks?.map(at),
      add: add?.map(at),
    };
    let seen: Pick<Graded, 'people' | 'marks'>;
    const request = readRequest(kit, at(path), { ...flags, ...paths });
    const steps: Parameters<typeof runGrade>[1] = {
      grade(_, stages, people) {
        if (isReal) return gradeHere(kit, stages, people);
        const verdictsOf = ({ id, files }: Person): JobResult[] =>
          stages.map(
            ({ file }, index) =>
              verdicts?.[id]?.[index] ?? (files[file]?.includes('bug') ? failing(1) : failing()),
          );
        const infos = stages.map(({ id }) => stageInfo(id, [8, 2]));
        return Promise.resolve({
          stages: infos,
          verdicts: new Map(people.map((each) => [each.id, verdictsOf(each)])),
          ran: 0,
          reused: 0,
        });
      },
      report(input) {
        seen = { people: input.submissions, marks: input.marks };
        return reports ? writeReports(input) : Promise.resolve([]);
      },
    };
    const look = flags.student === undefined ? undefined : await lookAtStudent(request, flags.student, steps);
    const run = look ? { ...look, files: [], warnings: [] } : await runGrade(request, steps);
    const scores = run.results.students.map(
      ({ id, score, withheld, status }) => [id, score ?? withheld?.kind ?? status] as const,
    );
    return {
      ...run.results,
      ...seen!,
      run,
      text: look ? lookText(look) : runText(run),
      scores: Object.fromEntries(scores),
    };
  }
  return {
    at,
    grade,
    read: (path) => readText(at(path)),
    write: (path, text) => writeFiles(dir, [[path, text]]),
  };
}
