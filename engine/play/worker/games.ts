import { GAMES } from '../../src/games/index.ts';
import { compared } from './compare.ts';
import type { CallDifference, GameReply, GameRequest, Start } from './protocol.ts';
import { rulesOf, Stopped } from './rules.ts';

/** Sets up one game, or two side by side. The function that it returns answers each request, `start` first. */
export function startGames(
  start: Start,
  onCall: (name: string) => void,
): (request: GameRequest) => GameReply {
  const { loop } = GAMES[start.game];
  let difference: CallDifference | undefined;
  let states: unknown[] = [];

  const own = rulesOf(start.engine, onCall);
  const reference = start.reference && rulesOf(start.reference, () => {});
  const sides = reference ? [compared(own, reference, (found) => (difference = found)), reference] : [own];

  return (request) => {
    try {
      states = sides.map((rules, side) =>
        request.type === 'start' ? loop.start(rules, request.setup) : loop.step(rules, states[side], request),
      );
      const views = sides.map((rules, side) => loop.view(rules, states[side]));
      return { views, difference };
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      // A wrong result often makes a later call fail. The wrong result is the one to fix.
      return difference ? { views: [], difference } : { views: [], fault: error.fault };
    }
  };
}
