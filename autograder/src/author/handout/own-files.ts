import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ABOUT_FILE, type About } from '@tilework/engine/kit/course-file';
import { readText } from '@tilework/engine/kit/files';
import type { Kit } from '@tilework/engine/kit/stages';
import { STAGING } from '../../../bin/finish-update.js';
import type { HandoutFiles } from '../../course/handout-manifest.ts';
import { jsonFile } from '../../support/write.ts';
import type { Release } from './release.ts';

/** Turbo does not know which files a result depends on, so it keeps none. */
const TURBO = {
  ui: 'stream',
  noUpdateNotifier: true,
  tasks: { test: { cache: false, passThroughEnv: ['TILEWORK_*', 'npm_config_loglevel'] } },
};

/** For an editor that shows the stages. `engine/tsconfig.json` is for the student's own files. */
const TSCONFIG = {
  extends: './tsconfig.base.json',
  compilerOptions: {
    lib: ['ES2023', 'DOM'],
    types: ['node'],
    paths: {
      '@tilework/engine': ['./engine/src/index.ts'],
      '@tilework/engine/labs/*': ['./engine/src/labs/*.ts'],
      '@tilework/engine/src/*': ['./engine/src/*.ts'],
      '@tilework/engine/*': ['./node_modules/@tilework/stage-*'],
    },
  },
  include: ['engine/src', 'autograder/checks', 'autograder/labs', 'stages'],
  exclude: ['**/*.test.ts'],
};

const VITEST_CONFIG = `import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The tools are built already, so Node loads them as they are.
  test: { include: ['**/tests/*.test.ts'], testTimeout: 120_000, server: { deps: { external: [/autograder.tools/] } } },
});
`;

const WORK_README = `# Your work

Your stage files live here, one more with each stage. \`npx tilework next\` adds the next one.
You may add helper files of your own. \`npx tilework update\` never touches this folder.
`;

function readme(kit: Kit, { stages, solutions }: Release): string {
  const rows = stages.map((stage) => {
    const cells = [
      `[${stage.number} ${stage.title}](stages/${stage.id}/README.md)`,
      `\`${stage.file}\``,
      stage.playable,
      solutions.includes(stage) ? 'released' : 'withheld',
    ];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  });
  const links = [
    ['stages/00-primer/README.md', 'Read the [primer](PATH) before the first stage.'],
    ['docs/students.md', "The [students' manual](PATH) covers every command."],
  ].filter(([path]) => existsSync(join(kit.root, path)));

  return `# ${kit.name.replace(/[\\`*_[\]<>&#~$]/g, '\\$&')}

Build a tile-game engine in TypeScript, one stage at a time, and play the games on your own code.
You need Node 20.19, 22.13, 24 or later. The first command installs the rest.

\`\`\`sh
npm start              # opens the workbench: read, play and check
npx tilework next      # puts the next starter in engine/work
npx tilework check     # runs the visible checks, and explains the first failure
npx tilework hint      # gives one more hint
npm test               # runs the same checks under Vitest
npx tilework submit    # writes submission.zip, for you to upload
\`\`\`

Your code goes in \`engine/work/\`, and only that folder is graded. Grading adds hidden checks on the same rules.
${links.map(([path, sentence]) => sentence.replace('PATH', path)).join(' ')}

| Folder | What it holds |
| --- | --- |
| \`stages/\` | Each stage's lesson, starter and visible checks |
| \`engine/src/\` | The given code, to read: types, constants and the game loops |
| \`engine/work/\` | Your work |
| \`autograder/\` | The built tools. You never need to open it |

## Stages in this copy

| Stage | Your file | Playable once it is done | Reference |
| --- | --- | --- | --- |
${rows.join('\n')}

\`borrow\` and \`compare\` need a stage's reference. Where that is withheld, the stage's picture shows the target.

## When a newer handout comes

Keep working in this folder, and give it the new zip or folder:

\`\`\`sh
npx tilework update path/to/handout.zip
\`\`\`

Your work stays as it is. If you have changed a given file, the command keeps a copy and says where.
`;
}

/** The files that a handout has in place of the kit's. */
export function ownFiles(kit: Kit, release: Release): HandoutFiles {
  const texts = {
    'README.md': readme(kit, release),
    '.gitignore': `${readText(join(kit.root, '.gitignore')).trimEnd()}\n/${STAGING}/\n`,
    'engine/work/README.md': WORK_README,
    'stages/vitest.config.ts': VITEST_CONFIG,
  };
  const files = Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)] as const);
  const about: About = { format: 1, name: kit.name, later: [...(release.later ?? [])] };
  return new Map([
    ...files,
    [ABOUT_FILE, jsonFile(about)],
    ['turbo.json', jsonFile(TURBO)],
    ['tsconfig.json', jsonFile(TSCONFIG)],
  ]);
}
