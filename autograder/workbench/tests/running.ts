import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type OutgoingHttpHeaders, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { userEnv } from '@tilework/autograder/tests/kits';
import { launchBrowser } from '@tilework/engine/testing/browser';
import axe from 'axe-core';
import type { BrowserContext, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

export type Running = { url: string; page: Page; server: ChildProcessWithoutNullStreams };

function addressOf(server: ChildProcessWithoutNullStreams): Promise<string> {
  return new Promise((resolve, reject) => {
    server.stdout.on('data', (printed) => resolve(/http:\S+/.exec(String(printed))?.[0] ?? ''));
    void text(server.stderr).then((errors) => reject(new Error(`tilework start stopped: ${errors}`)));
  });
}

/** Notes in `faults` each error that a page throws, and each request for something that is not below `url`. */
export function watchForFaults(context: BrowserContext, url: string, faults: string[]): void {
  context.setDefaultTimeout(60_000);
  context.on('weberror', (thrown) => faults.push(thrown.error().message));
  context.on(
    'request',
    (sent) =>
      sent
        .url()
        .replace(/^blob:/, '')
        .startsWith(url) || faults.push(sent.url()),
  );
}

/** Replaces the text of the editor, which must have the keyboard. */
export async function typeOver({ keyboard }: Page, text: string): Promise<void> {
  await keyboard.press('ControlOrMeta+a');
  await keyboard.insertText(text);
}

/**
 * Runs `tilework start` in a kit and opens one tab, for a whole test file.
 * A test fails if the page throws, or asks anything of another computer.
 */
export function runWorkbench(root: string): Running {
  const running = {} as Running;
  const faults: string[] = [];
  const closers: (() => Promise<unknown>)[] = [];

  beforeAll(async () => {
    const args = [join(root, 'autograder', 'bin', 'tilework.js'), 'start', '--no-open', '--port', '0'];
    const server = spawn(process.execPath, args, { env: userEnv() });
    const exited = once(server, 'exit');
    closers.push(() => (server.kill(), exited));
    const launching = launchBrowser();
    closers.push(async () => (await launching).close());
    const [url, browser] = await Promise.all([addressOf(server), launching]);
    const page = await browser.newPage({ baseURL: url, reducedMotion: 'reduce' });
    watchForFaults(page.context(), url, faults);
    Object.assign(running, { url, page, server });
  });
  afterAll(() => Promise.all(closers.map((close) => close())));
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  return running;
}

/** Sends a path and headers just as they are given, which `fetch` will not. */
export function sendTo(
  { url }: Running,
  method: string,
  path: string,
  headers: OutgoingHttpHeaders = {},
): Promise<{ status?: number; body: string }> {
  return new Promise((resolve, reject) => {
    request(url, { method, path, headers }, (response) => {
      text(response).then((body) => resolve({ status: response.statusCode, body }), reject);
    })
      .on('error', reject)
      .end();
  });
}

/** Fails on a serious finding of axe, in light or in dark, and on a page that scrolls sideways. */
export async function expectUsable(page: Page): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const findings = await page.evaluate(async (isDark) => {
      const options = {
        preload: false,
        resultTypes: ['violations' as const],
        ...(isDark && { runOnly: ['color-contrast'] }),
      };
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(options);
      return violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    }, colorScheme === 'dark');
    expect(findings.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`)).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Tabs to the link or button whose text starts like this, and presses Enter. */
export async function pressByKeyboard(page: Page, start: string): Promise<void> {
  for (let presses = 0; presses < 90; presses++) {
    await page.keyboard.press('Tab');
    const focused = await page.evaluate(() => document.querySelector(':is(a, button):focus')?.textContent);
    if (focused?.startsWith(start)) return page.keyboard.press('Enter');
  }
  throw new Error(`The keyboard never reached "${start}".`);
}
