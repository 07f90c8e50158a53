import type { Random } from '@tilework/engine';

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const mixed: T[] = [];
  for (const item of items) mixed.splice(random(mixed.length + 1), 0, item);
  return mixed;
}
