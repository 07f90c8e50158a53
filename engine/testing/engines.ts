import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { loadEngine } from '../kit/engines.ts';
import type { Files } from '../kit/files.ts';
import { findStage, type Kit, loadKit, referencePath } from '../kit/stages.ts';
import type { Engine } from '../play/engine.ts';

const made: string[] = [];
afterAll(() => made.forEach((dir) => rmSync(dir, { recursive: true, force: true, maxRetries: 5 })));

export function tempFolder(): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'tilework-play-')));
  made.push(dir);
  return dir;
}

/** This kit, with a work folder of its own that holds these files. */
export function kitWith(files: Files = {}): Kit {
  const work = tempFolder();
  for (const [file, source] of Object.entries(files)) writeFileSync(join(work, file), source);
  return { ...loadKit(), work };
}

/** The files of a student who has finished every stage up to this one. */
export function solvedThrough(level: number): Files {
  const stages = loadKit().stages.filter((stage) => Number(stage.number) <= level);
  return Object.fromEntries(stages.map((stage) => [stage.file, readFileSync(referencePath(stage), 'utf8')]));
}

/** A stage's reference, with one function replaced by `source` on line 1. The right one stays, as `right`. */
export function withFunction(level: number, name: string, source: string): Files {
  const stage = findStage(loadKit(), String(level));
  const rest = readFileSync(referencePath(stage), 'utf8').replace(
    new RegExp(`export function ${name}\\b`),
    'function right',
  );
  return { ...solvedThrough(level), [stage.file]: `export const ${name} = ${source};\n${rest}` };
}

export function engineOf(files: Files): Promise<Engine> {
  return loadEngine(kitWith(files), 'yours');
}

export function referenceEngine(): Promise<Engine> {
  return loadEngine(kitWith(), 'reference');
}
