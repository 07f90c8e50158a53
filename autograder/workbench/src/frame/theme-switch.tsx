import { recall, remember } from '@tilework/engine/play/shell/storage';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const THEMES = [
  { name: 'Auto', scheme: 'light dark' },
  { name: 'Light', scheme: 'light' },
  { name: 'Dark', scheme: 'dark' },
];

/** Follows the system until the student chooses. The choice is kept in this browser. */
export function ThemeSwitch(): JSX.Element {
  const [chosen, setChosen] = useState(() => THEMES[recall('theme') ?? 0] ?? THEMES[0]);
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen.scheme;
    remember('theme', THEMES.indexOf(chosen));
  }, [chosen]);
  return (
    <div class="segments theme-switch" role="group" aria-label="Colours">
      {THEMES.map((theme) => (
        <button aria-pressed={theme === chosen} onClick={() => setChosen(theme)}>
          {theme.name}
        </button>
      ))}
    </div>
  );
}
