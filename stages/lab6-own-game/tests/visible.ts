import { declareFor } from '@tilework/autograder/checks';
import { type Driven, key, NEW_GAME, type Step, wait } from '@tilework/autograder/labs';
import { type Random, seededRandom } from '@tilework/engine';
import type { drivers } from './driver.ts';

const { check } = declareFor<Driven<typeof drivers>>();

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', ...' wasdp123'].map(key);

/** Clicks all over the canvas, then every key, then New Game. */
export const EVERYTHING: Step[] = [
  ...Array.from({ length: 49 }, (_, index): Step => ({
    click: { x: 26 + 58 * (index % 7), y: 26 + 58 * Math.floor(index / 7) },
  })),
  wait(1000),
  ...[...KEYS, NEW_GAME].flatMap((step) => [step, wait(200)]),
  wait(1000),
];

/** A minute of clicks and keys, with New Game now and then. */
export function randomPlay(random: Random): Step[] {
  const move = (): Step => {
    const kind = random(40);
    return kind === 39
      ? NEW_GAME
      : kind < 26
        ? { click: { x: random(400), y: random(400) } }
        : KEYS[random(KEYS.length)];
  };
  return Array.from({ length: 60 }, () => [move(), move(), move(), wait(1000)]).flat();
}

export const checks = [
  check({
    id: 'draws',
    rule: 'L6.1',
    fn: 'start',
    title: 'draws something',
    cases: [{ args: [{ seed: 0, question: 'draws' }, [wait(1000)]], expected: true }],
  }),
  check({
    id: 'answers',
    rule: 'L6.2',
    fn: 'start',
    title: 'answers some input',
    cases: [{ args: [{ seed: 0, question: 'answers' }, EVERYTHING], expected: true }],
  }),
  check({
    id: 'survives',
    rule: 'L6.3',
    fn: 'start',
    title: 'survives a minute of random play',
    cases: [{ args: [{ seed: 1, question: 'draws' }, randomPlay(seededRandom(1))], expected: true }],
  }),
];
