import { Board } from '@tilework/engine';

export function copy<T>(board: Board<T>): T[][] {
  return JSON.parse(JSON.stringify(board));
}
