#!/usr/bin/env node
// Half of one handout and half of another may not even build. So while an update moves its files, this script
// stands in for the bootstrap: if the update is cut short, the next command of any kind completes it.
import { fileURLToPath } from 'node:url';
import { finishUpdate } from './finish.ts';

try {
  finishUpdate(fileURLToPath(new URL('../..', import.meta.url)));
} catch (error) {
  console.error(`An update is half done, and cannot go on: ${(error as Error).message}`);
  console.error('Your work is safe. Close any program that uses that file, and try again.');
  process.exit(2);
}
console.error('Finished an update that had been interrupted.');
// The new bootstrap is at this script's own address now. The query makes Node read it afresh.
await import(`${import.meta.url}?updated`);
