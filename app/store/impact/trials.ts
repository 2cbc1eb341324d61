// The table of trials. It belongs to the browser, not to a scene, so that it outlives links and reloads.
import { MOST_TRIALS, TRIALS } from '../../../src/formats/trials.ts';
import { isSameImpact } from '../../../src/impact/keys.ts';
import type { ImpactScene } from '../../../src/impact/scene.ts';
import { trialOf, whyNoTrial } from '../../../src/impact/trials.ts';
import { commit } from '../editing.ts';
import { selectKept } from '../kept-selectors.ts';
import { keep, refreshKept } from '../kept.ts';
import { notify } from '../layout.ts';
import type { State } from '../state.ts';
import { getState, update } from '../store.ts';
import { selectEveryImpact, selectImpact, selectTried } from './selectors.ts';

const NO_TRIALS: readonly ImpactScene[] = [];

export const selectTrials = (state: State): readonly ImpactScene[] =>
  selectKept(state, TRIALS, '') ?? NO_TRIALS;

export const selectWhyNoTrial = (state: State) =>
  whyNoTrial(selectEveryImpact(state), selectImpact(state).index, selectTried(state));

export function recordTrial(): void {
  commit();
  if (selectWhyNoTrial(getState())) return;
  const [rows, { committed }] = [selectTrials(refreshKept()), getState().impact];
  const [trial, last] = [trialOf(committed), rows.at(-1)];
  if (last && isSameImpact(last, trial)) notify({ words: ({ text }) => text.impact.trials.repeated });
  else if (rows.length >= MOST_TRIALS)
    notify({ isProblem: true, words: ({ text }) => text.impact.trials.full(MOST_TRIALS) });
  else keep(TRIALS, '', (present = []) => [...present, trial]);
}

/** With no place, all of them. */
export function deleteTrials(place?: number): void {
  const rows = selectTrials(refreshKept());
  const gone = place === undefined ? rows : rows.slice(place, place + 1);
  keep(TRIALS, '', (present = []) => present.toSpliced(place ?? 0, gone.length));
  notify({
    words: ({ text }) => text.impact.trials.removed,
    undo: () => keep(TRIALS, '', (present = []) => present.toSpliced(place ?? 0, 0, ...gone)),
  });
}

export const plotTrials = (axes: Partial<State['trials']>): void => update('trials', axes);

export const showColumn = (id: string, isShown: boolean): void =>
  update('trials', { chosen: { ...getState().trials.chosen, [id]: isShown } });
