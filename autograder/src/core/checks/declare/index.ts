// What a stage needs in order to declare its checks, inputs and mistakes.
export * from './checks.ts';
export type { Draw } from './draw.ts';
export {
  type Expected,
  IGNORED,
  inAnyOrder,
  judged,
  type Matcher,
  oneOf,
  THROWS_RANGE_ERROR,
} from './expected.ts';
