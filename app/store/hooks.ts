import { useStore as useZustand } from 'zustand';
import type { Revealed } from '../../src/explore/revealed.ts';
import type { Locale } from '../../src/language/locale.ts';
import { selectRevealed } from './explore/selectors.ts';
import { selectLocale } from './selectors.ts';
import type { State } from './state.ts';
import { store } from './store.ts';

export const { getState, subscribe } = store;

export const useStore = <T>(selector: (state: State) => T): T => useZustand(store, selector);

export const useLocale = (): Locale => useStore(selectLocale);
export const useText = (): Locale['text'] => useLocale().text;
export const useRevealed = (): Revealed => useStore(selectRevealed);
