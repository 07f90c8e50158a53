import { availableParallelism, cpus } from 'node:os';
import { type Command, Option } from 'commander';
import type { BenchOptions, Figure } from '../author/bench/bench.ts';
import { wholeNumber } from '../support/options.ts';

function line({ name, value, unit, note }: Figure): string {
  const amount =
    value === null ? 'not measured' : `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ${unit}`;
  return `${name.padEnd(64)}${amount.padStart(10)}${note === undefined ? '' : `   ${note}`}`;
}

async function run(options: BenchOptions & { json?: boolean }): Promise<void> {
  const { bench } = await import('../author/bench/bench.ts');
  const machine = `Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}`;
  const print = options.json ? console.error : console.log;
  const figures: Figure[] = [];
  print(machine);
  for await (const figure of bench(options)) {
    figures.push(figure);
    print(line(figure));
  }
  if (options.json) console.log(JSON.stringify({ format: 1, machine, figures }, null, 2));
}

export function register(program: Command): void {
  const parts = new Option(
    '--parts <parts...>',
    'what to measure after the cold run; "large" is ten times the class',
  )
    .choices(['regrades', 'alternatives', 'student', 'large', 'none'])
    .default(['regrades', 'alternatives', 'student']);
  program
    .command('bench')
    .description('measure grading on an invented class (npm run bench)')
    .option('--students <count>', 'the size of the class', wholeNumber(10, 10_000), 500)
    .addOption(parts)
    .option('--json', 'print the figures as JSON')
    .action(run);
}
