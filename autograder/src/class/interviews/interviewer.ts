// Each chosen student's three questions: a trace, a bug and a change, about functions of theirs that work.
import { type Random, seededRandom } from '@tilework/engine';
import { allStages } from '@tilework/engine/assembly/course';
import type { Files } from '@tilework/engine/assembly/program';
import type { Stage } from '@tilework/engine/assembly/stage';
import type { Kit } from '@tilework/engine/kit/stages';
import { askBug } from '../../core/questions/bug.ts';
import { inRandomOrder } from '../../core/questions/chance.ts';
import type { ChangeQuestion, Posed } from '../../core/questions/question.ts';
import { Subject } from '../../core/questions/subject.ts';
import { askTrace } from '../../core/questions/trace.ts';
import type { StageGrader } from '../../core/stage-grader.ts';
import { changesOf } from '../../course/changes.ts';
import { openGrader } from '../../course/open-grader.ts';
import { privatePack } from '../../course/packs.ts';
import { hashOfWork } from '../marks/history.ts';
import { jobsOf } from '../pool/jobs.ts';

export type Round = {
  readonly kit: Kit;
  readonly stages: readonly Stage[];
  readonly seed: string;
  readonly round: number;
};

/** One of a student's functions that passes some of its checks. `points` stand for how much there is to it. */
export type Topic = {
  readonly stage: Stage;
  readonly fn: string;
  readonly works: boolean;
  readonly points: number;
};

export type Student = { readonly id: string; readonly files: Files; readonly topics: readonly Topic[] };

const QUESTIONS = 3;
/** How many functions are tried for one question. A short one may have no variable to ask about. */
const MOST_TRIES = 6;
const ASKERS = { trace: askTrace, bug: askBug };

/** Whether a question asks which line was changed, while the other shows that line as the student wrote it. */
function isGivenAway({ question }: Posed, { code }: Posed): boolean {
  if (question.kind !== 'bug' || question.asks !== 'line') return false;
  return code.some(
    ({ file, source }) => file === question.file && source.split('\n')[question.line - 1] !== '',
  );
}

function goTogether(posed: Posed, others: readonly Posed[]): boolean {
  return !others.some((other) => isGivenAway(posed, other) || isGivenAway(other, posed));
}

export class Interviewer {
  readonly #round: Round;
  readonly #changes: readonly ChangeQuestion[];
  readonly #graders = new Map<string, Promise<StageGrader>>();

  constructor(round: Round) {
    this.#round = round;
    this.#changes = round.stages.flatMap(changesOf);
  }

  async ask({ id, files, topics }: Student): Promise<Posed[]> {
    const { kit, seed, round, stages } = this.#round;
    const jobs = jobsOf(
      files,
      allStages(kit).map(({ name }) => name),
      stages,
    );
    const subjectOf = async ({ stage, fn }: Topic): Promise<Subject> => {
      const job = jobs[stages.findIndex((each) => each.id === stage.id)];
      const [grader, modules] = await Promise.all([this.#graderOf(stage), job.compile()]);
      return new Subject(grader, fn, { modules, standIns: {} }, files);
    };
    const own = `${seed}/interview/${id}/${hashOfWork(files)}`;
    const random = seededRandom(`${own}/${round}`);
    const best = topics.some(({ works }) => works) ? topics.filter(({ works }) => works) : topics;
    const pool = this.#changes.flatMap((question) => {
      const topic = best.find(({ stage, fn }) => stage.id === question.stage && fn === question.function);
      return topic ? [{ question, topic }] : [];
    });
    // Each round takes the next of the pool, so a retake never repeats one while there are others.
    const shuffled = inRandomOrder(pool, seededRandom(own));
    const changes = shuffled.map((_, index) => shuffled[(round - 1 + index) % shuffled.length]);

    const poseChange = async ({ question, topic }: (typeof pool)[number]): Promise<Posed> => ({
      question,
      code: (await subjectOf(topic)).excerpts(),
    });
    const planned = await Promise.all(changes.slice(0, 1).map(poseChange));

    const asked: Posed[] = [];
    const isNew = ({ fn }: Topic): boolean =>
      fn !== changes.at(0)?.topic.fn && asked.every(({ question }) => question.function !== fn);
    // If one kind cannot be had, another takes its place.
    for (const kind of ['trace', 'bug', 'change', 'bug', 'trace', 'change', 'bug', 'change'] as const) {
      if (asked.length === QUESTIONS) break;
      if (kind === 'change') {
        const posed = await Promise.all(changes.splice(0, 1).map(poseChange));
        asked.push(...posed.filter((each) => goTogether(each, asked)));
        continue;
      }
      const rank = (topic: Topic): number => Number(!topic.works) * 2 + Number(!isNew(topic));
      const ordered = inRandomOrder(topics, random, ({ points }) => points ** 2).sort(
        (a, b) => rank(a) - rank(b),
      );
      asked.push(
        ...(await this.#first(kind, ordered.slice(0, MOST_TRIES), subjectOf, random, [...asked, ...planned])),
      );
    }
    return asked;
  }

  async #first(
    kind: keyof typeof ASKERS,
    topics: readonly Topic[],
    subjectOf: (topic: Topic) => Promise<Subject>,
    random: Random,
    asked: readonly Posed[],
  ): Promise<Posed[]> {
    const about = ({ question }: Posed): string =>
      JSON.stringify([question.kind, question.file, 'line' in question && question.line]);
    for (const topic of topics) {
      const made = await ASKERS[kind](await subjectOf(topic), random);
      if (made && goTogether(made.posed, asked) && !asked.map(about).includes(about(made.posed)))
        return [made.posed];
    }
    return [];
  }

  #graderOf(stage: Stage): Promise<StageGrader> {
    if (!this.#graders.has(stage.id))
      this.#graders.set(stage.id, privatePack(this.#round.kit, stage, { hidden: false }).then(openGrader));
    return this.#graders.get(stage.id)!;
  }
}
