import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importsIn } from '@tilework/engine/assembly/imports';
import { filesUnder } from '@tilework/engine/kit/files';
import { loadKit } from '@tilework/engine/kit/stages';
import { tempDir } from '@tilework/engine/testing/folders';
import { transformSync } from 'esbuild';
import { format } from 'prettier';
import { expect, test, vi } from 'vitest';
import { tilework } from '../../../../tests/kits.ts';
import { bundle } from '../../../course/bundle.ts';
import { copiedFiles, isSecret } from '../allow-list.ts';
import { ownFiles } from '../own-files.ts';
import { withoutUnusedCode } from '../unused-code.ts';
import { findLeaks } from './scan.ts';
import { secretsOf } from './secrets.ts';

const SEED = 'plum & "quince" 4711';
vi.stubEnv('TILEWORK_SEED', SEED);

const kit = loadKit();
const releasing = (count) => ({ stages: kit.stages, solutions: kit.stages.slice(0, count) });
const secrets = await secretsOf(kit, releasing(0));
const read = (path) => readFileSync(join(kit.root, path), 'utf8');

/** The names of the texts in which the scan finds nothing of what each names. */
function missed(planted) {
  const files = new Map(planted.map(([name, , content]) => [name, Buffer.from(content)]));
  const leaks = findLeaks(files, secrets);
  return planted
    .filter(([name, wanted]) => !leaks.some(({ path, what }) => path === name && what.includes(wanted)))
    .map(([name]) => name);
}

const ENCODINGS = {
  'as it is': (text) => text,
  'in UTF-16 with CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'in a comment': (text) => text.replace(/^/gm, '// '),
  'in JSON, twice over': (text) => JSON.stringify(JSON.stringify({ text })),
  'in HTML': (text) => `<pre>${text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`)}</pre>`,
  'in an address': (text) => `data:text/plain,${encodeURIComponent(text)}`,
};
const REWRITINGS = {
  reformatted: (text) => format(text, { parser: 'typescript', printWidth: 40, semi: false, useTabs: true }),
  compiled: (text) => transformSync(text, { loader: 'ts' }).code,
  minified: (text) => transformSync(text, { loader: 'ts', minify: true, format: 'iife' }).code,
};

test('each kind of secret file is found however it is written', async () => {
  const sources = [
    'stages/02-flip/tests/hidden.ts',
    'stages/02-flip/tests/inputs.ts',
    'stages/02-flip/solution/flip.ts',
    'stages/02-flip/tests/answers/alternative.ts',
    'stages/02-flip/mistakes/known.ts',
    'stages/02-flip/mistakes/unlisted.ts',
    'autograder/examples/class/s01/flip.ts',
  ];
  const planted = sources.flatMap((source) =>
    Object.entries({ ...ENCODINGS, ...REWRITINGS }).map(async ([name, form]) => [
      `${source} ${name}`,
      source,
      await form(read(source)),
    ]),
  );
  expect(missed(await Promise.all(planted))).toEqual([]);
});

test('the secret seed is found however it is encoded, and a short one only as a word', () => {
  const course = JSON.stringify({ format: 1, seed: SEED });
  const planted = Object.entries(ENCODINGS).map(([name, form]) => [name, 'secret seed', form(course)]);
  expect(missed(planted)).toEqual([]);

  const files = new Map(
    Object.entries({ hash: 'xoakx', word: 'an oak.' }).map(([a, b]) => [a, Buffer.from(b)]),
  );
  expect(findLeaks(files, { pieces: [], seeds: ['oak'] }).map(({ path }) => path)).toEqual(['word']);
});

test('every reference, hidden check, other answer and mistake of the course is known to the scan', () => {
  const sources = kit.stages.flatMap(({ id, dir }) =>
    filesUnder(dir)
      .filter((path) => isSecret(path, false))
      .map((path) => `stages/${id}/${path}`),
  );
  expect(sources.length).toBeGreaterThan(5 * kit.stages.length);
  // A confirmed reference is found as the reference, while the two are the same.
  const planted = sources.map((source) => [source, source.replace('confirmed.txt', ''), read(source)]);
  expect(missed(planted)).toEqual([]);
});

test('a part is enough: one function, one check, renamed variables, or a bundle', async () => {
  const stage = join(kit.root, 'stages', '02-flip');
  const reference = read('stages/02-flip/solution/flip.ts');
  const functionNamed = (name) => new RegExp(`function ${name}\\([^]*?\n}`).exec(reference)[0];
  const planted = [
    ['short function', 'solution/flip.ts', functionNamed('flip')],
    [
      'renamed',
      'solution/flip.ts',
      functionNamed('cellAt').replace(/(?<!\.)\b(layout|point|cell)\b/g, 'my$1'),
    ],
    ['one check', 'tests/hidden.ts', read('stages/02-flip/tests/hidden.ts').split('check({')[1]],
    ['bundle', 'tests/hidden.ts', (await bundle(kit, stage, `export * from './tests/hidden.ts';`)).script],
  ];
  expect(missed(planted)).toEqual([]);
});

test('a pack loses a constant that only a hidden check uses, even one that a call makes', async () => {
  const dir = tempDir({
    'inputs.ts': `const grow = (n) => Array(n).fill(n); const seed = grow(4711);
      export const HIDDEN = grow(seed.length); export const shown = grow(2);`,
  });
  const { script } = await bundle(kit, dir, `export { shown } from './inputs.ts';`);
  expect([script, withoutUnusedCode(script)].map((each) => each.includes('4711'))).toEqual([true, false]);
  expect(eval(withoutUnusedCode(script)).shown).toEqual([2, 2]);
});

test('no choice of released references raises a false alarm', async () => {
  const all = releasing(kit.stages.length);
  // Packs and tools are scanned by the next test, in a whole handout.
  const files = new Map([
    ...copiedFiles(kit, all).map((path) => [path, readFileSync(join(kit.root, path))]),
    ...ownFiles(kit, all),
  ]);
  // A file of a stage ships once that stage is released, and then only later references are withheld.
  const stageOf = (path) => kit.stages.findIndex(({ id }) => path.startsWith(`stages/${id}/`));
  const isReleasedFile = (path) => stageOf(path) >= 0 && isSecret(path.split('/').slice(2).join('/'), false);
  const given = new Map([...files].filter(([path]) => !isReleasedFile(path)));
  expect(findLeaks(given, secrets)).toEqual([]);

  const released = new Map([...files].filter(([path]) => isReleasedFile(path)));
  expect(findLeaks(released, await secretsOf(kit, all))).toEqual([]);
  const withheld = { pieces: secrets.pieces.filter(({ source }) => released.has(source)), seeds: [] };
  const early = findLeaks(released, withheld).filter(
    ({ path, what }) => stageOf(what.replace('part of ', '')) > stageOf(path),
  );
  expect(early).toEqual([]);
});

test('nor does a whole handout, with its tools and packs, and it lists each package that its source imports', async () => {
  const out = tempDir();
  const { status, stderr } = await tilework(['handout', '--out', out, '--solutions-through', '8']);
  expect([status, stderr]).toEqual([0, '']);

  const shipped = (path) => readFileSync(join(out, path), 'utf8');
  // These are inputs of hidden checks, in the `tests/inputs.ts` of released stages.
  const holding = (name) =>
    filesUnder(out).filter((path) => path.startsWith('stages/') && shipped(path).includes(name));
  expect(['largeBoard', 'lookAlikeStarts', 'fairDealOfTwenty'].flatMap(holding)).toEqual([]);
  expect(holding('drawWithCrossing')).toContain('stages/08-process-table/tests/pack.json');

  const imported = filesUnder(out)
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => importsIn(shipped(path)))
    .flatMap(({ specifier }) => specifier.match(/^(?!node:|@tilework|\.)(?:@[^/]+\/)?[^/]+/) ?? []);
  expect(imported).toContain('vitest');
  expect(JSON.parse(shipped('package.json')).devDependencies).toMatchObject(
    Object.fromEntries(imported.map((name) => [name, expect.any(String)])),
  );
});
