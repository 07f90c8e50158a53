import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { normalizePath, type Plugin, type ViteDevServer } from 'vite';
import { ENGINE_PATH, SAVED_EVENT } from '../play/engine.ts';
import { ASSEMBLY_NAMES } from './assemble.ts';
import { loadEngine } from './engines.ts';
import { InputError } from './files.ts';
import { watchSaves } from './saves.ts';
import type { Kit } from './stages.ts';

/** The menu, and each game's own page. */
const PAGE = /^\/play(\/[\w-]*)?\/?$/;

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response
    .writeHead(status, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store' })
    .end(body);
}

/** Answers a request for an engine or a page, and says whether it was one. */
async function answer(
  kit: Kit,
  server: ViteDevServer,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<boolean> {
  const [path] = (request.url ?? '').split('?');
  const name = ASSEMBLY_NAMES.find((candidate) => path === ENGINE_PATH + candidate);
  if (name !== undefined) {
    send(response, 200, 'application/json', JSON.stringify(await loadEngine(kit, name)));
  } else if (PAGE.test(path)) {
    // The pages may lie outside Vite's root, which is the workbench's folder when that is running.
    const folder = normalizePath(join(kit.root, 'engine', 'play', 'page'));
    const html = readFileSync(join(folder, 'index.html'), 'utf8');
    const linked = html.replace('./main.ts', encodeURI(`/@fs/${folder.replace(/^\//, '')}/main.ts`));
    send(response, 200, 'text/html', await server.transformIndexHtml('/play/', linked));
  }
  return response.headersSent;
}

/** Serves the games under `/play/`, and the engines that they run on, and tells the page about each save. */
export function playPlugin(kit: Kit): Plugin {
  return {
    name: 'tilework:play',
    config: () => ({
      // Vite would otherwise serve any file of the monorepo, hidden checks included.
      server: {
        fs: { allow: ['play', 'src', 'assembly'].map((folder) => join(kit.root, 'engine', folder)) },
      },
      // Found later, these would make Vite reload the page in the middle of a game.
      optimizeDeps: { include: ['canvas-confetti', 'zod/mini', '@jridgewell/trace-mapping'] },
    }),
    configureServer(server) {
      // Vite makes a new server when its config changes, so each server stops only its own watch.
      const stopWatching = watchSaves(kit, server.watcher, () => server.ws.send(SAVED_EVENT));
      server.httpServer?.once('close', stopWatching);
      server.middlewares.use((request, response, next) => {
        answer(kit, server, request, response).then(
          (isAnswered) => isAnswered || next(),
          (error) =>
            error instanceof InputError ? send(response, 422, 'text/plain', error.message) : next(error),
        );
      });
    },
  };
}
