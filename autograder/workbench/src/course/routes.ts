import type { Outline } from '@tilework/autograder/start/protocol';

/** `#/stage/08/checks` has three parts, and `#/read/README.md#limits` has two and an anchor. */
export type Route = { readonly parts: readonly string[]; readonly anchor: string };

export type Tab = 'handout' | 'checks' | 'play' | 'hints' | 'compare';

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A stray percent sign stands for itself.
    return text;
  }
}

export function readRoute(hash: string): Route {
  const [, path = '', anchor = ''] = hash.split('#');
  return { parts: path.split('/').filter(Boolean).map(decoded), anchor: decoded(anchor) };
}

export function link(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join('/')}`;
}

/** `check` is the id of a failing check, for the checks to open or the game to start from. */
export function stageLink({ number }: { readonly number: string }, tab?: Tab, check?: string): string {
  return link('stage', number, ...[tab, check].filter((part) => part !== undefined));
}

/** Where a Markdown file is shown, if it is. */
export function pageLink({ stages, primers, manual }: Outline, path: string): string | undefined {
  const stage = stages.find(({ handout }) => handout === path);
  if (stage !== undefined) return stageLink(stage);
  return [...primers, ...manual].some((page) => page.path === path)
    ? link('read', ...path.split('/'))
    : undefined;
}
