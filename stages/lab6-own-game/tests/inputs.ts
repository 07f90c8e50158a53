import { declareFor, type Expectations } from '@tilework/autograder/checks';
import { type Driven, wait } from '@tilework/autograder/labs';
import { seededRandom } from '@tilework/engine';
import type { drivers } from './driver.ts';
import { EVERYTHING, randomPlay } from './visible.ts';

const { input } = declareFor<Driven<typeof drivers>>();

export const inputs = [
  input('start', 'L6.1', (draw) => [{ seed: draw.int(0, 3), question: 'draws' }, [wait(1000)]]),
  input('start', 'L6.2', (draw) => [{ seed: draw.int(0, 3), question: 'answers' }, EVERYTHING]),
  input('start', 'L6.3', (draw) => {
    const seed = draw.int(0, 15);
    return [{ seed, question: 'draws' }, randomPlay(seededRandom(seed))];
  }),
];

/** No game is compared with the reference's. */
export const expected: Expectations<Driven<typeof drivers>> = { start: () => true };
