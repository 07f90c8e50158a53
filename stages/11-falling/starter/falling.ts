import { type Field, type Pair, type Random, Todo } from '@tilework/engine';

/** A new pair at the top of the field, or `null` if it does not fit. The field has 2 rows or more. */
export function spawnPair(field: Field, random: Random): Pair | null {
  // TODO: rules 11.1 and 11.2
  throw new Todo('spawnPair');
}

/** The pair one cell further in the direction, or `null` if it would not fit there. */
export function movePair(field: Field, pair: Pair, direction: 'left' | 'right' | 'down'): Pair | null {
  // TODO: rules 11.1 and 11.3
  throw new Todo('movePair');
}

/** The pair with its partner a quarter turn clockwise, or `null` if it would not fit. */
export function rotatePair(field: Field, pair: Pair): Pair | null {
  // TODO: rules 11.1 and 11.4
  throw new Todo('rotatePair');
}

/** The field after both elements of the pair have fallen as far as they can. */
export function landPair(field: Field, pair: Pair): Field {
  // TODO: rule 11.5
  throw new Todo('landPair');
}
