import { readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { InputError, readText } from '@tilework/engine/kit/files';
import { refusalOf } from '@tilework/engine/kit/same-origin';
import type { Kit } from '@tilework/engine/kit/stages';
import type { Plugin } from 'vite';
import { API_PATH, LIBRARY_PATH } from '../../core/progress/protocol.ts';
import { Adviser } from '../advice/adviser.ts';
import { type Api, apiOf } from './api.ts';
import { libraryOf, typeOf } from './library.ts';

type Reply = { status: number; type?: string; body: string | Uint8Array };

const HEADERS = {
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  // An SVG that is opened on its own could otherwise run scripts as the workbench.
  'Content-Security-Policy': "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
};

function fromLibrary(kit: Kit, path: string): Reply {
  if (!libraryOf(kit).includes(path)) return { status: 404, body: `${path} is not in this copy.` };
  const read = path.endsWith('.md') ? readText : readFileSync;
  return { status: 200, type: typeOf(path), body: read(join(kit.root, path)) };
}

/** The reply to a request, or `undefined` to leave it to Vite. */
async function replyTo(request: IncomingMessage, kit: Kit, api: Api): Promise<Reply | undefined> {
  const refusal = refusalOf(request);
  if (refusal !== undefined) return { status: 403, body: refusal };

  const { method = '', url = '' } = request;
  const [path, query] = url.split('?');
  if (path.startsWith(LIBRARY_PATH)) return fromLibrary(kit, unescape(path.slice(LIBRARY_PATH.length)));
  if (!path.startsWith(API_PATH)) return undefined;

  const name = path.slice(API_PATH.length);
  const handlers = api.get(method) ?? {};
  if (!Object.hasOwn(handlers, name)) return { status: 404, body: `There is no ${method} ${path}.` };
  const answer = await handlers[name](new URLSearchParams(query));
  return { status: 200, type: 'application/json', body: JSON.stringify(answer) };
}

function apologyFor(error: unknown): Reply {
  if (error instanceof InputError) return { status: 422, body: error.message };
  console.error(error);
  return {
    status: 500,
    body: 'Tilework itself went wrong. The terminal that runs npm start has the details.',
  };
}

/** Guards every request, and answers the page's. It has to come before any other plugin. */
export function workbenchPlugin(kit: Kit): Plugin {
  return {
    name: 'tilework:workbench',
    configureServer({ middlewares, httpServer }) {
      // Vite makes a new server when its config changes, so each server closes only what it opened.
      const adviser = new Adviser(kit);
      httpServer?.once('close', () => adviser.close());
      const api = apiOf(kit, adviser);
      middlewares.use((request, response, next) => {
        // In another site's frame, the student could be tricked into pressing a button.
        response.setHeader('X-Frame-Options', 'DENY');
        void replyTo(request, kit, api)
          .catch(apologyFor)
          .then((reply) => {
            if (reply === undefined) return next();
            const { status, type = 'text/plain; charset=utf-8', body } = reply;
            response.writeHead(status, { ...HEADERS, 'Content-Type': type }).end(body);
          });
      });
    },
  };
}
