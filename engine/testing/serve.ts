import { join } from 'node:path';
import { createServer, type InlineConfig, mergeConfig, type ViteDevServer } from 'vite';
import { playPlugin } from '../kit/server.ts';
import type { Kit } from '../kit/stages.ts';

/** Serves the games without the workbench, to this computer only. `overrides` goes to Vite. */
export async function serveGames(kit: Kit, overrides: InlineConfig = {}): Promise<ViteDevServer> {
  const config: InlineConfig = {
    configFile: false,
    root: join(kit.root, 'engine', 'play'),
    cacheDir: join(kit.root, 'node_modules', '.vite', 'play'),
    appType: 'custom',
    logLevel: 'warn',
    plugins: [playPlugin(kit)],
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', cors: false },
  };
  const server = await createServer(mergeConfig(config, overrides));
  try {
    return await server.listen();
  } catch (error) {
    await server.close();
    throw error;
  }
}
