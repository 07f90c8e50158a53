import { COLOR_NAMES } from '../../src/constants.ts';
import type { Canvas2d } from './frame.ts';
import { write } from './paint.ts';

/** A colour in three shades, and the symbol that always goes with it, so that colour never stands alone. */
export type Badge = {
  readonly name: string;
  readonly light: string;
  readonly base: string;
  readonly dark: string;
  /** The colour of the symbol. */
  readonly ink: string;
  /** An SVG path within 50 of the origin, or a number to write. */
  readonly symbol: string | number;
};

export const SYMBOLS = {
  heart: 'M0 44C-62 2-50-42-22-42C-10-42-3-35 0-26C3-35 10-42 22-42C50-42 62 2 0 44Z',
  triangle: 'M0-46L46 34H-46Z',
  star: 'M0-48L13-17L47-14L21 9L29 42L0 25L-29 42L-21 9L-47-14L-13-17Z',
  cross: 'M-14-43H14V-14H43V14H14V43H-14V14H-43V-14H-14Z',
  drop: 'M0-48C14-26 33-8 33 13A33 33 0 0 1-33 13C-33-8-14-26 0-48Z',
  square: 'M-34-34H34V34H-34Z',
  moon: 'M6-43A43 43 0 1 0 41 14A35 35 0 0 1 6-43Z',
  diamond: 'M0-48L38 0L0 48L-38 0Z',
  bolt: 'M12-48L-32 8H-5L-12 48L32-10H5Z',
  hexagon: 'M0-44L38-22V22L0 44L-38 22V-22Z',
} as const;

function badge(
  color: string,
  symbol: keyof typeof SYMBOLS,
  light: string,
  base: string,
  dark: string,
  ink = '#fff',
): Badge {
  return { name: `${color} ${symbol}`, light, base, dark, ink, symbol: SYMBOLS[symbol] };
}

/** The seven colours of Shiny Buttons. Tetris Pairs uses the first four. */
export const PIECE_BADGES: readonly Badge[] = [
  badge(COLOR_NAMES[0], 'heart', '#ff8d96', '#ee2b47', '#98102b'),
  badge(COLOR_NAMES[1], 'triangle', '#ffc078', '#fb8012', '#ad4a00'),
  badge(COLOR_NAMES[2], 'star', '#fff6a8', '#ffd91f', '#b98c00', '#7a5200'),
  badge(COLOR_NAMES[3], 'cross', '#8cf0a4', '#1fb655', '#0b6d33'),
  badge(COLOR_NAMES[4], 'drop', '#8fcbff', '#237ff0', '#11459f'),
  badge(COLOR_NAMES[5], 'square', '#ffffff', '#d3d8e0', '#8b93a1', '#4a5160'),
  badge(COLOR_NAMES[6], 'moon', '#969ca8', '#535863', '#282b32'),
];

const FACE_BADGES: readonly Badge[] = [
  ...PIECE_BADGES.slice(0, 5),
  badge('purple', 'moon', '#c9a4ff', '#8a46ec', '#54219f'),
  badge('pink', 'diamond', '#ffb0de', '#f052ae', '#a51e6c'),
  badge('teal', 'bolt', '#86f0e6', '#0aa9a6', '#066566'),
  badge('brown', 'square', '#d9a273', '#96592a', '#5c3313'),
  badge('grey', 'hexagon', '#c5ccd8', '#6f7888', '#414855'),
];

/** The look of a face in Memory. Faces beyond the tenth, as on a typed board, show their number. */
export function faceBadge(face: number): Badge {
  const shade = (lightness: number): string => `hsl(${(face * 137) % 360} 65% ${lightness}%)`;
  return (
    FACE_BADGES[face] ?? {
      name: `face ${face}`,
      light: shade(60),
      base: shade(38),
      dark: shade(24),
      ink: '#fff',
      symbol: face,
    }
  );
}

/** Draws a symbol at the origin, `size` across, with rounded corners. */
export function drawSymbol(context: Canvas2d, symbol: Badge['symbol'], size: number, color: string): void {
  if (typeof symbol === 'number') return write(context, String(symbol), { x: 0, y: 0 }, size, color);
  const path = new Path2D(symbol);
  context.save();
  context.scale(size / 100, size / 100);
  context.fillStyle = context.strokeStyle = color;
  context.lineJoin = 'round';
  context.lineWidth = 9;
  context.fill(path);
  context.stroke(path);
  context.restore();
}
