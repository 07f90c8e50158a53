import { kitRoot, loadKit } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import { canShare } from '../student/pages.ts';
import { typedPath } from '../support/paths.ts';
import { printJson } from '../support/terminal.ts';
import { printableLine } from '../views/printable.ts';

async function run(
  name: string,
  { out, title, json }: { out?: string; title?: string; json?: boolean },
): Promise<void> {
  const { share } = await import('../student/share.ts');
  const written = await share(loadKit(), name, {
    out: out === undefined ? undefined : typedPath(out),
    title,
  });
  if (json) return printJson(written);
  const lines = [
    `Wrote ${written.path} (${Math.ceil(written.bytes / 1024)} KB). It opens in any browser, and needs no server.`,
    written.warning,
  ];
  console.log(lines.map(printableLine).join('\n'));
}

export function register(program: Command): void {
  program
    .command('share', { hidden: !canShare({ root: kitRoot() }) })
    .description('write a game or a lab, on your own code, as one HTML file')
    .argument('<name>', 'a game such as memory, a lab such as lab1, or a stage')
    .option('--out <file>', "where to write it (default: a file named after it, in the kit's folder)")
    .option('--title <text>', "the page's heading (default: the name of the game or the lab)")
    .option('--json', 'print the result as JSON')
    .action(run);
}
