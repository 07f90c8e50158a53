import type { View } from '../../src/games/loop.ts';
import type { Skin } from '../skins/skin.ts';
import { button, h, type Toggle, toggle } from './dom.ts';

export type DebugActions = {
  stopClock(isOn: boolean): void;
  step(): void;
  setWatchdog(isOn: boolean): void;
  replay(): void;
  /** Told when the drawer opens, because its board as text gives every face away. */
  peek(): void;
  /** Scrolls to the board, and hands it the keyboard. */
  focus(): void;
  /** Throws a `SyntaxError` if the text is no board. */
  startFrom(text: string): void;
};

/** The drawer under a game: the board as text, single steps, and a board of your own to start from. */
export class DebugDrawer {
  readonly element: HTMLDetailsElement;
  /** Goes next to the board, and says why it stands still. */
  readonly clockNote: HTMLElement;
  private readonly skin: Skin<View>;
  private readonly clock: Toggle;
  private readonly seed = h('code');
  private readonly current = h('pre', { class: 'tw-board-text' });
  private hasClock = false;

  constructor(
    skin: Skin<View>,
    actions: DebugActions,
    initial: { isClockStopped: boolean; hasWatchdog: boolean },
  ) {
    this.skin = skin;
    this.clock = toggle('Stop the clock', initial.isClockStopped, (isOn) => actions.stopClock(isOn));
    this.clockNote = h(
      'div',
      { class: 'tw-row tw-clock-note', hidden: '' },
      'Clock stopped',
      button('Step', () => actions.step()),
      button('Run', () => {
        actions.stopClock(false);
        actions.focus();
      }),
    );
    this.element = h(
      'details',
      { class: 'tw-debug' },
      h('summary', {}, 'Debug'),
      h(
        'div',
        { class: 'tw-row' },
        this.clock.label,
        button('Step', () => actions.step()),
        button('Replay', () => {
          actions.replay();
          actions.focus();
        }),
        toggle('Stop endless loops', initial.hasWatchdog, (isOn) => actions.setWatchdog(isOn)).label,
      ),
      h(
        'p',
        {},
        'With the clock stopped you can still move, and Step lets time pass until the next change. Replay starts again from the seed ',
        this.seed,
        '.',
        skin.hasSecrets &&
          ' This drawer shows every face, so a game in which it was open sets no best score.',
      ),
      h(
        'div',
        { class: 'tw-columns' },
        h('div', {}, h('p', {}, 'The board now'), this.current),
        this.boardForm(actions),
      ),
    );
    this.element.open = initial.isClockStopped;
    this.element.addEventListener('toggle', () => this.element.open && actions.peek());
  }

  show(view: View, seed: string): void {
    this.seed.textContent = seed;
    this.current.textContent = this.skin.text.write(view);
    this.hasClock = view.dueMs !== null;
    this.showClockStopped(this.clock.input.checked);
  }

  showClockStopped(isOn: boolean): void {
    this.clock.input.checked = isOn;
    this.clockNote.hidden = !(isOn && this.hasClock);
  }

  private boardForm(actions: DebugActions): HTMLElement {
    const { example, legend } = this.skin.text;
    const text = h('textarea', { rows: '5', spellcheck: 'false', autocapitalize: 'off' }, example);
    const error = h('p', { class: 'tw-error', role: 'status' });
    const start = button('Start from this board', () => {
      try {
        error.textContent = '';
        actions.startFrom(text.value);
      } catch (thrown) {
        if (!(thrown instanceof SyntaxError)) throw thrown;
        error.textContent = thrown.message;
      }
    });
    return h(
      'div',
      {},
      h('label', {}, h('p', {}, 'A board of your own'), text),
      h('p', {}, `${legend}.`),
      start,
      error,
    );
  }
}
