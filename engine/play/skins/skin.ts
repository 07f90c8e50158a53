import type { Modules, View } from '../../src/games/loop.ts';
import type { Placed } from '../../src/games/surface.ts';
import type { Board, Cell } from '../../src/types.ts';
import type { Frame } from '../look/frame.ts';
import type { Size } from '../look/paint.ts';
import { type Sound, SOUNDS } from '../look/sounds.ts';

/** Paints one game, and remembers when things happened so that it can animate them. */
export type Scene<V> = {
  notice(before: V | undefined, view: V, now: number): void;
  paint(frame: Frame, view: V): void;
};

export type Stat = readonly [label: string, value: string | number];

/** The dialog at the end of a game. Its button starts a new game, unless the game has rounds. */
export type Ending = {
  readonly title: string;
  readonly text: string;
  readonly action: string;
  readonly hasNextRound?: true;
};

/** How one game looks and reads. It turns views into pictures and words, and knows no rules. */
export type Skin<V extends View> = {
  readonly surface: Size;
  /** The instructions, by module. A game shows those of its last module that has any. */
  readonly help: Readonly<Record<string, string>>;
  readonly statsAt: 'top' | 'bottom';
  /** Set for a game whose tiles are clicked. A game without it is steered. */
  readonly board?: { tiles(view: V): Board<Placed<unknown>>; describe(view: V, cell: Cell): string };
  /** Set for a game in which a piece can be pushed towards its neighbour. */
  readonly hasSwipes?: true;
  /** Set for a game that tests the player's memory. A pause hides its board, and Debug gives its faces away. */
  readonly hasSecrets?: true;
  readonly text: { readonly legend: string; readonly example: string; write(view: V): string };
  readonly best: {
    readonly label: string;
    readonly wins: 'lowest' | 'highest';
    of(view: V): number | undefined;
  };
  createScene(): Scene<V>;
  stats(view: V): Stat[];
  /** What a screen reader should say about a change, if anything. */
  news(before: V | undefined, view: V): string | undefined;
  ending?(view: V): Ending;
  /** What a change sounds like. The end of a game has its own sound, the same in every game. */
  sounds(before: V, view: V): Sound[];
  /** Set for a game with the switch for T shapes. Says whether it is on. */
  hasTShapes?(view: V): boolean;
};

/** What to do in a game that goes as far as these modules. */
export function helpFor({ help }: Skin<View>, modules: Modules): string {
  return help[modules.findLast((name) => name in help) ?? ''] ?? '';
}

/** All that is heard of a change. */
export function soundOf(skin: Skin<View>, before: View, view: View): Sound {
  const hasEnded = view.status !== 'playing' && view.status !== before.status;
  return [...skin.sounds(before, view).flat(), ...(hasEnded ? SOUNDS[view.status] : [])];
}

export function itemsOf<T>(board: Board<Placed<T>>): Board<T> {
  return board.map((row) => row.map(({ item }) => item));
}

export function isSameCell(a: Cell, b: Cell | null | undefined): boolean {
  return a.row === b?.row && a.col === b.col;
}

export function includesCell(cells: readonly Cell[] | undefined, cell: Cell): boolean {
  return cells?.some((other) => isSameCell(cell, other)) ?? false;
}

/** A cell as the key of a `Map`. */
export function cellKey({ row, col }: Cell): string {
  return `${row},${col}`;
}
