import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kitWith, solvedThrough, withFunction } from '../testing/engines.ts';
import { tempDir } from '../testing/folders.ts';
import { visitor } from '../testing/visit.ts';

// A handout: stages 01 to 07, with the references of 06 and 07 withheld.
const whole = kitWith();
const withheld = (stage) => {
  const dir = tempDir();
  cpSync(join(stage.dir, 'starter'), join(dir, 'starter'), { recursive: true });
  return { ...stage, dir };
};
const kit = { ...whole, stages: [...whole.stages.slice(0, 5), ...whole.stages.slice(5, 7).map(withheld)] };
const visit = visitor(kit);

function save(files) {
  for (const file of readdirSync(kit.work)) if (!(file in files)) rmSync(join(kit.work, file));
  for (const [file, source] of Object.entries(files)) writeFileSync(join(kit.work, file), source);
}

test('an unwritten game names the stage to do, and grows with each save', async () => {
  const game = await visit('/play/memory?code=yours');
  expect(await game.panel('todo').textContent()).toMatch(
    /createBoard is not written yet.*Stage 01: Grid.*npx tilework next 01/,
  );

  save(solvedThrough(2));
  await game.page.waitForSelector('a[aria-current=true]:text("02")');
  await game.idle();
  await game.keys('Enter');
  expect((await game.board())[0]).toEqual(['0', '#0', '#1', '#1']);

  save(withFunction(3, 'shuffle', '(items) => items.toSorted(() => Math.random() - 0.5)'));
  expect(await game.panel('math-random').textContent()).toContain('pairs.ts, line 1');
  save(withFunction(3, 'shuffle', '() => { throw new Error("<b>oops</b>"); }'));
  expect(await game.panel('threw').textContent()).toMatch(
    /Error: <b>oops<\/b>.*pairs.ts, line 1.*npx tilework check 03/s,
  );
  expect(await game.barriers()).toEqual([]);
});

test('an endless loop is stopped and named, unless the watchdog is off', async () => {
  save(withFunction(2, 'flipAt', '() => { for (;;) console.log("again"); }'));
  const game = await visit('/play/memory?code=yours');
  await game.page.keyboard.press('Enter');
  await expect
    .poll(async () => (await game.page.clock.fastForward(2000), game.panel('endless-loop').count()), {
      timeout: 30_000,
    })
    .toBe(1);
  expect(await game.panel('endless-loop').textContent()).toMatch(
    /flipAt never finished: it seems to loop for ever.*Stage 02/,
  );

  await game.open('/play/memory?code=yours&watchdog=off');
  await Promise.all([
    game.page.waitForEvent('console', (line) => line.text() === 'again'),
    game.page.keyboard.press('Enter'),
  ]);
  await game.page.clock.fastForward(60_000);
  expect(await game.panel('endless-loop').count()).toBe(0);
  await game.press('New Game');
  expect((await game.board())[0][0]).toBe('#0');
});

test('side by side, both games stop at the first move that differs', async () => {
  save(
    withFunction(
      5,
      'timedPick',
      '(game, cell) => ({ ...right(game, cell), counter: cell.col === 1 ? 7 : game.counter })',
    ),
  );
  const game = await visit('/play/memory?code=both');
  await game.keys('Enter');
  await game.wait(1000);
  expect(await game.panel('difference').count()).toBe(0);
  await game.keys('ArrowRight', 'Enter');
  expect(await game.panel('difference').textContent()).toContain(
    'timedPick differs at move 2The result.counter is 7 in yours, and 29 in the reference.',
  );
  expect([await game.page.locator('.tw-canvas').count(), await game.timers()]).toEqual([2, 0]);
});

test('what a handout lacks is explained, and so is a wrong address', async () => {
  const game = await visit('/play/match-tiles?code=reference');
  expect(await game.panel('notice').textContent()).toContain('The reference of stage 06 is not out yet');
  for (const [path, text] of [
    ['tetris-pairs', 'Stage 11 is still to come'],
    ['memory?stage=nine', 'Choose one of its stages: 1, 2, 3, 4, 5.'],
    ['memory?board=RRG', 'That board cannot be played'],
  ]) {
    await game.open(`/play/${path}`);
    expect(await game.panel('notice').textContent()).toContain(text);
  }
});
