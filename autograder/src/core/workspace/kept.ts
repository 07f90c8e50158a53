// Whatever is replaced or deleted leaves a copy in `.tilework/kept`. Nothing removes these copies.
import type { Files } from '@tilework/engine/assembly/program';
import type { Workspace } from './workspace.ts';

const KEPT = 'kept/';

/** The path of a copy within `.tilework`. */
export function keptPath(copy: string): string {
  return KEPT + copy;
}

/** Copies a work file, byte for byte, to a name such as `grid.3.ts`, and gives that name. */
export function keepCopy({ work, state }: Workspace, file: string): string {
  for (let number = 1; ; number++) {
    const copy = file.replace(/\.[^./]*$|$/, `.${number}$&`);
    if (state.read(keptPath(copy)) !== undefined) continue;
    state.write(keptPath(copy), work.stored(file));
    return copy;
  }
}

/** The work file that a copy was made of. */
export function originalOf(copy: string): string {
  return copy.replace(/\.\d+(?=\.[^./]*$)/, '');
}

export function keptCopies({ state }: Workspace): Files {
  const paths = state.paths().filter((path) => path.startsWith(KEPT));
  return Object.fromEntries(paths.map((path) => [path.slice(KEPT.length), state.read(path) ?? '']));
}
