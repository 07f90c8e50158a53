import type { EngineLab } from '../engine.ts';
import { button, h } from '../shell/dom.ts';
import type { LabEvent, LabNews } from '../worker/protocol.ts';

const ARROWS = { ArrowLeft: '←', ArrowUp: '↑', ArrowDown: '↓', ArrowRight: '→' };

/** Passes clicks and keys on to a lab's program. */
export class LabControls {
  /** The arrow keys, for a phone. It shows once the program listens for keys. */
  readonly pad: HTMLElement;
  private readonly send: (event: LabEvent) => void;
  /**
   * The program's listeners run in a Worker, too late to stop the page from scrolling. So this remembers, for
   * each key, whether they called `preventDefault` the last time, and the page does the same.
   */
  private readonly prevented = new Map<string, boolean>();

  constructor(send: (event: LabEvent) => void) {
    this.send = send;
    const buttons = Object.entries(ARROWS).map(([key, sign]) =>
      button(sign, () => send({ key, repeat: false }), { 'aria-label': key.replace('Arrow', 'Arrow ') }),
    );
    this.pad = h('div', { class: 'tw-pad', role: 'group', 'aria-label': 'Arrow keys' }, ...buttons);
    // The canvas keeps the keyboard.
    this.pad.addEventListener('mousedown', (event) => event.preventDefault());
    this.reset();
  }

  reset(): void {
    this.pad.hidden = true;
    this.prevented.clear();
  }

  listenTo(canvas: HTMLCanvasElement, { width, height }: EngineLab['canvas']): void {
    canvas.addEventListener('click', ({ clientX, clientY }) => {
      const box = canvas.getBoundingClientRect();
      const x = Math.floor(((clientX - box.left) * width) / box.width);
      const y = Math.floor(((clientY - box.top) * height) / box.height);
      this.send({ click: { x, y } });
    });
    canvas.addEventListener('keydown', (event) => {
      const { key, repeat } = event;
      // These stay the browser's, so that no program can trap the keyboard.
      if (key === 'Tab' || event.ctrlKey || event.metaKey || event.altKey) return;
      const isLikely = !this.pad.hidden && Object.hasOwn(ARROWS, key);
      if (this.prevented.get(key) ?? isLikely) event.preventDefault();
      this.send({ key, repeat });
    });
  }

  follow({ wantsKeys, prevented = {} }: LabNews): void {
    if (wantsKeys) this.pad.hidden = false;
    for (const [key, isPrevented] of Object.entries(prevented)) this.prevented.set(key, isPrevented);
  }
}
