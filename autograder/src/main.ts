import { readdirSync } from 'node:fs';
import { InputError } from '@tilework/engine/kit/files';
import { Command, CommanderError } from 'commander';
import { printable } from './views/printable.ts';

/** What each module in `commands/` exports. It adds its command to the program. */
type CommandModule = { register: (program: Command) => void };

/** Loads only the command that was typed, so that each starts quickly. Help needs them all. */
async function loadCommands(program: Command, typed: string | undefined): Promise<void> {
  const files = readdirSync(new URL('.', import.meta.url)).filter((file) => file.startsWith('command-'));
  const wanted = files.filter((file) => file === `command-${typed}.js`);
  for (const file of wanted.length > 0 ? wanted : files.sort()) {
    ((await import(new URL(file, import.meta.url).href)) as CommandModule).register(program);
  }
}

const program = new Command('tilework')
  .description('Build a tile-game engine in graded stages.')
  .showHelpAfterError('Add --help to see what you can type.')
  .exitOverride();

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await loadCommands(program, process.argv[2]);
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) console.error(printable(error.message));
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
