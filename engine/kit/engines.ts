import type { Assembly, AssemblyName, Program } from '../assembly/program.ts';
import type { Stage } from '../assembly/stage.ts';
import type { Engine, EngineStage } from '../play/engine.ts';
import { assemble } from './assemble.ts';
import { hasReference, type Kit } from './stages.ts';

/** A starter's `throw`, once it is compiled. */
const TODO = /^\s*throw new [\w.]*Todo\(/m;

function progressOf(program: Program, stage: Stage): EngineStage['progress'] {
  if (Object.hasOwn(program.standIns, stage.name)) return 'written';
  const { origin, code } = program.modules[stage.name];
  if (origin === 'starter') return 'unopened';
  return TODO.test(code) ? 'started' : 'written';
}

/** An assembly as the games need it. */
export async function loadEngine(kit: Kit, name: AssemblyName, assembly: Assembly): Promise<Engine> {
  const program = await assemble(kit, assembly);
  const stages = kit.stages.map((stage) => ({
    number: stage.number,
    name: stage.name,
    title: stage.title,
    file: assembly.stageFiles?.[stage.name] ?? stage.file,
    playable: stage.playable,
    functions: stage.tasks.map((task) => task.function),
    hasReference: hasReference(stage),
    progress: progressOf(program, stage),
  }));
  return { name, program, sources: assembly.files, stages };
}
