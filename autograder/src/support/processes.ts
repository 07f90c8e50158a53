import { type ChildProcess, spawn, type StdioOptions } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Kit } from '@tilework/engine/kit/stages';

/** Starts `turbo run`, with its telemetry and its update notice off. */
export function startTurbo(
  kit: Kit,
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  stdio: StdioOptions,
): ChildProcess {
  const turbo = createRequire(join(kit.root, 'package.json')).resolve('turbo/bin/turbo');
  const quiet = {
    TURBO_TELEMETRY_DISABLED: '1',
    TURBO_TELEMETRY_MESSAGE_DISABLED: '1',
    TURBO_NO_UPDATE_NOTIFIER: '1',
    npm_config_update_notifier: 'false',
  };
  return spawn(process.execPath, [turbo, 'run', ...args], {
    cwd: kit.root,
    env: { ...process.env, ...quiet, ...env },
    stdio,
  });
}

export function exitCodeOf(child: ChildProcess): Promise<number> {
  return new Promise((done, fail) => child.on('close', (code) => done(code ?? 1)).on('error', fail));
}

/** The environment of a user's terminal, without what npm and Turbo add to a test's. */
export function userEnv(): NodeJS.ProcessEnv {
  const added =
    /^(npm_(package|lifecycle|config_(local_prefix|workspace))|INIT_CWD|TURBO_|VITEST|FORCE_COLOR)/;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name))),
    NO_COLOR: '1',
  };
}
