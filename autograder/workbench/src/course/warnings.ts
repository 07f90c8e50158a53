import { Signal, useSignal } from './signal.ts';

/** Something that the student must know, whichever page is open. */
export type Warning = {
  readonly tone: 'plain' | 'bad';
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => Promise<unknown> };
};

const warnings = new Map<string, Warning>();
const changed = new Signal();

/** Shows the warning on a topic, or takes it away. */
export function warn(topic: string, warning: Warning | undefined): void {
  if (warning === undefined && !warnings.delete(topic)) return;
  if (warning !== undefined) warnings.set(topic, warning);
  changed.fire();
}

export function useWarnings(): Warning[] {
  useSignal(changed);
  return [...warnings.values()];
}
