import type {
  Board,
  Cell,
  Color,
  Field,
  Layout,
  Match,
  MatchTiles,
  Memory,
  Pair,
  Point,
  Random,
  Rect,
  Run,
  Shape,
  Shiny,
  Table,
  Tile,
  TimedMemory,
} from '../types.ts';

/** The functions that you write. A game loop is handed them, so it runs on your code or on the reference alike. */
export type Rules = {
  // 01 Grid
  createBoard<T>(rows: number, cols: number, items: readonly T[]): Board<T>;
  contains(board: Board<unknown>, cell: Cell): boolean;
  tileRect(layout: Layout, cell: Cell): Rect;
  // 02 Flip
  cellAt(layout: Layout, point: Point): Cell | null;
  flipAt(tiles: Board<Tile>, cell: Cell): Board<Tile>;
  // 03 Pairs
  dealPairs(rows: number, cols: number, random: Random): Board<Tile>;
  // 04 Matching
  newMemory(rows: number, cols: number, random: Random): Memory;
  pick(game: Memory, cell: Cell): Memory;
  isCleared(game: Memory): boolean;
  // 05 Timer
  statusOf(game: TimedMemory): 'playing' | 'won' | 'over';
  tick(game: TimedMemory): TimedMemory;
  timedPick(game: TimedMemory, cell: Cell): TimedMemory;
  message(game: TimedMemory): string;
  nextRound(game: TimedMemory, random: Random): TimedMemory;
  // 06 Reveal
  newMatchTiles(rows: number, cols: number, random: Random): MatchTiles;
  reveal(game: MatchTiles, cell: Cell): MatchTiles;
  elapse(game: MatchTiles, ms: number): MatchTiles;
  // 07 Swap
  dealPieces(rows: number, cols: number, random: Random): Board<Color>;
  areAdjacent(a: Cell, b: Cell): boolean;
  select(table: Table, cell: Cell): Table;
  // 08 processTable
  findRuns(pieces: Board<Color>): Run[];
  processTable(pieces: Board<Color>): Board<boolean>;
  // 09 cleanTable
  cleanTable(pieces: Board<Color>, selectionTable: Board<boolean>, random: Random): Board<Color>;
  // 10 Scoring
  runScore(length: number): number;
  newShiny(rows: number, cols: number, random: Random): Shiny;
  press(game: Shiny, cell: Cell): Shiny;
  cascade(game: Shiny, random: Random): Shiny;
  getScore(game: Shiny): number;
  // 11 Falling
  spawnPair(field: Field, random: Random): Pair | null;
  movePair(field: Field, pair: Pair, direction: 'left' | 'right' | 'down'): Pair | null;
  rotatePair(field: Field, pair: Pair): Pair | null;
  landPair(field: Field, pair: Pair): Field;
  // 12 Tetris
  removeElement(field: Field, cell: Cell): Field;
  removeAllTetris(field: Field, shapes: readonly Shape[]): { field: Field; removed: Match[] };
};
