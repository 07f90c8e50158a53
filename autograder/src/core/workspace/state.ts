import { InputError, parseJson } from '@tilework/engine/assembly/input';
import type * as z from 'zod/mini';
import type { Workspace } from './workspace.ts';

/** One of the small JSON files in `.tilework/` that remember something between commands. */
export type StateFile<T> = {
  readonly name: string;
  readonly schema: z.ZodMiniType<T>;
  readonly empty: T;
  /** Completes "You may also delete it, which …". */
  readonly ifDeleted: string;
};

export function readState<T>({ state }: Workspace, file: StateFile<T>): T {
  const text = state.read(file.name);
  try {
    return text === undefined ? file.empty : parseJson(state.shown(file.name), () => text, file.schema);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message}\nYou may also delete it, which ${file.ifDeleted}.`);
  }
}

export function writeState<T>({ state }: Workspace, file: StateFile<T>, value: T): void {
  state.write(file.name, `${JSON.stringify(value, null, 2)}\n`);
}
