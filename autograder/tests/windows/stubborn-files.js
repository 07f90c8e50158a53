// Imitates Node 23 to 24.13 on Windows, where `rmSync` skips a path that is not ASCII, and a virus scanner that
// holds each file for a moment, so that the first try to rename it fails.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { renameSync, rmSync } = fs;
const refused = new Set();

fs.rmSync = (path, options) => (/\P{ASCII}/u.test(String(path)) ? undefined : rmSync(path, options));
fs.renameSync = (from, to) => {
  if (refused.delete(from)) return renameSync(from, to);
  refused.add(from);
  throw Object.assign(new Error('operation not permitted'), { code: 'EPERM', syscall: 'rename', path: from });
};
syncBuiltinESMExports();
