// The `build` task of the autograder, or with `pages`, of the workbench.
import { fileURLToPath } from 'node:url';
import { builtCommand, builtPages } from './build.js';
import { ensureInstalled } from './install.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
await ensureInstalled(root);
console.log(`Built ${await (process.argv[2] === 'pages' ? builtPages : builtCommand)(root)}`);
