import { createInterface } from 'node:readline';

/** Asks a question whose answer is no, unless someone at a terminal types yes. */
export function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return Promise.resolve(false);
  const reader = createInterface({ input: process.stdin, output: process.stdout });
  return new Promise((answer) => {
    // Ctrl+C and Ctrl+D close the reader without a line.
    reader.on('close', () => {
      console.log();
      answer(false);
    });
    reader.question(`${question} [y/N] `, (typed) => {
      answer(/^y(es)?$/i.test(typed.trim()));
      reader.close();
    });
  });
}
