import { findStage, type Kit, type Stage } from '@tilework/engine/kit/stages';
import { InvalidArgumentError } from 'commander';

/** Lets an option be given more than once. */
export function repeatable(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Reads an option that is a whole number from `min` to `max`. */
export function wholeNumber(min: number, max: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** The stages that `--stage` names, in the course's order, or else all of them. */
export function namedStages(kit: Kit, typed: readonly string[] | undefined): readonly Stage[] {
  const named = typed?.map((each) => findStage(kit, each));
  return named === undefined ? kit.stages : kit.stages.filter((stage) => named.includes(stage));
}
