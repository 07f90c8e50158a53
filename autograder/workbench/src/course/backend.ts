// The page's one way to the course and the student's work, under `npm start` and on a site alike.
import type { Actions, Query, Questions, TypeQuestions } from '@tilework/autograder/core/progress/protocol';
import type { AssemblyName } from '@tilework/engine/assembly/program';
import type { Engine } from '@tilework/engine/play/engine';
import { type Host, setHost } from '@tilework/engine/play/index';
import { Signal } from './signal.ts';

/** Each of these rejects with an error whose message is ready to show. */
export type Backend = Host & {
  readonly ask: (name: keyof Questions, query: Query) => Promise<unknown>;
  readonly askTypes: (name: keyof TypeQuestions, query: Query) => Promise<unknown>;
  readonly send: (name: keyof Actions, query: Query) => Promise<unknown>;
  /** The text at an address that `libraryRoot` starts. */
  readonly read: (url: string) => Promise<string>;
  readonly libraryRoot: string;
};

/** The checks wait until no key has been pressed for this long. */
const SETTLE_MS = 60;

let backend: Backend;
let quietUntil = 0;
const settled = new Signal();

export function setBackend(chosen: Backend): void {
  let timer: number | undefined;
  const settle = (): void => {
    const wait = quietUntil - performance.now();
    if (wait > 0) timer = window.setTimeout(settle, wait);
    else settled.fire();
  };
  backend = chosen;
  backend.onSave(() => {
    clearTimeout(timer);
    settle();
  });
  setHost({ ...backend, onSave: onChange });
}

/** Calls `listener` once the student's work has changed, and they have paused. */
export const onChange = settled.listen;

/** Holds the checks and the game back for a moment, because more typing is likely. */
export function expectTyping(ms = SETTLE_MS): void {
  quietUntil = performance.now() + ms;
}

/** The student's engine as it is now, or the starters or references. Whatever runs their code gets it here. */
export function engineOf(name: AssemblyName): Promise<Engine> {
  return backend.engine(name);
}

export function ask<Name extends keyof Questions>(name: Name, query: Query = {}): Promise<Questions[Name]> {
  return backend.ask(name, query) as Promise<Questions[Name]>;
}

export function askTypes<Name extends keyof TypeQuestions>(
  name: Name,
  query: Query,
): Promise<TypeQuestions[Name]> {
  return backend.askTypes(name, query) as Promise<TypeQuestions[Name]>;
}

export function send<Name extends keyof Actions>(name: Name, query: Query = {}): Promise<Actions[Name]> {
  return backend.send(name, query) as Promise<Actions[Name]>;
}

export function libraryUrl(path: string): string {
  return backend.libraryRoot + path.split('/').map(encodeURIComponent).join('/');
}

export function readPage(path: string): Promise<string> {
  return backend.read(libraryUrl(path));
}

/** The text of a file that was built with this page. */
export function readBuilt(name: string): Promise<string> {
  return backend.read(new URL(name, location.href).href);
}
