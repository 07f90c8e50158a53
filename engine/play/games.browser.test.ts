import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../src/games/index.ts';
import { kitWith, solvedThrough, withFunction } from '../testing/engines.ts';
import { tempDir } from '../testing/folders.ts';
import { visitors } from '../testing/visit.ts';

// A handout: stages 01 to 07, with the references of 06 and 07 withheld.
const whole = kitWith();
const withheld = (stage) => {
  const dir = tempDir();
  cpSync(join(stage.dir, 'starter'), join(dir, 'starter'), { recursive: true });
  return { ...stage, dir };
};
const stages = [...whole.stages.slice(0, 5), ...whole.stages.slice(5, 7).map(withheld)];
const kit = { ...whole, stages, later: ['08', '09', '10'] };
const [visit, visitHandout] = visitors(kitWith(), kit);

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const MOVING = { reducedMotion: 'no-preference' };

const memoryTile = (row, col) => ({ x: 57 + 80 * col, y: 40 + 45 * row });
const matchTile = (row, col) => ({ x: 59 + 94 * col, y: 59 + 94 * row });
const button = (row, col) => ({ x: 32 + 48 * col, y: 32 + 48 * row });

/** Where to click to find every pair. */
function solution(board, pointOf) {
  const tiles = board.flatMap((line, row) =>
    line.map((text, col) => ({ face: text.replace('#', ''), point: pointOf(row, col) })),
  );
  return tiles.sort((a, b) => a.face - b.face).map(({ point }) => point);
}

/** The colour of a canvas at a point of a surface that is 400 wide. */
function colorAt(game, x, y) {
  return game.page.$eval(
    '.tw-canvas',
    (canvas, [x, y]) => {
      const scale = canvas.width / 400;
      return [
        ...canvas
          .getContext('2d')
          .getImageData(x * scale, y * scale, 1, 1)
          .data.slice(0, 3),
      ];
    },
    [x, y],
  );
}

function hasConfetti(game) {
  return game.page.$eval('.tw-confetti', (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
  );
}

describe('Memory', () => {
  test('is won with the mouse, with confetti, a best score and a shorter next round', async () => {
    const game = await visit('/play/memory', MOVING);
    const deal = await game.board();
    await game.wait(1000, 1000);
    expect(await colorAt(game, 57, 48)).toEqual([0, 0, 0]);
    await game.point(400, solution(deal, memoryTile));
    expect(await game.page.getByRole('dialog').textContent()).toContain('8 moves, with 28 seconds to spare');
    await game.keys('Enter');
    await game.wait(1000, 20);
    expect([await game.timers(), (await game.stats()).Round]).toEqual([0, '1']);
    expect(await hasConfetti(game)).toBe(true);
    expect(await colorAt(game, 137, 85)).toEqual([255, 255, 255]);

    await game.keys('Enter');
    expect(await game.stats()).toEqual({ Round: '2', Time: '25', Moves: '0', Fewest: '8' });
    expect(await hasConfetti(game)).toBe(false);
    await game.open('/play/memory');
    expect((await game.stats()).Fewest).toBe('8');

    // A seed gives the same deal each time, so it sets no best score.
    await game.open('/play/memory?seed=7');
    const seeded = await game.board();
    await game.open('/play/memory?seed=7');
    expect(await game.board()).toEqual(seeded);
    expect(await game.stats()).not.toHaveProperty('Fewest');
  });

  test('runs out after thirty ticks, which neither a click nor a pause shifts', async () => {
    const game = await visit('/play/memory');
    await game.wait(600);
    await game.keys('ArrowRight', 'Enter', 'p');
    await game.wait(60_000);
    await game.keys('ArrowDown', 'Enter', 'p');
    await game.wait(400, ...Array(28).fill(1000));
    expect(await game.stats()).toMatchObject({ Time: '1', Moves: '0' });
    await game.wait(1000);
    expect(await game.speech()).toContain('Time is up');
    const { x, y } = await game.page.getByRole('button', { name: 'Try again' }).boundingBox();
    await game.page.mouse.click(x + 20, y + 20);
    await game.wait(1000);
    expect([await game.timers(), (await game.stats()).Time]).toEqual([0, '0']);
    await game.point(400, [memoryTile(3, 0)]);
    await game.press('Try again');
    expect(await game.stats()).toMatchObject({ Round: '1', Time: '30' });
    expect(await game.speech()).toContain('Round 1');
  });

  test('maps clicks at the very edge of a tile when it is scaled up', async () => {
    const game = await visit('/play/memory?stage=2', { viewport: { width: 1200, height: 1000 } });
    await game.point(400, [
      { x: 334, y: 194 },
      { x: 336, y: 100 },
      { x: 99, y: 40 },
      { x: 101, y: 21 },
    ]);
    expect(
      (await game.board()).flat().flatMap((text, index) => (text.startsWith('#') ? [] : [index])),
    ).toEqual([1, 15]);
  });
});

test('Match the Tiles previews, locks clicks after a miss, knocks, and congratulates', async () => {
  const game = await visit('/play/match-tiles?seed=7', MOVING);
  const points = solution(await game.board(), matchTile);
  const up = async () => (await game.board()).flat().filter((text) => !text.startsWith('#')).length;
  await game.keys('p');
  expect(await game.page.$eval('.tw-canvas', (canvas) => getComputedStyle(canvas).opacity)).toBe('0');
  await game.keys('p');
  await game.wait(1000, 1000, 999);
  await game.point(400, [points[0]]);
  expect([await up(), await game.tones()]).toEqual([20, 0]);
  await game.wait(1);
  await game.point(400, [points[0], points[2], points[4]]);
  await game.wait(799);
  expect([await up(), await game.tones(), await game.speech()]).toEqual([2, 10, 'apple. No match.']);
  await game.wait(1);
  expect(await up()).toBe(0);

  await game.press('Mute', 'switch');
  await game.point(400, points);
  await game.wait(1000, 20);
  expect(await game.page.getByRole('dialog', { name: 'Congratulations!' }).textContent()).toContain(
    'in 11 moves',
  );
  expect([await game.tones(), await hasConfetti(game)]).toEqual([10, true]);
  expect(await game.barriers()).toEqual([]);
});

test('Shiny Buttons swaps, scores on the beat, steps by hand, deals afresh and quits', async () => {
  const board = 'RRGRBYOL/BYOLDGBY/OLDGBYOL/DGBYOLDG/BYOLDGBY/OLDGBYOL/DGBYOLDG/BYOLDGBY';
  const game = await visit(`/play/shiny-buttons?seed=7&board=${board}`, { ...MOVING, colorScheme: 'dark' });
  await game.point(400, [button(0, 2), button(0, 3)]);
  await game.wait(499);
  expect([(await game.board())[0].join(''), await game.stats()]).toEqual(['RRRGBYOL', { Score: '0' }]);
  await game.wait(1);
  expect(await game.speech()).toBe('3 pieces removed. Score 30.');

  await game.page.getByText('Debug', { exact: true }).click();
  await game.press('Stop the clock', 'switch');
  await game.page.getByRole('textbox').fill('RRX');
  await game.press('Start from this board');
  expect(await game.page.locator('.tw-error').textContent()).toContain('Row 0, col 2 is "X"');
  await game.page.getByRole('textbox').fill('GGRGG\nBYGOL');
  await game.press('Start from this board');
  await game.keys('ArrowRight', 'ArrowRight', 'Enter', 'ArrowDown', ' ');
  await game.wait(5000);
  expect(await game.stats()).toEqual({ Score: '0' });
  expect(await game.page.locator('.tw-clock-note').isVisible()).toBe(true);
  await game.press('Step');
  expect(await game.stats()).toEqual({ Score: '240' });
  await game.press('Run');
  expect([await game.timers(), await game.page.locator('.tw-clock-note').isVisible()]).toEqual([1, false]);

  await game.open(`/play/shiny-buttons?board=${board}`);
  await game.press('New Game');
  expect([(await game.board()).flat().length, await game.stats()]).toEqual([64, { Score: '0', Best: '–' }]);
  expect(await game.barriers()).toEqual([]);
  await game.page.getByRole('button', { name: 'Quit' }).click();
  await game.page.waitForURL('/play/');
  await game.idle();
  expect(await game.page.getByRole('heading', { level: 2 }).allTextContents()).toEqual([
    'Memory',
    'Match the Tiles',
    'Shiny Buttons',
    'Tetris Pairs',
  ]);
  expect(await game.barriers()).toEqual([]);
});

test('Tetris Pairs is steered by keys, shows a chain, pauses when hidden, and ends', async () => {
  const game = await visit(
    `/play/tetris-pairs?seed=7&board=${'....../'.repeat(4)}GG..../RR..../RRGG..`,
    MOVING,
  );
  expect(await game.speech()).toBe('Shape 1 of the chain: 100 points.');
  await game.wait(600);
  expect(await game.speech()).toBe('Shape 2 of the chain: 200 points.');
  await game.wait(600);
  await game.keys('ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowDown', ' ');
  expect((await game.board()).at(-1).join('')).toMatch(/^\w\w\.{4}$/);
  expect((await game.stats()).Score).toBe('300');

  await game.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
  await game.keys(' ');
  expect([await game.speech(), await game.timers()]).toEqual(['Paused', 0]);
  await game.press('Resume');
  await game.wait(...Array(6).fill(800));
  expect((await game.board()).flat().filter((text) => text !== '.')).toHaveLength(4);
  await game.keys(' ', ' ', ' ');
  expect(await game.page.getByRole('dialog', { name: 'Game over' }).textContent()).toContain('300 points');
  await game.wait(1000);

  await game.press('T shapes', 'switch');
  await game.page.getByText('Debug', { exact: true }).click();
  await game.page.getByRole('textbox').fill('.../.../.../.R./RRR');
  await game.press('Start from this board');
  await game.wait(600);
  expect((await game.stats()).Score).toBe('100');
});

test('a restart during a pause, a preview or a chain leaves only the new game its timer', async () => {
  const game = await visit('/play/match-tiles?board=%230 %231 %230 %231');
  await game.keys('Enter', 'ArrowRight', 'Enter');
  await game.wait(500);
  await game.press('New Game');
  await game.wait(1000, 1000, 500);
  await game.press('New Game');
  await game.wait(999);
  expect([await game.timers(), (await game.stats())['Hiding in']]).toEqual([1, '3']);

  await game.open('/play/tetris-pairs?board=..../..../RRRR');
  await game.keys('p');
  await game.press('New Game');
  await game.wait(799);
  expect([await game.timers(), (await game.stats()).Score]).toEqual([1, '0']);
  await game.page.evaluate(() => dispatchEvent(new Event('pagehide')));
  expect(await game.timers()).toBe(0);
  await expect.poll(() => game.page.workers().length, { timeout: 30_000 }).toBe(0);
});

test('every game fits a phone, is sharp there, and is played by touch', async () => {
  const game = await visit('/play/memory?stage=3', PHONE);
  const expectToFit = async () => {
    await game.wait(20);
    const page = await game.page.$eval('.tw-canvas', (canvas) => ({
      width: document.documentElement.scrollWidth,
      bottom: (document.querySelector('.tw-pad') ?? canvas).getBoundingClientRect().bottom,
      density: canvas.width / canvas.clientWidth,
    }));
    expect(page).toMatchObject({ width: 360, density: 2 });
    expect(page.bottom).toBeLessThan(640);
  };
  await expectToFit();
  await game.point(400, [memoryTile(3, 2)], 'touch');
  expect((await game.board())[3][2]).toMatch(/^\d$/);
  await game.open('/play/match-tiles');
  await expectToFit();
  await game.open('/play/shiny-buttons?stage=7&seed=7');
  await expectToFit();
  await game.point(400, [button(7, 7)], 'touch');
  expect(await game.speech()).toContain('selected');
  const [[left, right]] = await game.board();
  expect(left).not.toBe(right);
  await game.swipe(400, button(0, 0), button(0, 3));
  expect((await game.board())[0].slice(0, 2)).toEqual([right, left]);
  await game.open('/play/tetris-pairs');
  await expectToFit();
  for (const name of ['Move right', 'Turn', 'Drop']) await game.page.getByRole('button', { name }).tap();
  await game.idle();
  expect((await game.board()).at(-1).join('')).toMatch(/^\.{3}\w\w\.$/);
  expect(await game.barriers()).toEqual([]);
});

test('a board stays in place as its figures grow, and fits a phone on its side', async () => {
  const game = await visit('/play/memory', { ...PHONE, viewport: { width: 390, height: 844 } });
  const before = await game.box();
  await game.page.$$eval('.tw-stats dd', (figures) => figures.forEach((one) => (one.textContent = '888')));
  expect(await game.box()).toEqual(before);

  await game.page.setViewportSize({ width: 844, height: 390 });
  for (const id of GAME_IDS) {
    await game.open(`/play/${id}`);
    const cutOff = await game.page.$$eval('.tw-canvas, .tw-stats, .tw-pad, .tw-game > .tw-row', (parts) =>
      parts.map((part) => part.getBoundingClientRect()).filter((box) => box.bottom > 390 || box.right > 844),
    );
    expect(cutOff, id).toEqual([]);
    expect((await game.box()).height).toBeGreaterThan(300);
  }
});

test('the keys outlive a click elsewhere, and the game waits while they cannot reach it', async () => {
  const game = await visit('/play/tetris-pairs?stage=11');
  const dropsAfter = async (act) => {
    const landed = async () => (await game.board()).flat().filter((text) => text !== '.').length;
    const before = await landed();
    await act();
    await game.keys(' ');
    return (await landed()) > before;
  };
  expect(await dropsAfter(() => game.page.mouse.click(5, 300))).toBe(true);
  expect(await dropsAfter(() => game.page.getByText('Debug', { exact: true }).click())).toBe(true);
  expect(await dropsAfter(() => game.page.getByText('Stop endless loops').click())).toBe(true);
  expect(await dropsAfter(() => game.page.keyboard.press('Shift+Tab'))).toBe(false);
  expect(await game.tones()).toBe(3);

  await game.page.getByRole('textbox').click();
  expect([await game.speech(), await game.timers()]).toEqual(['Paused', 0]);
  await game.page.setViewportSize({ width: 640, height: 520 });
  await game.press('Start from this board');
  expect([(await game.box()).y > -1, await game.timers()]).toEqual([true, 1]);
  await game.page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.idle();
  expect(await game.timers()).toBe(0);
});

test('a game whose faces were shown under Debug sets no best score', async () => {
  const game = await visit('/play/memory');
  await game.page.getByText('Debug', { exact: true }).click();
  await expect.poll(() => game.stats()).not.toHaveProperty('Fewest');
  await game.page.getByText('Debug', { exact: true }).click();
  await game.page.locator('.tw-canvas').scrollIntoViewIfNeeded();
  await game.point(400, solution(await game.board(), memoryTile));
  expect(await game.speech()).toContain('Board cleared!');
  await game.press('New Game');
  expect((await game.stats()).Fewest).toBe('–');
});

test("the pages follow the workbench's theme, and lead back to it", async () => {
  const game = await visit('/play/');
  const scheme = () => game.page.evaluate(() => document.documentElement.style.colorScheme);
  expect(await scheme()).toBe('light dark');
  await game.page.evaluate(() => localStorage.setItem('tilework:theme', '{"format":1,"value":2}'));
  for (const path of ['/play', '/play/memory/']) {
    await game.open(path);
    const link = game.page.getByRole('link', { name: 'Workbench' });
    expect([await scheme(), await link.evaluate((a) => a.pathname)]).toEqual(['dark', '/']);
    expect(await link.getAttribute('href')).toMatch(/^\./);
  }
});

describe("on a student's code in a handout", () => {
  function save(files) {
    for (const file of readdirSync(kit.work)) if (!(file in files)) rmSync(join(kit.work, file));
    for (const [file, source] of Object.entries(files)) writeFileSync(join(kit.work, file), source);
  }

  test('an unwritten game names the stage to do, and grows with each save', async () => {
    const game = await visitHandout('/play/memory?code=yours');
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
    const game = await visitHandout('/play/memory?code=yours');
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
    const game = await visitHandout('/play/memory?code=both');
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
    const game = await visitHandout('/play/match-tiles?code=reference');
    expect(await game.panel('notice').textContent()).toContain('The reference of stage 06 is not out yet');
    for (const [path, text] of [
      ['shiny-buttons?stage=8', 'Stage 8 is still to come'],
      ['tetris-pairs', 'Tetris Pairs is not part of this course'],
      ['memory?stage=nine', 'Choose one of its stages: 1, 2, 3, 4, 5.'],
      ['memory?board=RRG', 'That board cannot be played'],
    ]) {
      await game.open(`/play/${path}`);
      expect(await game.panel('notice').textContent()).toContain(text);
    }
  });
});
