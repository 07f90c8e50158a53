// Gets a class its questions: from the folder's cache, or else from an interviewer on each core.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Stage } from '@tilework/engine/assembly/stage';
import type { Posed } from '../../core/questions/question.ts';
import { sumPoints } from '../../core/score.ts';
import { changesOf } from '../../course/changes.ts';
import { hashOf } from '../../support/hash.ts';
import { hashOfWork } from '../marks/history.ts';
import type { Person } from '../match/people.ts';
import { addToCache, readCache } from '../pool/verdict-cache.ts';
import { startWorker } from '../pool/workers.ts';
import type { Verdicts } from '../scores/scores.ts';
import { Interviewer, type Round, type Student, type Topic } from './interviewer.ts';

/** A thread must open every stage's checks, which does not pay for fewer students than this. */
const STUDENTS_A_THREAD = 25;

function topicsOf(stages: readonly Stage[], found: Verdicts, id: string): Topic[] {
  return stages.flatMap((stage, index) => {
    const verdict = found.verdicts.get(id)![index];
    if ('error' in verdict) return [];
    return stage.tasks.flatMap(({ function: fn }) => {
      const checks = found.stages[index].checks.filter((check) => check.function === fn);
      const failures = checks.flatMap((check) => verdict.failures[check.id] ?? []);
      const isAskable = failures.length < checks.length && failures.every(({ kind }) => kind !== 'timeout');
      return isAskable
        ? [{ stage, fn, works: failures.length === 0, points: sumPoints(checks.map(({ max }) => max)) }]
        : [];
    });
  });
}

/** By id. A student with no function that works has no questions, and is left out. */
export async function askStudents(
  round: Round,
  people: readonly Person[],
  found: Verdicts,
  { cachePath, workers = Infinity }: { cachePath?: string; workers?: number },
): Promise<Map<string, Posed[]>> {
  const { stages } = round;
  // The command's own address changes with its source.
  const shared = hashOf(
    JSON.stringify([import.meta.url, round.seed, round.round, found.stages, stages.map(changesOf)]),
  );
  const students = people.map(({ id, files }) => {
    const topics = topicsOf(stages, found, id);
    return { id, files, topics, key: hashOf(JSON.stringify([shared, id, hashOfWork(files), topics])) };
  });
  const known = cachePath
    ? readCache<Posed[]>(cachePath, new Set(students.map(({ key }) => key)))
    : new Map<string, Posed[]>();
  const waiting = students.filter(({ key }) => !known.has(key));
  async function work(ask: (student: Student) => Promise<Posed[]>): Promise<void> {
    for (let student; (student = waiting.shift());) {
      known.set(student.key, await ask(student));
      if (cachePath) addToCache(cachePath, student.key, known.get(student.key));
    }
  }
  const count = Math.min(workers, availableParallelism(), Math.floor(waiting.length / STUDENTS_A_THREAD));
  const threads = Array.from({ length: count > 1 ? count : 0 }, () =>
    startWorker('interview', { ...round, kit: undefined }),
  );
  const here = new Interviewer(round);
  const askers = threads.map((thread) => async (student: Student): Promise<Posed[]> => {
    thread.postMessage(student);
    return ((await once(thread, 'message')) as [Posed[]])[0];
  });
  try {
    await Promise.all(askers.length > 0 ? askers.map(work) : [work((student) => here.ask(student))]);
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
  return new Map(
    students.flatMap(({ id, key }) => (known.get(key)!.length > 0 ? [[id, known.get(key)!]] : [])),
  );
}
