// Builds the workbench and the games' own page. `tilework start` serves the result.
import { fileURLToPath } from 'node:url';
import type { UserConfig } from 'vite';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default {
  root: here('../..'),
  publicDir: false,
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact', development: false } },
  build: {
    outDir: here('dist/pages'),
    // For older browsers `light-dark()` would be rewritten, and then ignore the theme that a user chose.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { workbench: here('index.html'), games: here('../../engine/play/page/index.html') },
    },
  },
} satisfies UserConfig;
