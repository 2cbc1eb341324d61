import { timeWords } from '../../../src/table/words.ts';
import { selectLocale } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { selectImpactsSoFar, selectTableTime } from '../../store/table/selectors.ts';

/** A time that the user chose is exact; one that the run found is not. */
export function clockOf(state: State): string {
  const [t, locale] = [selectTableTime(state), selectLocale(state)];
  const isChosen = t === state.clock.time && t === Number(t.toPrecision(5));
  return isChosen ? `t\u00a0=\u00a0${locale.numbers.input(t)}` : timeWords(t, locale);
}

export function countOf(state: State): string {
  const { text, numbers } = selectLocale(state);
  return text.table.soFar(numbers.input(selectImpactsSoFar(state)));
}
