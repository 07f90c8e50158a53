import type { Rules } from '../../src/games/rules.ts';
import { seededRandom } from '../../src/random.ts';
import { comparablePart } from './comparable.ts';
import type { CallDifference } from './protocol.ts';
import { callRule, rulesThrough } from './results.ts';
import { brief, firstDifference, pathText, valueAt, valueText } from './values.ts';

/**
 * Your functions, with each call put to the reference as well. While the two agree on all that is not chance,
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
    const essences = [own, right].map((result) => comparablePart(name, result, args, reference));
    const path = firstDifference(essences[0], essences[1]);
    if (path === undefined) return right;

    hasDiffered = true;
    const [inYours, inReference] = essences.map((essence) => brief(valueAt(essence, path)));
    onDifference({
      function: name,
      summary: `${pathText(path)} is ${inYours} in yours, and ${inReference} in the reference.`,
      given: args.map(valueText).join('\n\n'),
      yours: valueText(own),
      reference: valueText(right),
    });
    return own;
  });
}
