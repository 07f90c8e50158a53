import type { Board, Color, Random } from '@tilework/engine';

export function cleanTable(
  pieces: Board<Color>,
  selectionTable: Board<boolean>,
  random: Random,
): Board<Color> {
  const result = pieces.map((line) => line.map(() => random(7)));
  for (let c = 0; c < pieces[0].length; c++) {
    let floor = pieces.length - 1;
    for (let r = floor; r >= 0; r--) {
      if (!selectionTable[r][c]) result[floor--][c] = pieces[r][c];
    }
  }
  return result;
}
