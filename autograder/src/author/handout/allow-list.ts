import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Kit, Stage } from '@tilework/engine/kit/stages';

/** What an instructor hands out: the first stages of the course, and the references of the first of those. */
export type Release = { readonly stages: readonly Stage[]; readonly solutions: readonly Stage[] };

const STUDENT_COMMANDS = [
  'start',
  'test',
  'status',
  'next',
  'check',
  'hint',
  'compare',
  'borrow',
  'reset',
  'run',
  'undo',
  'submit',
  'update',
];

/** Code that is started by its path, so that no import leads to it. */
const ENTRIES = [
  'autograder/bin/tilework.js',
  'autograder/src/main.ts',
  'autograder/src/sandbox/realm/harness.ts',
  'autograder/src/update/resume.ts',
  'autograder/workbench/index.html',
  'autograder/workbench/vite.config.ts',
  'engine/src/index.ts',
  'engine/play/page/index.html',
  'engine/tsconfig.json',
  'stages/vitest.config.ts',
  'eslint.config.js',
  'tsconfig.json',
  'tsconfig.base.json',
];

/** These ship if the kit has them. */
const EXTRAS = [
  '.gitattributes',
  '.prettierignore',
  '.prettierrc.json',
  '.vscode/extensions.json',
  '.vscode/launch.json',
  '.vscode/settings.json',
  'docs/students.md',
  'LICENSE',
];

/** The kit's tests and their helpers play the games and the stages, so they hold answers. */
const KIT_TEST = /\.test\.|(^|\/)(testing|tests?|fixtures|examples|bots?)[./]/;
const CODE_FOLDER = /^(engine\/(src|assembly|play)|autograder\/(bin|src|workbench))\//;
const PICTURE = /^docs\/.*\.(svg|png|jpe?g|gif|webp)$/i;

/** Whether a file of a stage, by its path from the stage's folder, is kept from students. */
export function isSecret(path: string, isReleased: boolean): boolean {
  if (/^(mistakes\/|tests\/(hidden|answers)\b)/.test(path)) return true;
  return !isReleased && /^(solution\/|tests\/inputs\b)/.test(path);
}

/** Pages that come before the first stage, such as the primer. */
function primers(kit: Kit): string[] {
  const isPrimer = (id: string): boolean => /^0+-/.test(id) && !kit.stages.some((stage) => stage.id === id);
  return readdirSync(join(kit.root, 'stages')).filter(isPrimer);
}

function stageFiles(stage: Stage, isReleased: boolean): string[] {
  const given = [
    'README.md',
    'stage.json',
    `starter/${stage.file}`,
    'tests/visible.ts',
    'tests/checks.test.ts',
  ];
  const released = isReleased ? [`solution/${stage.file}`, 'tests/inputs.ts'] : [];
  return [...given, ...released].map((path) => `stages/${stage.id}/${path}`);
}

/** The files that a handout starts from. Whatever they import, link or show ships with them. */
export function rootsOf(kit: Kit, { stages, solutions }: Release): string[] {
  const pages = primers(kit).map((id) => `stages/${id}/README.md`);
  return [
    ...STUDENT_COMMANDS.map((name) => `autograder/src/commands/${name}.ts`),
    ...ENTRIES,
    ...[...EXTRAS, ...pages].filter((path) => existsSync(join(kit.root, path))),
    ...stages.flatMap((stage) => stageFiles(stage, solutions.includes(stage))),
  ];
}

/** The limit of what an import may bring into a handout. */
export function mayShip(kit: Kit, { stages, solutions }: Release, path: string): boolean {
  if (ENTRIES.includes(path) || EXTRAS.includes(path) || PICTURE.test(path)) return true;
  if (CODE_FOLDER.test(path)) return !KIT_TEST.test(path);
  const [top, id, ...rest] = path.split('/');
  if (top !== 'stages') return false;
  const stage = stages.find((each) => each.id === id);
  return stage ? !isSecret(rest.join('/'), solutions.includes(stage)) : primers(kit).includes(id);
}
