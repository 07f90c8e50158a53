// What a lab's program is given. Each name that the browser has too means the same there.
import type { Random } from './types.ts';

/** What `setTimeout` and `setInterval` give back: in a browser, a number. It is `undefined` until a timer is set. */
export type TimerId = ReturnType<typeof setTimeout> | undefined;

/** The brush of a canvas. A colour is CSS text, such as `'black'` or `'#ff8800'`. */
export type Context = {
  fillStyle: string;
  fillRect(x: number, y: number, width: number, height: number): void;
  clearRect(x: number, y: number, width: number, height: number): void;
  /** Such as `'20px sans-serif'`. */
  font: string;
  textAlign: 'left' | 'center' | 'right' | 'start' | 'end';
  textBaseline: 'top' | 'hanging' | 'middle' | 'alphabetic' | 'ideographic' | 'bottom';
  fillText(text: string, x: number, y: number, maxWidth?: number): void;

  // The rest is for decoration. The checks do not look at it.
  strokeStyle: string;
  lineWidth: number;
  strokeRect(x: number, y: number, width: number, height: number): void;
  strokeText(text: string, x: number, y: number, maxWidth?: number): void;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number, anticlockwise?: boolean): void;
  fill(): void;
  stroke(): void;
  save(): void;
  restore(): void;
};

/** Where a click was, from the top-left corner of the canvas. */
export type ClickEvent = { readonly offsetX: number; readonly offsetY: number };

/** `key` is a name such as `'ArrowLeft'`, or a character such as `'p'`. */
export type KeyEvent = { readonly key: string; preventDefault(): void };

export type Canvas = {
  readonly width: number;
  readonly height: number;
  getContext(kind: '2d'): Context;
  addEventListener(type: 'click', listener: (event: ClickEvent) => void): void;
  removeEventListener(type: 'click', listener: (event: ClickEvent) => void): void;
};

export type Button = {
  addEventListener(type: 'click', listener: () => void): void;
  removeEventListener(type: 'click', listener: () => void): void;
};

/** The window that a lab runs in. */
export type Page = {
  readonly canvas: Canvas;
  /** The line of text above the canvas. */
  readonly label: { textContent: string };
  readonly newGameButton: Button;
  readonly quitButton: Button;
  addEventListener(type: 'keydown', listener: (event: KeyEvent) => void): void;
  removeEventListener(type: 'keydown', listener: (event: KeyEvent) => void): void;
  readonly random: Random;
  /** Plays a short sound. */
  knock(): void;
  confetti(): void;
  /** Shows a message over the canvas. Your program does not wait for it. */
  alert(text: string): void;
  /** Closes the window, so no click or key comes after it. */
  close(): void;
};
