// A real handout, on a phone: one stage without its reference, and a course's own with no game.
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sharePackages, tempKit, tilework, writeFiles } from '@tilework/autograder/tests/kits';
import { tempDir } from '@tilework/engine/testing/folders';
import { beforeAll, expect, it } from 'vitest';
import { expectUsable, runWorkbench, sendTo } from './running.ts';

const root = join(tempDir(), 'my course');
const read = (path) => readFileSync(join(root, path), 'utf8');
const write = (path, text) => writeFiles(root, [[path, text]]);
const remove = (path) => rmSync(join(root, path), { recursive: true });

beforeAll(async () => {
  const made = await tilework(['handout', '--out', root, '--through', '1'], { kit: await tempKit() });
  expect(made).toMatchObject({ status: 0 });
  sharePackages(root);
  for (const name of ['luxon', 'papaparse', 'yaml', 'cli-progress']) remove(`node_modules/${name}`);
  write(
    'stages/about.json',
    JSON.stringify({ format: 1, name: 'CS <101>', later: ['02', '07', '08', '11'] }),
  );

  const starter = read('stages/01-grid/starter/grid.ts');
  write('engine/work/grid.ts', starter.replace("throw new Todo('contains');", 'return true;'));
  cpSync(join(root, 'stages/01-grid'), join(root, 'stages/13-extra'), { recursive: true });
  const manifest = {
    ...JSON.parse(read('stages/01-grid/stage.json')),
    title: 'Extra',
    file: 'extra.ts',
    game: null,
  };
  write('stages/13-extra/stage.json', JSON.stringify(manifest));
  write('stages/13-extra/starter/extra.ts', starter);
  const pack = JSON.parse(read('stages/01-grid/tests/pack.json'));
  write('stages/13-extra/tests/pack.json', JSON.stringify({ ...pack, name: 'extra' }));
});

const running = runWorkbench(root);
const seen = (text) => running.page.getByText(text).first().waitFor();
const click = (name, role = 'link') => running.page.getByRole(role, { name }).first().click();

it('maps the stages that the copy has, and the games still to come', async () => {
  const { page } = running;
  await page.setViewportSize({ width: 340, height: 700 });
  await page.goto('/');
  await seen('0 of 2 stages passed');
  await seen('One engine, three games');
  expect(await page.locator('.to-come').count()).toBe(2);
  expect(await page.locator('.game-card[href]').allTextContents()).toEqual(['Play it on your code: Memory']);
  expect(await page.locator('.places a').allTextContents()).toEqual(['Map', 'Primer', 'Manual', 'Your work']);
  await expectUsable(page);
});

it('checks and plays without the reference, and says why it cannot compare or borrow', async () => {
  const { page } = running;
  await click('See what fails');
  await page.waitForSelector('details[open] .board');
  await expectUsable(page);
  await click('Hints');
  await seen('This stage cannot be borrowed');
  await click('Compare');
  await seen('has not released the reference');
  await page.goto('/#/stage/1/play');
  await page.waitForSelector('.tw-game[aria-busy=false]');
  expect(await page.getByRole('button', { name: 'Side by side' }).count()).toBe(0);

  const origin = new URL(running.url).origin;
  const reply = await sendTo(running, 'POST', '/@tilework/api/solution?stage=1', { origin });
  expect(reply).toEqual({ status: 422, body: expect.stringContaining('has not released') });
});

it('starts and checks a stage that has no game', async () => {
  await running.page.goto('/#/stage/13/checks');
  await click('Start stage 13', 'button');
  await running.page.locator('.task summary').getByText('To do').first().waitFor();
  expect(await running.page.locator('.tabs a').allTextContents()).toEqual([
    'Lesson',
    'Checks',
    'Hints',
    'Practice',
    'Compare',
  ]);
});

it('explains a link to a stage that is still to come', async () => {
  await running.page.goto('/#/stage/08/checks');
  await seen('It comes with a later handout.');
  expect(await running.page.title()).toBe('Nothing is here · CS <101>');
});

it('names a damaged file, keeps the lesson readable, and recovers', async () => {
  const { page } = running;
  write('.tilework/borrowed.json', '{');
  await page.goto('/#/stage/01');
  expect(await page.getByRole('alert').textContent()).toContain('borrowed.json cannot be read');
  await page.waitForSelector('.prose h2');
  remove('.tilework/borrowed.json');
  await page.getByRole('alert').waitFor({ state: 'detached' });
});

it('says so when the server has stopped', async () => {
  running.server.kill();
  expect(await running.page.getByRole('alert').textContent()).toContain('Type npm start');
});
