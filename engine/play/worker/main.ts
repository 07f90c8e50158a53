// The student's code runs here, away from the page, so that an endless loop cannot freeze the tab.
import type { Calling, Reply, Request } from './protocol.ts';
import { UsedMathRandom } from './rules.ts';
import { setTable } from './table.ts';

let play: (request: Request) => Reply;
let lastCalled = '';

function announce(name: string): void {
  if (name !== lastCalled) postMessage({ calling: name } satisfies Calling);
  lastCalled = name;
}

// A game that used it could not be repeated from its seed.
Math.random = () => {
  throw new UsedMathRandom();
};

addEventListener('message', ({ data: request }: MessageEvent<Request>) => {
  if (request.type === 'start') play = setTable(request, announce);
  lastCalled = '';
  postMessage(play(request));
});
