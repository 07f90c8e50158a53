import type { IncomingMessage } from 'node:http';
import { unescape } from 'node:querystring';
import { decodeText } from '@tilework/engine/kit/files';
import { fileReply, jsonReply, type HttpReply, serve, type ServedPages } from '@tilework/engine/kit/server';
import { readAsGiven } from '@tilework/engine/kit/stage-text';
import type { Kit } from '@tilework/engine/kit/stages';
import open from 'open';
import { API_PATH, LIBRARY_PATH } from '../../core/progress/protocol.ts';
import { ownAssembly } from '../../core/workspace/work.ts';
import { pagesFolder } from '../pages.ts';
import { workspaceOf } from '../workspace.ts';
import { addressAt, recordPort } from './address.ts';
import { type Api, apiOf, queryOf } from './api.ts';
import { libraryOf } from './library.ts';

/** An SVG that is opened on its own could otherwise run scripts as the workbench. */
const NO_SCRIPTS = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

function fromLibrary(kit: Kit, path: string): HttpReply {
  if (!libraryOf(kit).includes(path)) return { status: 404, body: `${path} is not in this copy.` };
  const bytes = readAsGiven(kit.root, path);
  const reply = fileReply(path, path.endsWith('.md') ? decodeText(bytes) : bytes);
  return { ...reply, headers: { ...reply.headers, 'Content-Security-Policy': NO_SCRIPTS } };
}

async function replyTo(request: IncomingMessage, kit: Kit, api: Api): Promise<HttpReply | undefined> {
  const { method = '', url = '' } = request;
  const [path] = url.split('?');
  if (path.startsWith(LIBRARY_PATH)) return fromLibrary(kit, unescape(path.slice(LIBRARY_PATH.length)));
  if (!path.startsWith(API_PATH)) return undefined;
  const name = path.slice(API_PATH.length);
  const handlers = api.get(method) ?? {};
  if (!Object.hasOwn(handlers, name)) return { status: 404, body: `There is no ${method} ${path}.` };
  return jsonReply(await handlers[name](await queryOf(request)));
}

/** Opens the browser that `BROWSER` names, or else the usual one. */
export function openBrowser(address: string): void {
  const { BROWSER: name, BROWSER_ARGS: args } = process.env;
  if (name?.toLowerCase() === 'none') return;
  const failed = (): void => console.error('No browser could be opened. Open that address in one yourself.');
  open(address, name ? { app: { name, arguments: args?.split(' ') } } : {}).then(
    (child) => child.on('error', failed),
    failed,
  );
}

/** Serves the workbench and the games to this computer only, and returns the address. */
export async function serveWorkbench(kit: Kit, askedPort: number | undefined): Promise<string> {
  const api = apiOf(kit);
  const site: ServedPages = {
    pages: await pagesFolder(kit),
    home: 'autograder/workbench/index.html',
    yours: () => ownAssembly(workspaceOf(kit)),
    reply: (request) => replyTo(request, kit, api),
  };
  const { port } = await serve(kit, site, askedPort);
  recordPort(kit, port);
  return addressAt(port);
}
