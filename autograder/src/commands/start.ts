import { InputError } from '@tilework/engine/kit/assembly/files';
import { loadKit } from '@tilework/engine/kit/assembly/stages';
import { type Command, InvalidArgumentError } from 'commander';

type Options = { port?: number; open: boolean };

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Type a number from 1 to 65535, or 0 for any free port.');
}

async function start({ port, open }: Options): Promise<void> {
  const { serveGames } = await import('@tilework/engine/kit/play/server/serve');
  // A port that was asked for is never swapped for another. The usual one is, when it is taken.
  const server = await serveGames(loadKit(), {
    server: { port, strictPort: port !== undefined, open },
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EACCES' && !/already in use/.test(error.message)) throw error;
    throw new InputError(
      `Port ${port} is taken or not allowed. Choose another with --port, or leave --port out.`,
    );
  });
  console.log(`Tilework is running at ${server.resolvedUrls?.local[0]}`);
  console.log('Each save in engine/work reloads the game. Press Ctrl+C to stop.');
}

export function register(program: Command): void {
  program
    .command('start')
    .description('play the games in your browser, on your code or on the reference')
    .option('--port <number>', 'the port to listen on (default: 5173, or the next free one)', readPort)
    .option('--no-open', 'print the address, and do not open a browser')
    .action(start);
}
