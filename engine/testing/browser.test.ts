import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { browserPath, usualPlaces } from './browser.ts';

afterEach(() => vi.unstubAllEnvs());

test('looks where each system keeps its browsers', () => {
  expect(usualPlaces('linux', { PATH: '/opt/bin' })).toContain(join('/opt/bin', 'chromium'));
  expect(usualPlaces('darwin', {})).toContain(
    join('/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'),
  );
  expect(usualPlaces('win32', { 'PROGRAMFILES(X86)': 'apps' })).toContain(
    join('apps/Microsoft/Edge/Application/msedge.exe'),
  );
});

test('TILEWORK_BROWSER comes first, and a wrong one is named', () => {
  vi.stubEnv('TILEWORK_BROWSER', process.execPath);
  expect(browserPath()).toBe(process.execPath);
  vi.stubEnv('TILEWORK_BROWSER', 'no-such-browser');
  expect(browserPath).toThrow('TILEWORK_BROWSER is no-such-browser, which does not exist');
});
