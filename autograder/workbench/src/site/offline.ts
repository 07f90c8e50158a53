import { OFFLINE_SCRIPT } from '@tilework/autograder/core/workspace/site-files';
import { warn } from '../course/warnings.ts';
import { ROOT } from './files.ts';

function offer(newer: ServiceWorker): void {
  const run = (): Promise<void> => Promise.resolve(newer.postMessage('take over'));
  const text = 'Your instructor has updated this site. Your work stays as it is.';
  warn('update', { tone: 'plain', text, action: { label: 'Load the new version', run } });
}

/**
 * Has the browser keep the whole site, so that it works offline. A newer site is fetched in the background, and
 * takes over when the student agrees or reloads, so that no page ever runs on parts of two.
 */
export async function keepOffline(): Promise<void> {
  // Over plain http, or with storage refused, there are no service workers. The site then needs its connection.
  const registration = await navigator.serviceWorker?.register(ROOT + OFFLINE_SCRIPT).catch(() => undefined);
  if (registration === undefined) return;
  const { serviceWorker } = navigator;
  let { controller } = serviceWorker;
  serviceWorker.addEventListener('controllerchange', () => {
    if (controller !== null) location.reload();
    controller = serviceWorker.controller;
  });

  registration.waiting?.postMessage('take over');
  const watch = (): void => {
    const { installing: newer, active } = registration;
    newer?.addEventListener('statechange', () => newer.state === 'installed' && active && offer(newer));
  };
  watch();
  registration.addEventListener('updatefound', watch);
  // A tab may stay open for weeks.
  document.addEventListener('visibilitychange', () => void registration.update().catch(() => undefined));
}
