import { GAMES, modulesAt } from '../../src/games/index.ts';
import type { Input, Modules, View } from '../../src/games/loop.ts';
import type { Engine } from '../engine.ts';
import { cellFromArgs } from '../positions.ts';
import { SKINS } from '../skins/index.ts';
import { helpFor, type Skin, soundOf } from '../skins/skin.ts';
import { positionFromText } from '../typed-boards.ts';
import type { GameReply } from '../worker/protocol.ts';
import { Best } from './best.ts';
import { type DebugActions, DebugDrawer } from './debug.ts';
import { Effects } from './effects.ts';
import { chooseLevel, fetchEngine, Unplayable } from './engines.ts';
import { GamePanel } from './game-panel.ts';
import { Controls } from './input.ts';
import { type GameOptions, newSeed, positionOf } from './options.ts';
import { differencePanel, faultPanel, noticePanel } from './panels.ts';
import { Session } from './session.ts';
import { catchStrayKeys } from './stray-keys.ts';
import { Toolbar, type ToolbarActions } from './toolbar.ts';

/** Joins the parts of one game on a page: what the player does goes to the session, and its replies are shown. */
export class Player implements ToolbarActions, DebugActions {
  readonly panel: GamePanel;
  private readonly skin: Skin<View>;
  private readonly effects = new Effects();
  private readonly session: Session;
  private readonly controls: Controls;
  private readonly toolbar: Toolbar;
  private readonly debug: DebugDrawer;
  private readonly best: Best;
  private readonly firstSeed: string;
  private readonly releaseKeys: () => void;
  private options: GameOptions;
  private modules: Modules | undefined;
  private engine: Engine | undefined;
  /** The game in play. It is unset while a game loads, and once a fault has stopped it. */
  private view: View | undefined;
  /** The seed whose deal Debug has shown. A save deals it again. */
  private peekedSeed: string | undefined;
  private games = 1;
  private loads = 0;
  private isPaused = false;
  private isClockStopped: boolean;

  constructor(options: GameOptions) {
    const { game, code, watchdog = true } = options;
    this.options = options;
    this.firstSeed = options.seed ?? newSeed();
    this.isClockStopped = options.args !== undefined;
    this.skin = SKINS[game];
    this.best = new Best(this.skin, `${game}:${code}`);
    this.panel = new GamePanel(this.skin, GAMES[game].title, code === 'both', this.effects.canvas);
    this.controls = new Controls(this.skin, this.panel.screens, this);
    this.toolbar = new Toolbar(this.skin, this.effects, this);
    this.debug = new DebugDrawer(this.skin, this, {
      isClockStopped: this.isClockStopped,
      hasWatchdog: watchdog,
    });
    this.session = new Session({
      onReply: (reply) => this.receive(reply),
      onCrash: (message) => this.stopWith(noticePanel('The game has stopped', message)),
      onBusy: (isBusy) => this.panel.element.setAttribute('aria-busy', String(isBusy)),
    });
    this.setWatchdog(watchdog);

    this.panel.element.append(
      this.controls.pad() ?? '',
      this.debug.clockNote,
      this.toolbar.element,
      this.panel.help,
      this.debug.element,
    );
    this.panel.element.dataset.game = game;
    this.releaseKeys = catchStrayKeys(this.panel.element, this.panel.screens[0].canvas, {
      isPlaying: () => this.view?.status === 'playing',
      onKey: (event) => {
        this.focus();
        this.controls.onKey(event);
      },
      onLost: () => this.pauseIfTimed(),
    });
  }

  private get seed(): string {
    return this.games === 1 ? this.firstSeed : `${this.firstSeed}-${this.games}`;
  }

  /** Starts the game again from its seed, on the code as it is now. */
  replay(): void {
    this.clear();
    this.panel.element.setAttribute('aria-busy', 'true');
    const load = this.loads;
    this.load(load).catch((error: unknown) => {
      if (!(error instanceof Unplayable)) throw error;
      if (load !== this.loads) return;
      this.session.halt();
      this.stopWith(noticePanel(error.title, error.message));
    });
  }

  newGame(): void {
    this.games++;
    // The clock was stopped for a check's board, and a fresh deal would look frozen.
    if (this.options.args !== undefined) this.stopClock(false);
    this.options = { ...this.options, board: undefined, args: undefined };
    this.replay();
  }

  startFrom(board: string): void {
    // A typing mistake throws here, and leaves the game in play alone.
    positionFromText(this.options.game, board, this.modules);
    this.options = { ...this.options, board, args: undefined };
    this.replay();
    this.focus();
  }

  send(input: Input): void {
    if (this.isPaused) return;
    this.effects.wake();
    this.session.send(input);
  }

  togglePause(): void {
    if (this.view?.status === 'playing') this.pause(!this.isPaused);
  }

  /** Pauses a game whose clock is running. */
  pauseIfTimed(): void {
    if (this.view !== undefined && this.view.dueMs !== null && !this.isClockStopped) this.pause(true);
  }

  stopClock(isOn: boolean): void {
    this.isClockStopped = isOn;
    this.debug.showClockStopped(isOn);
    if (isOn) this.unrank();
    this.session.hold(this.isPaused || isOn);
  }

  step(): void {
    this.session.step();
  }

  peek(): void {
    this.peekedSeed = this.seed;
    if (this.skin.hasSecrets) this.unrank();
  }

  setWatchdog(isOn: boolean): void {
    this.session.worker.hasWatchdog = isOn;
  }

  useTShapes(on: boolean): void {
    this.session.send({ type: 't-shapes', on });
  }

  announce(text: string): void {
    this.panel.announce(text);
  }

  focus(): void {
    this.panel.focus();
    this.panel.scrollIntoView();
  }

  quit(): void {
    this.clear();
    this.stopWith(noticePanel('The game has stopped', 'New Game starts another.'));
    if (this.options.onQuit) this.options.onQuit();
    else location.assign('/play/');
  }

  destroy(): void {
    this.clear();
    this.releaseKeys();
    this.session.worker.stop();
    this.effects.destroy();
    for (const screen of this.panel.screens) screen.destroy();
    this.panel.element.remove();
  }

  /** Ends the game in play, with all of its timers, and makes any load that is under way stale. */
  private clear(): void {
    this.loads++;
    this.view = undefined;
    this.best.isNew = false;
    this.session.halt();
    this.pause(false);
    this.effects.clear();
    for (const screen of this.panel.screens) screen.reset();
  }

  private async load(load: number): Promise<void> {
    const { game, code, ownStage } = this.options;
    const [engine, reference] = await Promise.all(
      code === 'both'
        ? [fetchEngine('yours', ownStage), fetchEngine('reference')]
        : [fetchEngine(code, ownStage)],
    );
    if (load !== this.loads) return;
    const level = chooseLevel(game, code, engine, this.options.level);
    const modules = modulesAt(game, level);
    this.modules = modules;
    this.panel.showHelp(helpFor(this.skin, modules));
    const from = positionOf(this.options, modules);
    this.engine = engine;
    this.best.isRanked = level === GAMES[game].levels.at(-1) && from === undefined && !this.isClockStopped;
    if (this.debug.element.open || this.peekedSeed === this.seed) this.peek();
    const setup = { modules, seed: this.seed, from, hasTShapes: this.toolbar.wantsTShapes };
    this.session.start({ type: 'start', game, setup, engine, reference });
    const cell = this.options.args && cellFromArgs(this.options.args);
    if (cell) this.controls.pointAt(cell);
    this.options.onStart?.(level);
  }

  private pause(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.session.hold(isPaused || this.isClockStopped);
    this.toolbar.showPaused(isPaused);
    if (isPaused) this.panel.showPaused(() => this.pause(false));
    else this.panel.uncover();
  }

  private unrank(): void {
    this.best.isRanked = false;
    if (this.view) this.showStats(this.view);
  }

  private showStats(view: View): void {
    this.panel.showStats([...this.skin.stats(view), ...this.best.stats()]);
  }

  private stopWith(panel: HTMLElement): void {
    this.view = undefined;
    this.panel.showPanel(panel);
  }

  private receive({ views, fault, difference }: GameReply): void {
    views.forEach((view, side) => this.panel.screens[side].show(view));
    if (views.length > 0) this.show(views[0]);
    if (this.engine === undefined) return;
    if (fault) this.stopWith(faultPanel(this.engine, fault));
    if (difference) {
      this.view = undefined;
      this.pause(false);
      this.panel.showReport(differencePanel(this.engine, difference, this.session.moves));
    }
  }

  private show(view: View): void {
    const { skin, view: before } = this;
    this.view = view;
    this.best.offer(view);
    this.showStats(view);
    this.controls.follow(view);
    this.debug.show(view, this.seed);
    if (skin.hasTShapes) this.toolbar.showTShapes(skin.hasTShapes(view));
    // A game that a save has restarted stays quiet until the student comes back to it.
    if (before && this.session.moves > 0) this.effects.play(soundOf(skin, before, view));
    const news = skin.news(before, view);
    if (news !== undefined) this.announce(news);
    if (view.status !== (before?.status ?? 'playing')) this.showStatus(view);
    // A save restarts the game while the student is still in the editor.
    if (before === undefined && document.hidden) this.pauseIfTimed();
  }

  private showStatus(view: View): void {
    this.pause(false);
    this.effects.clear();
    const ending = view.status === 'playing' ? undefined : this.skin.ending?.(view);
    if (ending === undefined) {
      this.best.isNew = false;
      return;
    }
    const goOn = (): void => (ending.hasNextRound ? this.send({ type: 'next-round' }) : this.newGame());
    this.panel.showEnding(ending, this.best.isNew, goOn);
    if (view.status === 'won') this.effects.celebrate();
  }
}
