// The handlers that `npm start` runs in its server, on the files that the page sends.
import { PACK_FILE, type PublicPack, suiteOf } from '@tilework/autograder/core/pack';
import type { Advice, Handlers } from '@tilework/autograder/core/progress/protocol';
import type { Clock } from '@tilework/autograder/core/sandbox/sandbox';
import { StageGrader } from '@tilework/autograder/core/stage-grader';
import { TypeService } from '@tilework/autograder/core/type-service';
import { checkQuestionsOn } from '@tilework/autograder/core/workspace/check-questions';
import type { CheckingTools } from '@tilework/autograder/core/workspace/checker';
import { typeQuestionsOn } from '@tilework/autograder/core/workspace/type-questions';
import { filesConcerned, ownAssembly, readWork } from '@tilework/autograder/core/workspace/work';
import {
  type Contents,
  memoryWorkspace,
  type Workspace,
} from '@tilework/autograder/core/workspace/workspace';
import { givenAssembly } from '@tilework/engine/assembly/assemble';
import { allStages, type Course } from '@tilework/engine/assembly/course';
import { InputError } from '@tilework/engine/assembly/input';
import type { AssemblyName } from '@tilework/engine/assembly/program';
import { loadEngine } from '@tilework/engine/play/load-engine';
import { fetchCourse, fetchFile, fetchInStage } from './files.ts';
import type { Reply, Request, Watch } from './thread.ts';

/**
 * The sandbox's clock in a Worker. Fuel stops an endless loop, but not one long call of a built-in, and no thread can
 * interrupt itself. So this tells the page what is running, and the page ends the Worker if that takes too long.
 */
function workerClock(
  stageId: string,
  tell: (watch: Watch | undefined) => void,
  isStopped: (account: string) => boolean,
): Clock {
  let account: string | undefined;
  let ms: number | undefined;
  function watch(nextAccount: string | undefined, nextMs: number | undefined): void {
    if (nextAccount === account && nextMs === ms) return;
    [account, ms] = [nextAccount, nextMs];
    tell(account === undefined || ms === undefined ? undefined : { account, ms });
  }
  return {
    processorMs: () => performance.now(),
    withWatchdog(limitMs, work) {
      const outerMs = ms;
      watch(account, limitMs);
      try {
        return { value: work() };
      } finally {
        watch(undefined, outerMs);
      }
    },
    wasStopped(own) {
      watch(`${stageId} ${own}`, ms);
      return isStopped(account!);
    },
  };
}

const contents: Contents = { work: new Map(), state: new Map() };
let stopped: Request['stopped'] = [];

function reply(message: Reply): void {
  postMessage(message);
}

async function openTypeService(course: Course): Promise<TypeService> {
  const [{ default: ts }, { given, libs }] = await Promise.all([
    import('typescript'),
    fetchFile('types.json'),
  ]);
  const starters = Object.fromEntries(
    allStages(course).map((stage) => [stage.name, course.starterOf(stage)]),
  );
  return new TypeService(ts, { given, starters, readLib: (name) => libs[name] });
}

/** A browser has no linter, so its advice is TypeScript's alone. */
function adviceOn(workspace: Workspace, types: TypeService, stageId: string): Advice {
  const work = readWork(workspace);
  types.use(work.files, work.stageFiles);
  const found = filesConcerned(workspace, work, [stageId]).flatMap((file) => types.errorsIn(file));
  return { findings: found.map((finding) => ({ ...finding, column: 1 })) };
}

async function openHandlers(): Promise<Handlers<Record<string, unknown>>> {
  const course = await fetchCourse();
  const workspace = memoryWorkspace(course, contents);
  let types: Promise<TypeService> | undefined;
  const tools: CheckingTools = {
    async openGrader(stage) {
      const pack = JSON.parse(await fetchInStage(stage, PACK_FILE)) as PublicPack;
      const isStopped = (account: string): boolean => stopped.includes(account);
      return StageGrader.open(
        pack,
        suiteOf(pack),
        workerClock(stage.id, (watch) => reply({ watch }), isStopped),
      );
    },
    typeService: () => (types ??= openTypeService(course)),
    rulesOf: ({ id }) => course.rules[id],
  };
  return {
    ...checkQuestionsOn(workspace, tools),
    ...typeQuestionsOn(workspace, tools),
    advice: async ({ stage = '' }) => adviceOn(workspace, await tools.typeService(), stage),
    engine(query) {
      const name = query.name as AssemblyName;
      return loadEngine(workspace, name, name === 'yours' ? ownAssembly(workspace) : givenAssembly(name));
    },
  };
}

const handlers = openHandlers();

async function answer({ name, query, ...latest }: Request): Promise<unknown> {
  Object.assign(contents, latest.contents);
  stopped = latest.stopped;
  return (await handlers)[name](query);
}

function wordsFor(error: Error): string {
  if (error instanceof InputError) return error.message;
  console.error(error);
  return `The checks could not run: ${error.message}. Check your connection, and reload the page.`;
}

addEventListener('message', ({ data: request }: MessageEvent<Request>) => {
  answer(request).then(
    (value) => reply({ id: request.id, value }),
    (error: Error) => reply({ id: request.id, error: wordsFor(error) }),
  );
});
