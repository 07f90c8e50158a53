import type { Program } from '../assembly/program.ts';
import type { Engine, EngineStage } from '../play/engine.ts';
import { assemble, type AssemblyName, namedAssembly } from './assemble.ts';
import { hasReference, type Kit, type Stage } from './stages.ts';

/** A starter's `throw`, once it is compiled. */
const TODO = /^\s*throw new [\w.]*Todo\(/m;

function progressOf(program: Program, stage: Stage): EngineStage['progress'] {
  if (Object.hasOwn(program.standIns, stage.name)) return 'written';
  const { origin, code } = program.modules[stage.name];
  if (origin === 'starter') return 'unopened';
  return TODO.test(code) ? 'started' : 'written';
}

/** Assembles an engine from the files as they are now. */
export async function loadEngine(kit: Kit, name: AssemblyName): Promise<Engine> {
  const assembly = namedAssembly(kit, name);
  const program = await assemble(kit, assembly);
  const stages = kit.stages.map((stage) => ({
    number: stage.number,
    title: stage.title,
    file: stage.file,
    playable: stage.playable,
    functions: stage.tasks.map((task) => task.function),
    hasReference: hasReference(stage),
    progress: progressOf(program, stage),
  }));
  return { name, program, sources: assembly.files, stages };
}
