import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { loadKit, referencePath } from '@tilework/engine/kit/stages';
import { launchBrowser } from '@tilework/engine/testing/browser';
import { tempDir } from '@tilework/engine/testing/folders';
import { expect, onTestFinished, test } from 'vitest';
import { findLeaks } from '../src/author/handout/leaks/scan.ts';
import { secretsOf } from '../src/author/handout/leaks/secrets.ts';
import { userEnv } from '../src/support/processes.ts';
import { sharePackages, tempKit, tilework } from './kits.ts';
import { snapshot } from './snapshot.ts';

const SEED = 'the seed of one invented term';
const kit = loadKit(await tempKit());
writeFileSync(join(kit.root, 'course.json'), JSON.stringify({ format: 1, seed: SEED }));
const home = tempDir();
const copy = join(home, 'my tilework');
const env = { ...userEnv(), npm_config_prefer_offline: 'true' };

/** All that the student's terminal has shown. */
let shown = '';

async function student(...args) {
  const { status, stdout, stderr } = await tilework(args, { kit: copy, env });
  shown += stdout + stderr;
  return { status, said: stdout + stderr };
}

function shell(command) {
  const { status, stdout, stderr } = spawnSync(command, { cwd: copy, env, shell: true, encoding: 'utf8' });
  shown += stdout + stderr;
  return { status, said: stdout + stderr };
}

async function instructor(...args) {
  const { status, stdout, stderr } = await tilework([...args, '--json'], { kit: kit.root, cwd: home });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const saying = (status, text) => ({ status, said: expect.stringContaining(text) });

function write(stage, change = (source) => source) {
  writeFileSync(join(copy, 'engine', 'work', stage.file), change(readFileSync(referencePath(stage), 'utf8')));
}

async function submitAndGrade(...flags) {
  const { said } = await student('submit');
  const { students } = await instructor('grade', join(copy, 'submission.zip'), '--out', tempDir(), ...flags);
  return {
    visible: /Visible score: (.*?)\. /.exec(said)?.[1],
    graded: `${students[0].score} / ${students[0].max}`,
  };
}

/** Nothing in the student's folder, builds and logs included, and nothing on their screen, is a secret. */
async function expectNoSecret(released) {
  const paths = readdirSync(copy, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .flatMap((entry) =>
      entry.isFile()
        ? [entry]
        : readdirSync(join(copy, entry.name), { recursive: true, withFileTypes: true }),
    );
  const files = paths
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) =>
      join(parentPath, name)
        .slice(copy.length + 1)
        .replaceAll('\\', '/'),
    )
    .filter((path) => !/^(engine\/work\/|submission\.zip)/.test(path))
    .map((path) => [path, readFileSync(join(copy, path))]);
  const secrets = await secretsOf(kit, { stages: kit.stages, solutions: kit.stages.slice(0, released) });
  expect(secrets.seeds).toContain(SEED);
  expect(findLeaks(new Map([...files, ['the terminal', Buffer.from(shown)]]), secrets)).toEqual([]);
}

async function expectWorkbenchToShow(cause) {
  const bin = join(copy, 'autograder', 'bin', 'tilework.js');
  const server = spawn(process.execPath, [bin, 'start', '--port', '0', '--no-open'], { cwd: copy, env });
  onTestFinished(() => void server.kill());
  const [line] = await once(createInterface(server.stdout), 'line');
  const address = /http\S+/.exec(line)[0];
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
    await page.goto(`${address}#/stage/02/checks`);
    await page.getByText(cause).first().waitFor();
    await page.goto(`${address}#/stage/02/play`);
    await page.locator('canvas').first().waitFor();
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    server.kill();
  }
}

test(
  'a whole term: hand out, work, submit and grade, then update and do the rest',
  { timeout: 900_000 },
  async () => {
    const [grid, flip] = kit.stages;
    await instructor('handout', '--out', 'my tilework', '--through', '2');
    sharePackages(copy);

    // Before any work, nothing reads as broken.
    expect(shell('npm test')).toEqual(saying(0, 'To do, and not started yet: 01-grid, 02-flip.'));

    // One function is unwritten, and another has a known mistake. There is no reference to lean on.
    await student('next', '2');
    write(grid, (source) =>
      source
        .replace(/^export function contains.*\{$/m, `$& throw new Todo('contains');`)
        .replace(/^/, `import { Todo } from '@tilework/engine';\n`),
    );
    write(flip, (source) => source.replace('x >= rect', 'x > rect'));
    const cause = 'a point exactly on the left edge of a tile is turned away';
    const failing = shell('npm test');
    expect(failing).toEqual(saying(1, 'Still to do in engine/work/grid.ts: contains.'));
    expect(failing.said).toContain(`Likely cause: ${cause}`);
    write(grid);
    expect(await student('check', '--no-advice')).toEqual(saying(1, `Likely cause: ${cause}`));
    expect(await student('hint')).toEqual(saying(0, flip.tasks[0].hints[0]));
    expect(await student('borrow', '2')).toEqual(saying(2, 'has not released its reference'));
    expect(await student('compare', '2')).toEqual(saying(2, 'has not released its reference'));
    await expectWorkbenchToShow(cause);

    write(flip);
    expect(shell('npm test')).toEqual(saying(0, 'Every stage that you have started passes'));
    expect(await submitAndGrade('--through', '2')).toEqual({ visible: '20 / 20', graded: '20 / 20' });
    await expectNoSecret(0);

    // The rest of the course comes as a zip, with the first two references.
    await instructor('handout', '--out', 'rest.zip', '--solutions-through', '2');
    writeFileSync(join(copy, 'engine', 'work', 'notes.txt'), 'mine\r\n');
    const before = snapshot(copy, 'engine/work', '.tilework');
    expect(await student('update', join(home, 'rest.zip'))).toEqual(saying(0, 'New stages: 03-pairs'));
    expect(snapshot(copy, 'engine/work', '.tilework')).toEqual(before);
    sharePackages(copy);
    expect(await student('compare', '2')).toEqual(saying(0, 'No difference found'));
    expect(await student('borrow', '3')).toEqual(saying(2, 'has not released its reference'));

    // An editor finds every type that the student's files use.
    await student('next', kit.stages.at(-1).number);
    expect(shell('npx tsc -p engine')).toEqual({ status: 0, said: '' });
    expect(await student('check', '2')).toEqual({
      status: 0,
      said: expect.not.stringContaining('No advice'),
    });
    expect(snapshot(copy, 'engine/work', '.tilework')).toMatchObject(before);
    for (const stage of kit.stages.slice(2))
      cpSync(referencePath(stage), join(copy, 'engine', 'work', stage.file));
    const full = kit.stages.reduce((sum, { points }) => sum + points, 0);
    expect(await submitAndGrade()).toEqual({ visible: `${full} / ${full}`, graded: `${full} / ${full}` });
    await expectNoSecret(2);
  },
);
