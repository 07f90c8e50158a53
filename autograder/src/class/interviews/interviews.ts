import { join } from 'node:path';
import { indexBy } from '../../core/groups.ts';
import type { Posed } from '../../core/questions/question.ts';
import { someOf } from '../../core/words.ts';
import { courseSeed } from '../../course/seed.ts';
import { type ClassMarks, type InterviewOutcome, markedWork, standingMarks } from '../marks/marks.ts';
import { type Interviewee, recordedFor } from '../marks/outcomes.ts';
import type { Person } from '../match/people.ts';
import type { GradingRequest } from '../request.ts';
import type { Verdicts } from '../scores/scores.ts';
import { askStudents } from './ask.ts';

export type Interview = {
  readonly student: Interviewee;
  readonly questions: readonly Posed[];
  readonly outcome?: InterviewOutcome;
};

export type Interviews = {
  readonly round: number;
  /** By id, for the chosen students who have something to be asked about. */
  readonly of: ReadonlyMap<string, Interview>;
  readonly warnings: readonly string[];
};

type Class = {
  readonly people: readonly Person[];
  readonly chosen: readonly Person[];
  readonly marks: ClassMarks;
};

/** The chosen students' questions, and the outcomes that have been recorded for them. */
export async function prepareInterviews(
  { kit, stages, workers }: GradingRequest,
  round: number,
  { people, chosen, marks }: Class,
  found: Verdicts,
  cacheDir?: string,
): Promise<Interviews> {
  const cachePath = cacheDir && join(cacheDir, 'interviews');
  const questions = await askStudents({ kit, stages, seed: courseSeed(kit), round }, chosen, found, {
    cachePath,
    workers,
  });
  const [works, holders] = [markedWork(marks), indexBy(people, ({ id, aliases }) => [id, ...aliases])];
  const entries = chosen
    .filter(({ id }) => questions.has(id))
    .map(({ id, aliases }) => {
      const { version, work } = works.get(id)!;
      const student = {
        ids: [id, ...aliases.filter((alias) => holders.get(alias)!.length === 1)],
        version,
        work,
      };
      return [
        id,
        { student, questions: questions.get(id)!, outcome: recordedFor(student, marks.marks).outcome },
      ] as const;
    });

  const asked = new Set(entries.flatMap(([, { student }]) => student.ids));
  const others = standingMarks(marks.marks).filter(
    ({ interview, student }) => interview && !asked.has(student),
  );
  const unasked = chosen.filter(({ id }) => !questions.has(id)).map(({ id }) => id);
  const warnings = [
    others.length > 0 &&
      `There are outcomes for ${someOf([...new Set(others.map(({ student }) => student))])}, who are not being interviewed, so they were not used. Name them under "students" in the policy's "interview".`,
    unasked.length > 0 && `Nothing works in the code of ${someOf(unasked)}, so they have no interview.`,
  ];
  return { round, of: new Map(entries), warnings: warnings.filter((warning) => warning !== false) };
}
