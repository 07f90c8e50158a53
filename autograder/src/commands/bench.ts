import { availableParallelism, cpus } from 'node:os';
import { type Command, Option } from 'commander';
import type { BenchOptions } from '../author/bench/bench.ts';
import type { Figure } from '../author/bench/measure.ts';
import type { Compare } from '../author/bench/similarity.ts';
import { wholeNumber } from '../support/options.ts';
import { printJson } from '../support/terminal.ts';

function line({ name, value, unit, note }: Figure): string {
  const amount =
    value === null ? 'not measured' : `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ${unit}`;
  return `${name.padEnd(64)}${amount.padStart(10)}${note === undefined ? '' : `   ${note}`}`;
}

async function run(options: BenchOptions & { json?: boolean }): Promise<void> {
  const { bench } = await import('../author/bench/bench.ts');
  const { findSimilar } = await import('../class/similarity/compare.ts');
  const compare: Compare = (kit, students) =>
    findSimilar(kit, { stages: kit.stages, released: [], past: [], students });
  const machine = `Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}`;
  const print = options.json ? console.error : console.log;
  const figures: Figure[] = [];
  print(machine);
  for await (const figure of bench(options, compare)) {
    figures.push(figure);
    print(line(figure));
  }
  if (options.json) printJson({ machine, figures });
}

export function register(program: Command): void {
  const parts = new Option(
    '--parts <parts...>',
    'what to measure besides the cold run; "large" is ten times the class',
  )
    .choices([
      'release',
      'regrades',
      'alternatives',
      'student',
      'similarity',
      'site',
      'tests',
      'large',
      'none',
    ])
    .default(['release', 'regrades', 'alternatives', 'student']);
  program
    .command('bench')
    .description('measure grading on an invented class (npm run bench)')
    .option('--students <count>', 'the size of the class', wholeNumber(10, 10_000), 500)
    .addOption(parts)
    .option('--release <commit>', 'the release to measure beside this kit', '7c846fd')
    .option('--json', 'print the figures as JSON')
    .action(run);
}
