import type { View } from '../../src/games/loop.ts';
import type { Skin } from '../skins/skin.ts';
import { button, h, toggle } from './dom.ts';
import type { Effects } from './effects.ts';

export type ToolbarActions = {
  newGame(): void;
  togglePause(): void;
  quit(): void;
  useTShapes(isOn: boolean): void;
  /** Scrolls to the board, and hands it the keyboard. */
  focus(): void;
};

/** The buttons and switches under a game. */
export class Toolbar {
  readonly element: HTMLElement;
  private readonly pause: HTMLButtonElement;
  private readonly tShapes;

  constructor(skin: Skin<View>, effects: Effects, actions: ToolbarActions) {
    this.pause = button('Pause', () => actions.togglePause());
    this.tShapes = toggle('T shapes', false, (isOn) => actions.useTShapes(isOn));
    this.element = h(
      'div',
      { class: 'tw-row' },
      button('New Game', () => actions.newGame(), { class: 'tw-button tw-primary' }),
      this.pause,
      button('Quit', () => actions.quit()),
      toggle('Mute', effects.isMuted, (isOn) => effects.mute(isOn)).label,
      skin.hasTShapes && this.tShapes.label,
    );
    // Otherwise the space bar, meant for the game, would press the same button again.
    this.element.addEventListener('click', () => actions.focus());
  }

  get wantsTShapes(): boolean {
    return this.tShapes.input.checked;
  }

  showPaused(isPaused: boolean): void {
    this.pause.textContent = isPaused ? 'Resume' : 'Pause';
  }

  showTShapes(isOn: boolean): void {
    this.tShapes.input.checked = isOn;
  }
}
