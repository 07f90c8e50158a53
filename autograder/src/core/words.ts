export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The first few of a list, for a message. */
export function someOf(items: readonly string[], limit = 5): string {
  const shown = items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

/** "stage 08" or "lab 1", for a stage's id or its number. */
export function stageName(idOrNumber: string): string {
  return `stage ${idOrNumber.split('-')[0]}`.replace('stage lab', 'lab ');
}

/** The same at the start of a sentence. */
export function stageTitle(idOrNumber: string): string {
  return stageName(idOrNumber).replace(/^./, (letter) => letter.toUpperCase());
}
