import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MAIN_FILE, type Stage } from '@tilework/engine/assembly/stage';
import { filesUnder } from '@tilework/engine/kit/files';
import { type Kit, primersOf } from '@tilework/engine/kit/stages';
import { isPlainTest } from '../../course/plain-tests/read.ts';
import type { Release } from './release.ts';

/** In a stage's folder: its reference as it was when its rules were last confirmed. */
export const CONFIRMED_FILE = 'solution/confirmed.txt';

/** Whether a file of a stage, by its path from the stage's folder, is kept from students. */
export function isSecret(path: string, isReleased: boolean): boolean {
  if (path === CONFIRMED_FILE || isPlainTest(path)) return true;
  if (/^(mistakes\/|interview\.json|tests\/(hidden|answers)\b)/.test(path)) return true;
  return !isReleased && /^(solution\/|tests\/(inputs|features)\b)/.test(path);
}

/** What every handout takes from the kit as it is. */
const GIVEN = [
  ...['tilework', 'install', 'lock', 'finish-update'].map((name) => `autograder/bin/${name}.js`),
  'engine/tsconfig.json',
  'eslint.config.js',
  'tsconfig.base.json',
  'vitest.config.js',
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
const KIT_TEST = /\.test\.|(^|\/)(testing|tests?|examples)[./]/;
const CODE_FOLDER = /^(engine\/(src|assembly|kit|play)|autograder\/(bin|src))\//;
const PICTURE = /^docs\/.*\.(svg|png|jpe?g|gif|webp)$/i;

function stageFiles(stage: Stage, isReleased: boolean): string[] {
  const given = [
    'README.md',
    'stage.json',
    `starter/${stage.file}`,
    'tests/visible.ts',
    'tests/checks.test.ts',
    ...(stage.canvas ? [MAIN_FILE] : []),
  ];
  const released = isReleased ? [`solution/${stage.file}`] : [];
  return [...given, ...released].map((path) => `stages/${stage.id}/${path}`);
}

/** A stage's inputs hold hidden cases too. So that file never ships, and a pack gets only its generators. */
export const INPUTS = /^stages\/[^/]+\/tests\/inputs\b/;

/** The files that a handout copies from the kit. The pictures of its pages and what its checks import come with them. */
export function copiedFiles(kit: Kit, { stages, solutions }: Release): string[] {
  return [
    ...GIVEN,
    ...EXTRAS.filter((path) => existsSync(join(kit.root, path))),
    ...filesUnder(join(kit.root, 'engine', 'src'))
      .map((path) => `engine/src/${path}`)
      .filter((path) => !KIT_TEST.test(path)),
    ...primersOf(kit).map((id) => `stages/${id}/README.md`),
    ...stages.flatMap((stage) => stageFiles(stage, solutions.includes(stage))),
  ];
}

/** Whether a file may reach students, as it is or inside a bundle. */
export function mayShip(kit: Kit, { stages, solutions }: Release, path: string): boolean {
  if (PICTURE.test(path) || /(^|\/)node_modules\//.test(path)) return true;
  if (CODE_FOLDER.test(path)) return !KIT_TEST.test(path);
  const [top, id, ...rest] = path.split('/');
  if (top !== 'stages') return false;
  const stage = stages.find((each) => each.id === id);
  return stage ? !isSecret(rest.join('/'), solutions.includes(stage)) : primersOf(kit).includes(id);
}
