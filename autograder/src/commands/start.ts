import { loadKit } from '@tilework/engine/kit/stages';
import type { Command } from 'commander';
import { openBrowser, serveWorkbench } from '../student/workbench/serve.ts';
import { wholeNumber } from '../support/options.ts';

type StartFlags = { port?: number; open: boolean };

async function start(options: StartFlags): Promise<void> {
  const kit = loadKit();
  const address = await serveWorkbench(kit, options.port);
  console.log(`${kit.name} is running at ${address}`);
  console.log('Each save in engine/work reruns the checks and the game. Press Ctrl+C to stop.');
  if (options.open) openBrowser(address);
}

export function register(program: Command): void {
  program
    .command('start')
    .description('open the workbench: read, play, check and compare in your browser (npm start)')
    .option(
      '--port <number>',
      'the port to listen on, or 0 for any (default: 5173, or the next free one)',
      wholeNumber(0, 65535),
    )
    .option('--no-open', 'print the address, and do not open a browser')
    .action(start);
}
