import { SAVES_PATH } from '../engine.ts';

const RETRY_MS = 1000;

let shared: WebSocket | undefined;

function connect(): WebSocket {
  return new WebSocket(new URL(SAVES_PATH, location.href).href.replace(/^http/, 'ws'));
}

/** A server that has started again may have a newer course, so the page starts again too. */
function reloadWhenBack(): void {
  const attempt = connect();
  attempt.onopen = () => {
    attempt.onclose = null;
    location.reload();
  };
  attempt.onclose = () => setTimeout(reloadWhenBack, RETRY_MS);
}

function listen(event: 'message' | 'close', listener: () => void): () => void {
  const socket = (shared ??= Object.assign(connect(), { onclose: reloadWhenBack }));
  socket.addEventListener(event, listener);
  return () => socket.removeEventListener(event, listener);
}

/** Calls `listener` when the server sees the student's work change, and returns the function that stops that. */
export function onServerSave(listener: () => void): () => void {
  return listen('message', listener);
}

/** The same, for when the server stops. */
export function onServerStop(listener: () => void): () => void {
  return listen('close', listener);
}
