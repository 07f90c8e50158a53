import type { StageOutline } from '@tilework/autograder/start/protocol';
import {
  drawCover,
  type GameId,
  type GameOptions,
  GAMES,
  isGameId,
  mountGame,
} from '@tilework/engine/kit/play/index';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { link } from '../course/routes.ts';

export type Level = { readonly game: GameId; readonly level: number };

/** What a stage adds to a game. A course's own stage may have no game, or name one that has no level for it. */
export function levelOf({ game, number }: StageOutline): Level | undefined {
  const level = Number(number);
  return isGameId(game) && GAMES[game].levels.includes(level) ? { game, level } : undefined;
}

/** A running game. It starts again by itself on each save, and here when an option changes. */
export function Game(options: GameOptions): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const handle = mountGame(holder.current!, { onQuit: () => location.assign(link()), ...options });
    return () => handle.destroy();
  }, [JSON.stringify(options)]);
  return <div class="game" ref={holder} />;
}

export function Cover({ game }: { game: GameId }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => drawCover(canvas.current!, game), [game]);
  return <canvas ref={canvas} aria-hidden="true" />;
}
