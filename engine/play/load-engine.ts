import { assemble, compileIfChanged } from '../assembly/assemble.ts';
import { allStages, type Course } from '../assembly/course.ts';
import type { Assembly, AssemblyName, Program } from '../assembly/program.ts';
import { MAIN_FILE, type Stage } from '../assembly/stage.ts';
import type { Engine, EngineLab, EngineStage } from './engine.ts';

/** A starter's `throw`, once it is compiled. */
const TODO = /^\s*throw new [\w.]*Todo\(/m;

function progressOf(program: Program, stage: Stage): EngineStage['progress'] {
  if (Object.hasOwn(program.standIns, stage.name)) return 'written';
  const module = Object.hasOwn(program.modules, stage.name) ? program.modules[stage.name] : undefined;
  if (module === undefined || module.origin === 'starter') return 'unopened';
  return TODO.test(module.code) ? 'started' : 'written';
}

/** An assembly as the games need it. */
export async function loadEngine(
  course: Course,
  name: AssemblyName,
  assembly: Assembly,
  compileOne = compileIfChanged,
): Promise<Engine> {
  const program = await assemble(course, assembly, compileOne);
  const describe = (stage: Stage): EngineStage => ({
    number: stage.number,
    name: stage.name,
    title: stage.title,
    file: assembly.stageFiles?.[stage.name] ?? stage.file,
    playable: stage.playable,
    functions: stage.tasks.map((task) => task.function),
    hasReference: course.referenceOf(stage) !== undefined,
    progress: progressOf(program, stage),
  });
  const labs: EngineLab[] = [];
  for (const stage of allStages(course)) {
    const { id, canvas, main } = stage;
    if (canvas === undefined || main === undefined) continue;
    labs.push({
      ...describe(stage),
      canvas,
      main: await compileIfChanged(`${id}-${MAIN_FILE}`, main, 'starter'),
    });
  }
  return {
    name,
    course: course.name,
    later: course.later,
    program,
    sources: assembly.files,
    stages: course.stages.map(describe),
    labs,
  };
}
