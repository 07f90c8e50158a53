// One student's sitting, in order: each test goes on from where the last one stopped.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { tempKit } from '@tilework/autograder/tests/kits';
import { Student } from '@tilework/autograder/tests/student';
import { describe, expect, it } from 'vitest';
import { expectUsable, pressByKeyboard, runWorkbench, sendTo } from './running.ts';

const SECRET = 'not-for-students';
const MARKUP = '<img src=x onerror=alert(1)>';
const FLIP = 'engine/work/flip.ts';

const student = new Student(await tempKit('real'));
student.solve('1');
student.write('course.json', JSON.stringify({ format: 1, seed: SECRET }));
student.write('grades/results.json', JSON.stringify(SECRET));
student.write('stages/02-flip/notes.md', SECRET);
student.write(
  'docs/trial.md',
  `# A trial page\n\n[The rules](../stages/00-primer/README.md#rules), [a source file](../engine/src/types.ts),
  [a script](javascript:alert(1)), ![a badge](https://example.invalid/badge.svg) <script>alert(1)</script>
  <b onclick="alert(1)">bold</b>\n\n| Flag | Use |\n|---|---|\n| \`--port\` | a port |`,
);

const running = runWorkbench(student.root);
const textOf = (selector) => running.page.locator(selector).first().textContent();
const seen = (text) => running.page.getByText(text).filter({ visible: true }).first().waitFor();
const click = (name, role = 'link') => running.page.getByRole(role, { name }).first().click();
const gameIsIdle = () => running.page.waitForSelector('.tw-game[aria-busy=false]');
const confetti = () => running.page.locator('body > canvas');

/** Presses Enter on the game's board, and says how many tiles that turned. */
async function tilesTurnedByOnePick() {
  await gameIsIdle();
  const before = (await textOf('.tw-board-text')).split(/\s+/);
  await running.page.locator('.tw-canvas').first().press('Enter');
  await gameIsIdle();
  return (await textOf('.tw-board-text')).split(/\s+/).filter((tile, index) => tile !== before[index]).length;
}

describe('a stage from start to green', () => {
  it('leads from the map to a started stage, by keyboard alone', async () => {
    const { page } = running;
    await page.goto('/');
    await seen('1 of 12 stages passed');
    expect(await page.locator('.stage-tile').count()).toBe(12);
    await expectUsable(page);

    await pressByKeyboard(page, 'Skip to the page');
    await pressByKeyboard(page, 'Open the lesson');
    await page.waitForSelector('.prose .hljs-keyword');
    await page.waitForFunction(() => document.querySelector('.prose img').naturalWidth > 0);
    await pressByKeyboard(page, 'Start stage 02');
    await page.waitForSelector('.stage-file [data-state=todo]');
    expect(student.read(FLIP)).toBe(student.read('stages/02-flip/starter/flip.ts'));
    expect(await textOf(':focus')).toBe('Flip');
    await expectUsable(page);
  });

  it("keeps the reader's place in the lesson while another tab is open", async () => {
    const { page } = running;
    await click('Predict first');
    await page.waitForSelector('.prose h2:focus');
    const place = await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => done(scrollY))),
    );
    expect(place).toBeGreaterThan(0);
    await page.goto('/#/stage/02/checks');
    await page.waitForSelector('.task');
    expect(await page.evaluate(() => [scrollY, document.activeElement.textContent])).toEqual([0, 'Checks']);
    await page.goto('/#/stage/02/handout');
    await page.waitForSelector('.prose');
    expect(await page.evaluate(() => scrollY)).toBe(place);
  });

  it('shows a failure with its board and likely cause after a save, and keeps its text as text', async () => {
    const { page } = running;
    await click('Checks');
    student.solve(
      '2',
      'flipAt',
      `let note = '${MARKUP}'; console.log(note);
      return tiles.map((line, row) => line.map((tile, col) => (row === cell.row || col === cell.col ? flip(tile) : tile)));`,
    );
    await page.waitForSelector('details[open] .cause');
    expect(await textOf('details[open] .cause')).toMatch(/Likely cause: .*row.*column/);
    expect(await page.locator('details[open] .board mark').count()).toBeGreaterThan(0);
    expect(await textOf('details[open] .log pre')).toBe(MARKUP);
    expect(await textOf('#news')).toBe('Stage 02: Failing, 2 of 3 tasks.');
    expect(await textOf('.finding')).toContain('prefer-const');
    await expectUsable(page);
  });

  it('gives hints one at a time, and remembers them for the terminal', async () => {
    const [first, second] = student.kit.stages[1].tasks[2].hints;
    await click('Get a hint');
    expect(await textOf('.task button:focus')).toBe('Show hint 1 of 3 for flipAt');
    await running.page.keyboard.press('Enter');
    expect(await textOf('.hints li')).toBe(first.replaceAll('`', ''));
    expect((await sendTo(running, 'GET', '/@tilework/api/hints?stage=2')).body).not.toContain(second);
    expect(JSON.parse(student.read('.tilework/hints.json')).shown).toEqual({ '02-flip/flipAt': 1 });
  });

  it('borrows the stage and gives it back', async () => {
    await click('Borrow this stage', 'button');
    await seen('This stage is borrowed, and earns nothing.');
    await expectUsable(running.page);
    await click('Give it back', 'button');
    await running.page.waitForSelector('.stage-file [data-state=failing]');
  });

  it('compares behaviour and play, and asks before it fetches the solution', async () => {
    const { page } = running;
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await click('Compare');
    await click('Play it side by side', 'button');
    await page.waitForSelector('.tw-canvas:focus');
    await tilesTurnedByOnePick();
    expect(await textOf('.tw-panel[data-kind=difference]')).toContain('flipAt differs');

    expect(asked.filter((url) => url.includes('api/solution'))).toEqual([]);
    await click('Yes, show the solution', 'button');
    expect(await textOf('.line[data-change=left]')).toContain(MARKUP);
    await expectUsable(page);
  });

  it('plays the failing board, from a link that survives a reload and that check prints', async () => {
    await click('Checks');
    await click('Play this board');
    await seen('starts from the board of the check');
    await running.page.reload();
    await seen('starts from the board of the check');
    expect(await tilesTurnedByOnePick()).toBe(2);
    expect((await student.type('check', '--no-advice')).stdout).toContain(`Play it: ${running.page.url()}\n`);
  });

  it("lets the clock run again when New Game leaves the check's board", async () => {
    const clock = running.page.getByRole('switch', { name: 'Stop the clock' });
    expect(await clock.isChecked()).toBe(true);
    await click('New Game', 'button');
    expect(await clock.isChecked()).toBe(false);
    await running.page.reload();
    expect(await tilesTurnedByOnePick()).toBe(2);
  });

  it('goes green with confetti once the file is fixed, and the same board then plays right', async () => {
    const { page } = running;
    const [broken, board] = [student.read(FLIP), await textOf('.tw-board-text')];
    student.solve('2');
    await seen('Every visible check passes.');
    await seen('which now passes');
    await expect.poll(() => textOf('.tw-board-text')).not.toBe(board);
    expect(await tilesTurnedByOnePick()).toBe(1);
    // Motion is reduced so far.
    expect(await confetti().count()).toBe(0);

    await page.emulateMedia({ reducedMotion: 'no-preference' });
    student.write(FLIP, broken);
    await page.waitForSelector('.stage-file [data-state=failing]');
    student.solve('2');
    await confetti().waitFor();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await click('Play a whole game');
    await expect.poll(async () => (await textOf('.tw-board-text')).split(/\s+/).length).toBe(16);
    expect(await tilesTurnedByOnePick()).toBe(1);
  });

  it("names the earlier stage at fault, and quotes the student's line there", async () => {
    student.solve('1', 'tileRect', "throw new Error('not yet');");
    await seen('Stage 02 passes once stage 01 is right.');
    await click('Go to stage 01');
    expect(await textOf('details[open] .failure-place code')).toBe("throw new Error('not yet');");
  });
});

describe('around the stages', () => {
  it('renders the manual, with links that work and nothing that runs or loads', async () => {
    const { page } = running;
    await page.goto('/#/read/docs/trial.md');
    await page.waitForSelector('.prose table');
    expect(await page.locator('.prose a').allTextContents()).toEqual(['The rules']);
    expect(await page.locator('.prose :is(img, script, [onclick])').count()).toBe(0);
    await click('The rules');
    expect(await textOf('.prose h2:focus')).toBe('Rules');
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });

  it.each(['Memory', 'Match the Tiles', 'Shiny Buttons', 'Tetris Pairs'])(
    'plays %s in one click',
    async (title) => {
      await click(`Play ${title}`);
      await running.page.getByRole('heading', { name: title }).waitFor();
      await gameIsIdle();
      expect(await textOf('.tw-board-text')).toMatch(/(.+\n){3}/);
      expect(await running.page.locator('.tw-panel').count()).toBe(0);
    },
  );

  it('keeps the chosen colours over a reload', async () => {
    const { page } = running;
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await page.emulateMedia({ colorScheme: 'light' });
    const light = await background();
    await click('Dark', 'button');
    await expect.poll(background).not.toBe(light);
    await page.reload();
    await page.waitForSelector('h1');
    expect(await background()).not.toBe(light);
  });
});

describe('the server', () => {
  it.each([
    'course.json',
    'grades/results.json',
    'stages/02-flip/notes.md',
    'stages/02-flip/stage.json',
    'stages/02-flip/tests/hidden.ts',
    'stages/02-flip/mistakes/known.ts',
    'stages/02-flip/solution/flip.ts',
    'node_modules/@tilework/stage-flip/tests/hidden.ts',
    'autograder/src/course/packs.ts',
  ])('does not serve %s', async (file) => {
    expect(existsSync(join(student.root, file))).toBe(true);
    const direct = encodeURI(`/@fs/${student.root.replaceAll('\\', '/').replace(/^\//, '')}/${file}`);
    const library = ['', 'docs/../', 'docs%2F..%2F'].map((way) => `/@tilework/library/${way}${file}`);
    for (const path of [
      `/${file}`,
      `/../../${file}`,
      direct,
      `${direct}?raw`,
      `/@id/${file.replace('node_modules/', '')}`,
      `${direct}?import&raw`,
      ...library,
    ]) {
      expect([403, 404], path).toContain((await sendTo(running, 'GET', path)).status);
    }
  });

  it('changes nothing, and tells nothing, unless its own page asks', async () => {
    const start = '/@tilework/api/start?stage=3';
    const status = async (...args) => (await sendTo(running, ...args)).status;
    const elsewhere = { host: 'example.invalid', origin: 'http://example.invalid' };
    expect(await status('GET', start)).toBe(404);
    expect(await status('POST', start)).toBe(403);
    expect(await status('POST', start, { origin: elsewhere.origin })).toBe(403);
    expect(await status('POST', start, elsewhere)).toBe(403);
    expect(await status('GET', '/@tilework/engine/yours', { host: elsewhere.host })).toBe(403);
    expect(await status('GET', '/@tilework/api/progress', { 'sec-fetch-site': 'cross-site' })).toBe(403);
    expect(await status('GET', '/', { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' })).toBe(
      200,
    );
    expect(await status('GET', '/__open-in-editor')).toBe(404);
    expect(existsSync(join(student.root, 'engine/work/pairs.ts'))).toBe(false);
  });

  it('listens on loopback, and says when a port is taken', async () => {
    const { hostname, port } = new URL(running.url);
    expect(hostname).toBe('127.0.0.1');
    const { status, stderr } = await student.type('start', '--no-open', '--port', port);
    expect(stderr).toContain(`Port ${port} is taken`);
    expect(status).toBe(2);
  });
});
