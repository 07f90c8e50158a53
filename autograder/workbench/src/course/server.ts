import {
  type Actions,
  API_PATH,
  LIBRARY_PATH,
  type Questions,
} from '@tilework/autograder/core/progress/protocol';

export const STOPPED = 'Tilework is not running. Type npm start in your terminal.';

export type Query = { readonly stage?: string; readonly task?: string; readonly check?: string };

/** Rejects with an error whose message is ready to show. */
async function request(url: string, method: string): Promise<Response> {
  const response = await fetch(url, { method }).catch(() => Promise.reject(new Error(STOPPED)));
  if (!response.ok) throw new Error(await response.text());
  return response;
}

async function call<T>(method: string, name: string, query: Query): Promise<T> {
  const response = await request(`${API_PATH}${name}?${new URLSearchParams(query).toString()}`, method);
  return (await response.json()) as T;
}

export function ask<Name extends keyof Questions>(name: Name, query: Query = {}): Promise<Questions[Name]> {
  return call('GET', name, query);
}

export function send<Name extends keyof Actions>(name: Name, query: Query): Promise<Actions[Name]> {
  return call('POST', name, query);
}

export function libraryUrl(path: string): string {
  return LIBRARY_PATH + path.split('/').map(encodeURIComponent).join('/');
}

export async function readPage(path: string): Promise<string> {
  return (await request(libraryUrl(path), 'GET')).text();
}
