export const mistakes = [
  {
    id: 'left-edge-refused',
    in: ['cellAt'],
    hint: 'a point exactly on the left edge of a tile is turned away.',
    edits: [['point.x >= rect.x', 'point.x > rect.x']],
    twin: [['isOnTile &&', 'isOnTile && (x - left) % (width + gap) !== 0 &&']],
  },
];
