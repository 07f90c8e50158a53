/** "stage 08" or "lab 1", for a stage's id or its number. */
export function stageName(idOrNumber: string): string {
  return `stage ${idOrNumber.split('-')[0]}`.replace('stage lab', 'lab ');
}

/** The same at the start of a sentence. */
export function stageTitle(idOrNumber: string): string {
  return stageName(idOrNumber).replace(/^./, (letter) => letter.toUpperCase());
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
