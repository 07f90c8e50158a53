import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { InputError } from '@tilework/engine/kit/files';
import { playPlugin } from '@tilework/engine/kit/server';
import type { Kit } from '@tilework/engine/kit/stages';
import { createServer } from 'vite';
import { addressAt, recordPort } from './address.ts';
import { workbenchPlugin } from './replies.ts';

type Options = { readonly port?: number; readonly open: boolean };

function isAboutThePort({ code, message }: NodeJS.ErrnoException): boolean {
  return code === 'EACCES' || /already in use/.test(message);
}

/** Serves the workbench and the games to this computer only, and returns the address. */
export async function serveWorkbench(kit: Kit, { port, open }: Options): Promise<string> {
  const root = join(kit.root, 'autograder', 'workbench');
  const server = await createServer({
    root,
    configFile: join(root, 'vite.config.ts'),
    cacheDir: join(kit.root, 'node_modules', '.vite', 'workbench'),
    logLevel: 'warn',
    clearScreen: false,
    plugins: [workbenchPlugin(kit), playPlugin(kit)],
    // A port that was asked for is never swapped for another. The usual one is, when it is taken.
    server: { host: '127.0.0.1', cors: false, port, strictPort: port !== undefined, open },
  });
  try {
    await server.listen();
  } catch (error) {
    await server.close();
    if (!isAboutThePort(error as Error)) throw error;
    throw new InputError(
      `Port ${server.config.server.port} is taken or not allowed. Choose another with --port, or any free one with --port 0.`,
    );
  }
  const taken = (server.httpServer!.address() as AddressInfo).port;
  recordPort(kit, taken);
  return addressAt(taken);
}
