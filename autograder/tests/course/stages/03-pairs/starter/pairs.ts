import { type Random, Todo } from '@tilework/engine';

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  throw new Todo('shuffle');
}
