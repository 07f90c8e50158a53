// Imitates a OneDrive folder, whose listing calls every entry a link although `lstat` knows better.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { readdirSync } = fs;
const AS_LINK = { isFile: () => false, isDirectory: () => false, isSymbolicLink: () => true };

fs.readdirSync = (path, options) => {
  const entries = readdirSync(path, options);
  const isSynced = options?.withFileTypes && !String(path).includes('node_modules');
  return isSynced ? entries.map((entry) => Object.assign(entry, AS_LINK)) : entries;
};
syncBuiltinESMExports();
