import picocolors from 'picocolors';
import wrapAnsi from 'wrap-ansi';
import type { NextStep } from '../core/progress/next-step.ts';
import type { StageState } from '../core/progress/progress.ts';
import { printableLine } from '../views/printable.ts';

// Left to itself, the library also colours output that goes to a file, on Windows and in CI.
export const colors = picocolors.createColors(picocolors.isColorSupported && process.stdout.isTTY === true);

const LABELS: Record<StageState, readonly [word: string, paint: (text: string) => string]> = {
  passed: ['passed', colors.green],
  failing: ['FAILING', colors.red],
  todo: ['to do', colors.yellow],
  blocked: ['blocked', colors.yellow],
  borrowed: ['borrowed', colors.cyan],
  'not-started': ['not started', colors.dim],
};

/** A state in words. Colour adds to it, and never carries it. */
export function stateLabel(state: StageState, width = 0): string {
  const [word, paint] = LABELS[state];
  return paint(word.padEnd(width));
}

/** Breaks a sentence between words, to fit the terminal. Output that goes elsewhere keeps whole lines. */
export function wrapped(text: string, indent = ''): string {
  if (!process.stdout.isTTY) return text;
  const width = Math.max(30, Math.min(process.stdout.columns, 110) - indent.length - 1);
  // A command stays on one line, so that it can be copied.
  const glued = text.replace(/npx tilework.*$/, (command) => command.replaceAll(' ', '\0'));
  return wrapAnsi(glued, width).replaceAll('\n', `\n${indent}`).replaceAll('\0', ' ');
}

/** The same for a text of many lines. An indented line may be part of a picture, and stays whole. */
export function wrappedProse(text: string): string {
  return text.replace(/^\S.*/gm, (line) => wrapped(line));
}

export function nextText({ text, command }: NextStep): string {
  return `${wrapped(printableLine(text))}\nNext: ${colors.bold(command)}`;
}

/** Prints blocks of text with an empty line between them. */
export function printBlocks(...blocks: (string | null | undefined | false)[]): void {
  console.log(blocks.filter(Boolean).join('\n\n'));
}

export function printJson(value: object): void {
  console.log(JSON.stringify({ format: 1, ...value }, null, 2));
}
