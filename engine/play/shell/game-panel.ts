import type { View } from '../../src/games/loop.ts';
import type { Ending, Skin, Stat } from '../skins/skin.ts';
import { button, h } from './dom.ts';
import { Screen } from './screen.ts';

/** Everything around a game's canvas: figures, messages and panels. It knows no rules and keeps no time. */
export class GamePanel {
  readonly element: HTMLElement;
  readonly screens: readonly Screen[];
  private readonly stats = h('dl', { class: 'tw-stats' });
  private readonly overlay = h('div', { class: 'tw-overlay' });
  private readonly report = h('div', { class: 'tw-report' });
  private readonly speech = h('p', { class: 'tw-speech', role: 'status' });
  private readonly stage: HTMLElement;

  constructor(skin: Skin<View>, title: string, isDouble: boolean) {
    const captions = isDouble ? ['Yours', 'Reference'] : [undefined];
    this.screens = captions.map(
      (side) => new Screen(skin, `${title} board${side ? ` (${side})` : ''}. ${skin.help}`),
    );
    const figures = this.screens.map(({ canvas }, side) =>
      h('figure', {}, isDouble && h('figcaption', {}, captions[side]), canvas),
    );
    this.stage = h('div', { class: 'tw-stage' }, h('div', { class: 'tw-screens' }, ...figures), this.overlay);
    const parts = skin.statsAt === 'top' ? [this.stats, this.stage] : [this.stage, this.stats];
    this.element = h('div', { class: 'tw-game', 'aria-busy': 'true' }, ...parts, this.report, this.speech);
    this.element.style.setProperty('--tw-ratio', String(skin.surface.width / skin.surface.height));
    this.element.style.setProperty('--tw-screens', String(captions.length));
  }

  /** Puts an element, such as the confetti, over the screens. */
  cover(element: HTMLElement): void {
    this.stage.append(element);
  }

  focus(): void {
    this.screens[0].canvas.focus({ preventScroll: true });
  }

  /** Says something to a screen reader. */
  announce(text: string): void {
    this.speech.textContent = text;
  }

  showStats(stats: readonly Stat[]): void {
    const items = stats.map(([label, value]) => h('div', {}, h('dt', {}, label), h('dd', {}, String(value))));
    this.stats.replaceChildren(...items);
  }

  showPanel(panel: HTMLElement): void {
    for (const screen of this.screens) screen.wipeIfEmpty();
    this.overlay.replaceChildren(panel);
  }

  /** Shows a panel under the screens, where it hides neither. */
  showReport(panel: HTMLElement): void {
    for (const screen of this.screens) screen.wipeIfEmpty();
    this.report.replaceChildren(panel);
  }

  showPaused(onResume: () => void): void {
    this.overlay.replaceChildren(h('div', { class: 'tw-paused' }, 'Paused', button('Resume', onResume)));
    this.announce('Paused');
  }

  showEnding({ title, text, action }: Ending, isRecord: boolean, onAction: () => void): void {
    const dialog = h(
      'dialog',
      { class: 'tw-ending', open: '', tabindex: '-1', 'aria-label': title },
      h('p', { class: 'tw-panel-title' }, title),
      h('p', {}, text),
      isRecord && h('p', { class: 'tw-record' }, 'A new best!'),
      button(action, onAction, { class: 'tw-button tw-primary' }),
    );
    // The focus rests on the dialog and not its button, so that one space too many does not dismiss it.
    dialog.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && event.target === dialog && !event.repeat) onAction();
    });
    this.overlay.replaceChildren(dialog);
    this.announce(`${title} ${text}`);
    if (this.stage.contains(document.activeElement)) dialog.focus({ preventScroll: true });
  }

  /** Takes away whatever covers the screens. */
  uncover(): void {
    if (this.overlay.contains(document.activeElement)) this.focus();
    this.overlay.replaceChildren();
    this.report.replaceChildren();
  }
}
