// How to serve the page. `tilework start` adds the address, the games and the answers to the page's requests.
import type { UserConfig } from 'vite';

export default {
  appType: 'mpa',
  publicDir: false,
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact', development: false } },
  // Vite also serves what these files import. Anything wider could hold hidden checks or grades.
  server: { fs: { allow: ['index.html', 'src'] } },
  optimizeDeps: {
    noDiscovery: true,
    include: [
      'diff',
      'highlight.js/lib/core',
      'highlight.js/lib/languages/typescript',
      'marked',
      'preact',
      'preact/hooks',
      'preact/jsx-runtime',
    ],
  },
} satisfies UserConfig;
