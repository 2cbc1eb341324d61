import type { Language } from '../../src/language/languages.ts';
import { selectLanguage } from './base-selectors.ts';
import { selectIsDark, selectPalette } from './selectors.ts';
import type { State } from './state.ts';
import { remember } from './storage.ts';
import { getState, store, update } from './store.ts';

export function chooseLanguage(language: Language): void {
  remember('localStorage', 'language', language);
  update('preferences', { usualLanguage: language, chosenAt: Date.now() });
}

export function chooseTheme(theme: State['preferences']['theme']): void {
  remember('localStorage', 'theme', theme);
  update('preferences', { theme });
}

function dressPage(state: State): void {
  const root = document.documentElement;
  root.lang = selectLanguage(state);
  root.dataset.theme = selectIsDark(state) ? 'dark' : 'light';
  root.toggleAttribute('data-presenting', state.presentation.isOn);
  // The style sheet takes its inks from the figures' palette, so a symbol has one colour everywhere.
  for (const [ink, colour] of Object.entries(selectPalette(state)))
    root.style.setProperty(`--${ink}`, colour);
}

export function followPreferences(): void {
  const device = matchMedia('(prefers-color-scheme: dark)');
  const follow = () => update('preferences', { deviceIsDark: device.matches });
  follow();
  device.addEventListener('change', follow);
  dressPage(getState());
  store.subscribe((state, before) => {
    if (state.preferences !== before.preferences || state.presentation.isOn !== before.presentation.isOn)
      dressPage(state);
  });
}
