import { drawCover, type GameId, type GameOptions, mountGame } from '@tilework/engine/play/index';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { link } from '../course/routes.ts';

/** A game that takes the keyboard must be seen. Its board comes first, so that is what has to fit. */
function bringIntoSight(game: HTMLElement): void {
  game.querySelector('.tw-stage')?.scrollIntoView({ block: 'nearest' });
}

/** A running game. It starts again by itself on each save, and here when an option changes. */
export function Game(options: GameOptions): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const handle = mountGame(holder.current!, { onQuit: () => location.assign(link()), ...options });
    if (options.autofocus) bringIntoSight(holder.current!);
    return () => handle.destroy();
  }, [JSON.stringify(options)]);
  return <div class="game" ref={holder} />;
}

export function Cover({ game }: { game: GameId }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => drawCover(canvas.current!, game), [game]);
  return <canvas ref={canvas} aria-hidden="true" />;
}
