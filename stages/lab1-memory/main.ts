// Given: this is what the workbench runs when you play the lab.
import { MEMORY_COLS, MEMORY_LAYOUT, MEMORY_ROWS, type Page, START_LIMIT } from '@tilework/engine';
import { newMemory } from '@tilework/engine/matching';
import { startMemory } from '@tilework/engine/memory-app';

export function main(page: Page): void {
  const memory = newMemory(MEMORY_ROWS, MEMORY_COLS, page.random);
  startMemory(page, MEMORY_LAYOUT, { memory, limit: START_LIMIT, counter: START_LIMIT });
}
