import { declareFor } from '@tilework/autograder/checks';
import type { Driven } from '@tilework/autograder/labs';
import type { drivers } from './driver.ts';

const { check } = declareFor<Driven<typeof drivers>>();

export const checks = [
  check({
    id: 'always-draws',
    rule: 'L6.1',
    fn: 'start',
    title: 'draws, whatever chance brings',
    weight: 1,
    cases: [],
    generated: 2,
  }),
  check({
    id: 'always-answers',
    rule: 'L6.2',
    fn: 'start',
    title: 'answers, whatever chance brings',
    weight: 1,
    cases: [],
    generated: 1,
  }),
  check({
    id: 'always-survives',
    rule: 'L6.3',
    fn: 'start',
    title: 'survives other random play',
    cases: [],
    generated: 2,
  }),
];
