export { counted, stageName, stageTitle } from '@tilework/engine/assembly/words';

/** The first few of a list, for a message. */
export function someOf(items: readonly string[], limit = 5): string {
  const shown = items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}
