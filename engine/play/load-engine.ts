import { assemble } from '../assembly/assemble.ts';
import type { Course } from '../assembly/course.ts';
import type { Assembly, AssemblyName, Program } from '../assembly/program.ts';
import type { Stage } from '../assembly/stage.ts';
import type { Engine, EngineStage } from './engine.ts';

/** A starter's `throw`, once it is compiled. */
const TODO = /^\s*throw new [\w.]*Todo\(/m;

function progressOf(program: Program, stage: Stage): EngineStage['progress'] {
  if (Object.hasOwn(program.standIns, stage.name)) return 'written';
  const { origin, code } = program.modules[stage.name];
  if (origin === 'starter') return 'unopened';
  return TODO.test(code) ? 'started' : 'written';
}

/** An assembly as the games need it. */
export async function loadEngine(course: Course, name: AssemblyName, assembly: Assembly): Promise<Engine> {
  const program = await assemble(course, assembly);
  const stages = course.stages.map((stage) => ({
    number: stage.number,
    name: stage.name,
    title: stage.title,
    file: assembly.stageFiles?.[stage.name] ?? stage.file,
    playable: stage.playable,
    functions: stage.tasks.map((task) => task.function),
    hasReference: course.referenceOf(stage) !== undefined,
    progress: progressOf(program, stage),
  }));
  return { name, program, sources: assembly.files, stages };
}
