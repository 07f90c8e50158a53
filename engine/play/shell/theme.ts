import { recall } from './storage.ts';

/** The values of `color-scheme`, in the order of the workbench's switch, which stores its place in this list. */
const SCHEMES = ['light dark', 'light', 'dark'];

/** Gives the page the theme that was chosen in the workbench, now and whenever another tab changes it. */
export function followTheme(): void {
  const apply = (): void => {
    document.documentElement.style.colorScheme = SCHEMES[recall('theme') ?? 0] ?? SCHEMES[0];
  };
  apply();
  addEventListener('storage', apply);
}
