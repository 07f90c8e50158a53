import {
  drawCover,
  type GameId,
  type GameOptions,
  type LabOptions,
  mountGame,
  mountLab,
} from '@tilework/engine/play/index';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { link } from '../course/routes.ts';

/** `scrollsToBoard` is for a page that the student opens to play. `autofocus` scrolls there too. */
type GameProps = GameOptions & { scrollsToBoard?: boolean };

/** A running game. It starts again by itself when the work changes, and here when an option does. */
export function Game({ scrollsToBoard, ...options }: GameProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // An edit can change the failing board. The new game must not take the keyboard from the editor.
    const isTyping = document.querySelector('.editor:focus-within') !== null;
    const autofocus = options.autofocus && !isTyping;
    const handle = mountGame(holder.current!, {
      onQuit: () => location.assign(link()),
      ...options,
      autofocus,
    });
    if (autofocus || scrollsToBoard)
      holder.current!.querySelector('.tw-stage')?.scrollIntoView({ block: 'nearest' });
    return () => handle.destroy();
  }, [JSON.stringify(options)]);
  return <div class="game" ref={holder} />;
}

/** A lab's program, running. It too starts again when the work changes. */
export function Lab(options: LabOptions): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const handle = mountLab(holder.current!, options);
    holder.current!.querySelector('.tw-stage')?.scrollIntoView({ block: 'nearest' });
    return () => handle.destroy();
  }, [JSON.stringify(options)]);
  return <div class="game" ref={holder} />;
}

export function Cover({ game }: { game: GameId }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => drawCover(canvas.current!, game), [game]);
  return <canvas ref={canvas} aria-hidden="true" />;
}
