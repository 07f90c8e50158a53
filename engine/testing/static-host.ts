import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { filesUnder } from '../kit/files.ts';
import { fileReply } from '../kit/server.ts';

export type StaticHost = { readonly url: string; readonly close: () => void };

/** Serves a folder to this computer as a plain web host would: files, and an index for a folder. */
export async function hostFolder(dir: string, port = 0): Promise<StaticHost> {
  const server = createServer(({ url = '' }, response) => {
    const path = unescape(url.split('?')[0]).replace(/\/$/, '/index.html').slice(1);
    if (!filesUnder(dir).includes(path)) return response.writeHead(404).end();
    const { body, headers } = fileReply(path, readFileSync(join(dir, path)));
    response.writeHead(200, headers).end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, close: () => server.close().closeAllConnections() };
}
