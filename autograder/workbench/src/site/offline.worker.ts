// The service worker. It imports nothing of the page's, so that it is built as one plain script.
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

declare const self: {
  /** `tilework site` puts this list in front of the script. */
  readonly tileworkFiles: PrecacheEntry[];
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};

precacheAndRoute(self.tileworkFiles, { ignoreURLParametersMatching: [/./] });
addEventListener('activate', () => void self.clients.claim());
addEventListener('message', () => void self.skipWaiting());
