import { remember } from '@tilework/engine/play/shell/storage';
import { storedTheme, THEMES } from '@tilework/engine/play/shell/theme';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Follows the system until the student chooses. The choice is kept in this browser. */
export function ThemeSwitch(): JSX.Element {
  const [chosen, setChosen] = useState(storedTheme);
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
