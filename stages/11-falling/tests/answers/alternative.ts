import type { Field, Pair, Random } from '@tilework/engine';

const SIDES = ['up', 'right', 'down', 'left'] as const;

function elementsOf({
  pivot: { row, col },
  side,
  colors,
}: Pair): [row: number, col: number, color: number][] {
  const angle = (SIDES.indexOf(side) * Math.PI) / 2;
  return [
    [row, col, colors[0]],
    [row - Math.round(Math.cos(angle)), col + Math.round(Math.sin(angle)), colors[1]],
  ];
}

function ifRoom(field: Field, pair: Pair): Pair | null {
  for (const [row, col] of elementsOf(pair)) {
    if (field[row]?.[col] !== null) return null;
  }
  return pair;
}

export function spawnPair(field: Field, random: Random): Pair | null {
  const col = Math.ceil(field[0].length / 2) - 1;
  if (typeof field[1][col] === 'number') return null;
  const both = random(16);
  return { colors: [both % 4, both >> 2], side: 'up', pivot: { col, row: 1 } };
}

export function movePair(field: Field, pair: Pair, direction: 'left' | 'right' | 'down'): Pair | null {
  let { row, col } = pair.pivot;
  if (direction === 'down') row++;
  else col += direction === 'left' ? -1 : 1;
  return ifRoom(field, { ...structuredClone(pair), pivot: { row, col } });
}

export function rotatePair(field: Field, pair: Pair): Pair | null {
  const next = { ...pair, side: SIDES[(SIDES.indexOf(pair.side) + 1) % 4] };
  return ifRoom(field, next);
}

export function landPair(field: Field, pair: Pair): Field {
  const cells = field.map((row) => [...row]);
  const lowestFirst = elementsOf(pair).sort(([a], [b]) => b - a);
  for (const [start, col, color] of lowestFirst) {
    let row = start;
    while (cells[row + 1]?.[col] === null) row++;
    cells[row][col] = color;
  }
  return cells;
}
