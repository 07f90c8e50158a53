export function cellAt({ rows, cols, left, top, width, height, gap }, { x, y }) {
  const [col, row] = [Math.floor((x - left) / (width + gap)), Math.floor((y - top) / (height + gap))];
  const isOnTile = (x - left) % (width + gap) < width && (y - top) % (height + gap) < height;
  return isOnTile && col >= 0 && row >= 0 && col < cols && row < rows ? { row, col } : null;
}
