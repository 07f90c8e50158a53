// Given: this is what the workbench runs when you play the lab.
import { MEMORY_LAYOUT, type Page, START_LIMIT } from '@tilework/engine';
import { newMemory } from '@tilework/engine/matching';
import { startMemory } from '@tilework/engine/memory-app';

export function main(page: Page): void {
  const memory = newMemory(MEMORY_LAYOUT.rows, MEMORY_LAYOUT.cols, page.random);
  startMemory(page, MEMORY_LAYOUT, { memory, limit: START_LIMIT, counter: START_LIMIT });
}
