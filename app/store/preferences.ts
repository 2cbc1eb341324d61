import type { Language } from '../../src/language/languages.ts';
import { isDark, paletteOf } from './selectors.ts';
import { remember } from './storage.ts';
import { getState, setState, useStore, type State } from './store.ts';

export function chooseLanguage(language: Language): void {
  remember('localStorage', 'language', language);
  setState({ language });
}

export function chooseTheme(theme: State['theme']): void {
  remember('localStorage', 'theme', theme);
  setState({ theme });
}

function dressPage(state: State): void {
  const root = document.documentElement;
  root.lang = state.language;
  root.dataset.theme = isDark(state) ? 'dark' : 'light';
  root.classList.toggle('presenting', state.presenting);
  // The style sheet takes its inks from the figures' palette, so a symbol has one colour everywhere.
  for (const [ink, colour] of Object.entries(paletteOf(state))) root.style.setProperty(`--${ink}`, colour);
}

export function followPreferences(): void {
  const device = matchMedia('(prefers-color-scheme: dark)');
  setState({ deviceIsDark: device.matches });
  device.addEventListener('change', () => setState({ deviceIsDark: device.matches }));
  dressPage(getState());
  useStore.subscribe((state, before) => {
    if (
      state.language !== before.language ||
      isDark(state) !== isDark(before) ||
      state.presenting !== before.presenting
    )
      dressPage(state);
  });
}
