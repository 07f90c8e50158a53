import { recall } from './storage.ts';

type Theme = { readonly name: string; readonly scheme: string };

/** A choice is stored as its index in this list, so the order must stay. */
export const THEMES: readonly Theme[] = [
  { name: 'Auto', scheme: 'light dark' },
  { name: 'Light', scheme: 'light' },
  { name: 'Dark', scheme: 'dark' },
];

export function storedTheme(): Theme {
  return THEMES[recall('theme') ?? 0] ?? THEMES[0];
}

/** Gives the page the theme that was chosen in the workbench, now and whenever another tab changes it. */
export function followTheme(): void {
  const apply = (): void => {
    document.documentElement.style.colorScheme = storedTheme().scheme;
  };
  apply();
  addEventListener('storage', apply);
}
