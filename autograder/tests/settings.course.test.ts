// The course under other values of every setting.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { allStages } from '@tilework/engine/assembly/course';
import { filesUnder, readSources, readText } from '@tilework/engine/kit/files';
import { esbuildReferences } from '@tilework/engine/kit/plugins';
import { RANGES } from '@tilework/engine/kit/settings';
import { loadKit } from '@tilework/engine/kit/stages';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { tempKit, writeFiles } from './kits.ts';

const OTHER = {
  ...{ MEMORY_ROWS: 3, MEMORY_COLS: 6, START_LIMIT: 45, LIMIT_STEP: 7, MIN_LIMIT: 12 },
  ...{ MATCH_ROWS: 3, MATCH_COLS: 6, PREVIEW_MS: 4500, MISS_MS: 650 },
  ...{ SHINY_ROWS: 7, SHINY_COLS: 9, RUN_POINTS: 50, CASCADE_MS: 750 },
  ...{ FIELD_ROWS: 16, FIELD_COLS: 7, FALL_MS: 350, SHAPE_POINTS: 250 },
};
const A_SETTING = new RegExp(Object.keys(RANGES).join('|'));

/** How any text could give one of the usual values, and how the text of some stages could. */
const USUAL =
  /\b(4 ?(×|by) ?4|5 ?(×|by) ?4|8 ?(×|by) ?8|14 ?(×|by) ?6|3,?000|800|500|(16|sixteen) (face-down )?tiles|(8|eight) pairs|thirty seconds|twice a second)\b/i;
const USUAL_IN = {
  '05': /\b(30|29|under 10|5 (lower|fewer|off))\b/,
  10: /\b(30|120|240|390|570|780)\b/,
  lab5: /\b100\b/,
};
const WANTED_IN = {
  '01': ['the 18 face-down tiles'],
  '04': ["game's 3×6 board", 'exactly 9 pairs'],
  '05': ['45 seconds', 'is 7 lower, but never under 12', 'not always 45', 'with 7 ticks fewer', 'down to 12'],
  '06': ['`waitMs` 4500', '`waitMs` 650', 'games of 3 rows and 6 columns'],
  '07': ['the 7×9 board'],
  '09': ['Every 750 ms'],
  10: ['50, 200, 400 and 650', 'must still give 400', 'earns 50 too much'],
  lab2: ['{"width":474,"height":204}'],
  lab4: ['{"width":404,"height":316}'],
  lab5: ['{"width":214,"height":475}'],
};

const root = await tempKit('real');
const CONSTANTS = 'engine/src/constants.ts';
const changed = readText(join(root, CONSTANTS)).replace(
  /(?<=const (\w+) = )\d+/g,
  (usual, name) => OTHER[name] ?? usual,
);
writeFiles(root, [[CONSTANTS, changed]]);

/** The copy's own code. All of `verify` would take minutes, so this takes the proofs that a setting can break. */
async function importFromCopy(...paths) {
  const outfile = join(root, 'autograder', 'copy.mjs');
  await build({
    stdin: { contents: paths.map((path) => `export * from './${path}.ts';`).join('\n'), resolveDir: root },
    alias: { '@tilework/engine': './engine' },
    plugins: [esbuildReferences(loadKit(root))],
    ...{ absWorkingDir: root, outfile, bundle: true, packages: 'external', format: 'esm', platform: 'node' },
  });
  return createRequire(import.meta.url)(outfile);
}

const copy = await importFromCopy(
  ...['stages', 'stage-text'].map((name) => `engine/kit/${name}`),
  ...['packs', 'open-grader'].map((name) => `autograder/src/course/${name}`),
  ...['answers', 'credit', 'lesson', 'mistakes'].map((name) => `autograder/src/author/verify/${name}`),
);
const kit = copy.loadKit(root);

test('every setting has another value', () => {
  expect(Object.keys(OTHER)).toEqual(Object.keys(RANGES));
});

function namesASetting(dir, isWanted?) {
  return A_SETTING.test(Object.values(readSources(dir, isWanted)).join());
}

describe.each(allStages(kit).filter(({ dir }) => namesASetting(dir)))('$id', async (stage) => {
  const pack = await copy.privatePack(kit, stage, { hidden: true });

  test('what students read has the new values, and none of the usual ones', () => {
    const files = filesUnder(stage.dir).filter((path) =>
      /^(README.md|stage.json|interview.json|picture.svg)$/.test(path),
    );
    const text = [
      // A picture's coordinates are no text.
      ...files.map((path) =>
        String(copy.readAsGiven(root, `stages/${stage.id}/${path}`)).replace(/<\w+ [^>]*>/g, ' '),
      ),
      kit.starterOf(stage),
      JSON.stringify(stage.canvas),
      ...Object.values(pack.info.rules),
      ...pack.info.checks.map(({ title }) => title),
      ...pack.mistakes.map(({ cause }) => cause.hint),
    ].join('\n');
    for (const wanted of WANTED_IN[stage.number] ?? []) expect(text).toContain(wanted);
    for (const usual of [USUAL, USUAL_IN[stage.number] ?? USUAL])
      expect(text.split('\n').filter((line) => usual.test(line))).toEqual([]);
  });

  test("it passes verify's proofs", async () => {
    const subject = { kit, stage, pack, grader: await copy.openGrader(pack) };
    // In the other stages, the settings only size the boards of ordinary play.
    const proofs = namesASetting(stage.dir, (path) => /^(mistakes|tests\/(visible|hidden))/.test(path))
      ? ['lessonIsTrue', 'rightAnswersPass', 'knownMistakesAreCaught']
      : ['rightAnswersPlayRight'];
    for (const proof of proofs) expect(await copy[proof](subject), proof).toEqual([]);
  });
});
