import { type Module, type Program, reachableFrom } from '@tilework/engine/assembly/program';
import type { Pack } from './pack.ts';

export type EarlierStages = Pack['earlier'];

/** The program with the references of these earlier stages standing in, as far as they are at hand. */
export function withStandIns({ modules, standIns }: Program, stages: EarlierStages): Program {
  const added = stages.flatMap(({ name, standIn }) => (standIn ? [[name, standIn] as const] : []));
  return { modules, standIns: { ...standIns, ...Object.fromEntries(added) } };
}

/** An engine with this module as the stage, and references before it. */
export function programOf(pack: Pack, module: Module): Program {
  return withStandIns({ modules: { [pack.name]: module }, standIns: {} }, pack.earlier);
}

/** What the stage can reach. Neither it nor a later stage keeps a stand-in, even a borrowed one. */
export function ownPart(pack: Pack, { modules, standIns }: Program): Program {
  const borrowed = pack.earlier.filter(({ name }) => Object.hasOwn(standIns, name));
  // A borrowed reference may import files that the student's own code does not.
  const reached = borrowed.length === 0 ? reachableFrom(modules, pack.name) : modules;
  return withStandIns({ modules: reached, standIns: {} }, borrowed);
}

/** The student's own earlier stages that a program imports, and that a reference could stand in for. */
export function earlierUsedBy(pack: Pack, { modules, standIns }: Program): EarlierStages {
  const imported = new Set(Object.values(modules).flatMap(({ imports }) => Object.values(imports)));
  return pack.earlier.filter(({ name, standIn }) => standIn && imported.has(name) && !standIns[name]);
}
