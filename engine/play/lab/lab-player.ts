import type { AssemblyName } from '../../assembly/program.ts';
import { stageTitle } from '../../assembly/words.ts';
import type { Engine, EngineLab } from '../engine.ts';
import { SOUNDS } from '../look/sounds.ts';
import { button, gameCanvas, h, toggle } from '../shell/dom.ts';
import { Effects } from '../shell/effects.ts';
import { EndDialog } from '../shell/end-dialog.ts';
import { fetchEngine, Unplayable } from '../shell/engines.ts';
import { newSeed } from '../shell/options.ts';
import { faultPanel, noticePanel } from '../shell/panels.ts';
import type { LabEvent, LabNews } from '../worker/protocol.ts';
import { LabControls } from './lab-controls.ts';
import { LabWorker } from './lab-worker.ts';

export type LabOptions = {
  /** The name of the lab's module, such as `memory-app`. */
  readonly lab: string;
  readonly code: AssemblyName;
  /** Without it, each visit has a new one. */
  readonly seed?: string;
  /** Gives the canvas the keyboard at once. */
  readonly autofocus?: boolean;
};

/** The canvas has this many pixels for each of the program's, so that it stays sharp when it is enlarged. */
const SHARPNESS = 3;

function labOf(engine: Engine, name: string): EngineLab {
  const lab = engine.labs.find((each) => each.name === name);
  if (lab === undefined) throw new Unplayable('This lab is still to come', 'It is not in this copy.');
  if (lab.progress !== 'unopened') return lab;
  throw new Unplayable(`${stageTitle(lab.number)} is not started`, 'Start it, and your program runs here.');
}

/** The real `Page`: a label, a canvas and two buttons, around a program that runs in a Worker. */
export class LabPlayer {
  readonly element: HTMLElement;
  private readonly options: LabOptions;
  private readonly seed: string;
  private readonly effects = new Effects();
  private readonly controls = new LabControls((event) => this.send(event));
  private readonly label = h('p', { class: 'tw-label', role: 'status' });
  private readonly screen = h('div', { class: 'tw-screens' });
  private readonly overlay = h('div', { class: 'tw-overlay' });
  private readonly quit = button('Quit', () => this.press('quitButton'), { hidden: '' });
  private worker: LabWorker | undefined;
  private dialog: EndDialog | undefined;
  private loads = 0;

  constructor(options: LabOptions) {
    this.options = options;
    this.seed = options.seed ?? newSeed();
    const toolbar = h(
      'div',
      { class: 'tw-row' },
      button('New Game', () => this.press('newGameButton'), { class: 'tw-button tw-primary' }),
      this.quit,
      toggle('Mute', this.effects.isMuted, (isOn) => this.effects.mute(isOn)).label,
    );
    toolbar.addEventListener('click', () => this.focus());
    const stage = h('div', { class: 'tw-stage' }, this.screen, this.overlay, this.effects.canvas);
    this.element = h('div', { class: 'tw-game tw-lab' }, this.label, stage, this.controls.pad, toolbar);
  }

  /** Starts the program again, as it is now. */
  replay(takesKeys = false): void {
    const load = ++this.loads;
    const { lab, code } = this.options;
    this.element.ariaBusy = 'true';
    fetchEngine(code, code === 'yours' ? lab : undefined)
      .then((engine) => load === this.loads && this.start(engine, labOf(engine, lab), takesKeys))
      .catch((error: unknown) => {
        if (!(error instanceof Unplayable)) throw error;
        if (load === this.loads) this.stopWith(noticePanel(error.title, error.message));
      });
  }

  destroy(): void {
    this.loads++;
    this.stopWith();
    this.effects.destroy();
    this.element.remove();
  }

  private start(engine: Engine, lab: EngineLab, takesKeys: boolean): void {
    const hadKeys = this.screen.contains(document.activeElement);
    this.stopWith();
    this.effects.clear();
    this.controls.reset();
    this.quit.hidden = true;
    this.label.textContent = '';
    const { width, height } = lab.canvas;
    // A canvas can be handed to one Worker only, so each run has its own.
    const canvas = gameCanvas(lab.title);
    Object.assign(canvas, { width: width * SHARPNESS, height: height * SHARPNESS });
    this.controls.listenTo(canvas, lab.canvas);
    this.element.style.setProperty('--tw-ratio', String(width / height));
    this.element.ariaBusy = 'true';
    this.screen.replaceChildren(canvas);
    if (takesKeys || hadKeys) this.focus();
    const start = { engine, lab, seed: this.seed, canvas: canvas.transferControlToOffscreen() };
    this.worker = new LabWorker(start, (news) => this.receive(engine, news));
  }

  private focus(): void {
    this.screen.querySelector('canvas')?.focus({ preventScroll: true });
  }

  private send(event: LabEvent): void {
    this.effects.wake();
    this.worker?.send(event);
  }

  /** A program that has stopped has no listener left, so New Game runs it again. */
  private press(name: 'newGameButton' | 'quitButton'): void {
    if (this.worker === undefined) {
      if (name === 'newGameButton') this.replay(true);
      return;
    }
    this.cover();
    this.send({ press: name });
  }

  private receive(engine: Engine, news: LabNews): void {
    this.element.ariaBusy = 'false';
    this.controls.follow(news);
    if (news.label !== undefined && news.label !== this.label.textContent)
      this.label.textContent = news.label;
    if (news.wantsQuit) this.quit.hidden = false;
    if (news.knock) this.effects.play(SOUNDS.knock);
    if (news.confetti) this.effects.celebrate();
    if (news.alert !== undefined) this.alert(news.alert);
    if (news.close) this.stopWith(noticePanel('The window is closed', 'New Game opens it again.'));
    if (news.fault) this.stopWith(faultPanel(engine, news.fault));
  }

  private alert(title: string): void {
    const hadKeys = this.element.contains(document.activeElement);
    const dialog = new EndDialog({ title, text: '', action: 'OK' }, false, () => this.cover());
    this.cover(dialog.element);
    this.dialog = dialog;
    if (hadKeys) dialog.element.focus({ preventScroll: true });
  }

  /** Puts this over the canvas, in place of whatever was there. */
  private cover(...panels: HTMLElement[]): void {
    this.dialog?.destroy();
    if (this.overlay.contains(document.activeElement)) this.focus();
    this.overlay.replaceChildren(...panels);
  }

  private stopWith(...panels: HTMLElement[]): void {
    this.worker?.stop();
    this.worker = undefined;
    this.element.ariaBusy = 'false';
    this.cover(...panels);
  }
}
