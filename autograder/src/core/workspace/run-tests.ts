import { Unmet } from '../checks/declare/labs/expect.ts';
import type { Test } from '../checks/declare/labs/test-file.ts';
import { counted } from '../words.ts';

/** Runs the tests that a student's file has declared, and prints how each went. A page cannot run Vitest itself. */
export async function runTests(tests: readonly Test[], print: (line: string) => void): Promise<void> {
  let passed = 0;
  for (const { name, bodies } of tests) {
    try {
      for (const body of bodies) await body();
      passed++;
      print(`passed  ${name}`);
    } catch (error) {
      print(`FAILED  ${name}: ${error instanceof Unmet ? error.message : `it threw ${String(error)}`}`);
    }
  }
  if (tests.length > 0) print(`${passed} of ${counted(tests.length, 'test')} passed.`);
}
