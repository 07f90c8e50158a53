import { InputError } from '@tilework/engine/kit/files';

/** Turns the system's refusal of a file, such as for a full disk or a locked folder, into advice. */
export async function explainingRefusals<T>(advice: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    throw new InputError(`The system refused a file: ${message}\n${advice}`);
  }
}
