import { Cell, Field, Pair, Random } from '@tilework/engine';
import { copy } from './copy';
import { contains } from './grid';

function partner(pair: Pair): Cell {
  if (pair.side == 'up') return { row: pair.pivot.row - 1, col: pair.pivot.col };
  if (pair.side == 'down') return { row: pair.pivot.row + 1, col: pair.pivot.col };
  if (pair.side == 'left') return { row: pair.pivot.row, col: pair.pivot.col - 1 };
  return { row: pair.pivot.row, col: pair.pivot.col + 1 };
}

function isFree(field: Field, cell: Cell): boolean {
  return contains(field, cell) && field[cell.row][cell.col] === null;
}

function fits(field: Field, pair: Pair): boolean {
  return isFree(field, pair.pivot) && isFree(field, partner(pair));
}

export function spawnPair(field: Field, random: Random): Pair | null {
  let col = Math.floor((field[0].length - 1) / 2);
  const pair: Pair = { pivot: { row: 1, col: col }, side: 'up', colors: [random(4), random(4)] };
  return fits(field, pair) ? pair : null;
}

export function movePair(field: Field, pair: Pair, direction: 'left' | 'right' | 'down'): Pair | null {
  const moved = JSON.parse(JSON.stringify(pair));
  if (direction == 'left') moved.pivot.col--;
  if (direction == 'right') moved.pivot.col++;
  if (direction == 'down') moved.pivot.row++;
  return fits(field, moved) ? moved : null;
}

export function rotatePair(field: Field, pair: Pair): Pair | null {
  const turned = JSON.parse(JSON.stringify(pair));
  if (pair.side == 'up') turned.side = 'right';
  if (pair.side == 'right') turned.side = 'down';
  if (pair.side == 'down') turned.side = 'left';
  if (pair.side == 'left') turned.side = 'up';
  return fits(field, turned) ? turned : null;
}

export function landPair(field: Field, pair: Pair): Field {
  const result = copy(field);
  result[pair.pivot.row][pair.pivot.col] = pair.colors[0];
  result[partner(pair).row][partner(pair).col] = pair.colors[1];
  for (let pass = 0; pass < result.length; pass++) {
    for (let r = result.length - 1; r > 0; r--) {
      for (let c = 0; c < result[0].length; c++) {
        if (result[r][c] === null) {
          result[r][c] = result[r - 1][c];
          result[r - 1][c] = null;
        }
      }
    }
  }
  return result;
}
