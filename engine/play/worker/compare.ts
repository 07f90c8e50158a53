import { mismatches, pathText } from '../../assembly/values.ts';
import type { Rules } from '../../src/games/rules.ts';
import { seededRandom } from '../../src/random.ts';
import { comparablePart } from './comparable.ts';
import type { CallDifference } from './protocol.ts';
import { callRule, rulesThrough } from './results.ts';
import { brief, valueText } from './values.ts';

/**
 * Your functions, with each call made on the reference too. While the two agree on all that is not random,
 * the game goes on with the reference's result, so that both sides keep the same deal. The first call on which
 * they disagree is reported, and from then on your own results count.
 */
export function compared(
  yours: Rules,
  reference: Rules,
  onDifference: (found: CallDifference) => void,
): Rules {
  // The game's generator is the reference's alone, so that it draws just what it draws on its own side.
  const spare = seededRandom('yours');
  let hasDiffered = false;

  return rulesThrough((name, args) => {
    const own = callRule(
      yours,
      name,
      args.map((arg) => (typeof arg === 'function' ? spare : arg)),
    );
    if (hasDiffered) return own;
    const right = callRule(reference, name, args);
    const [expected, actual] = [right, own].map((result) => comparablePart(name, result, args, reference));
    const first = mismatches(expected, actual).at(0);
    if (first === undefined) return right;
    hasDiffered = true;
    onDifference({
      function: name,
      summary: `${pathText('result', first.path)} is ${brief(first.actual)} in yours, and ${brief(first.expected)} in the reference.`,
      given: args.map(valueText).join('\n\n'),
      yours: valueText(own),
      reference: valueText(right),
    });
    return own;
  });
}
