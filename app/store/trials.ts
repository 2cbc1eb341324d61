// The table of trials. It belongs to the browser, not to a scene, so that it outlives links and reloads.
import { isSameImpact } from '../../src/formats/impact-keys.ts';
import { MOST_TRIALS, readTrials, writeTrials } from '../../src/formats/impact-trials.ts';
import { cutAfter, type ImpactScene } from '../../src/scene/impact/scene.ts';
import { commitGivens } from './impact.ts';
import { notify } from './layout.ts';
import type { State } from './state.ts';
import { recall, remember } from './storage.ts';
import { getState, update } from './store.ts';

export const TRIALS_KEY = 'trials';

/** The stored text that the table in the store was read from, or written as. */
let stored: string | null = null;

/** Storage comes first, since another tab may have written to it. */
export function loadTrials(): readonly ImpactScene[] {
  const text = recall('localStorage', TRIALS_KEY);
  if (text !== stored && !getState().trials.isUnsaved) {
    const rows = readTrials(text);
    stored = text;
    update('trials', rows ? { rows } : { isUnsaved: true });
  }
  return getState().trials.rows;
}

function save(rows: readonly ImpactScene[]): void {
  const text = writeTrials(rows);
  const before = recall('localStorage', TRIALS_KEY);
  // Trials that this version cannot read, or that another tab has added unseen, are never written over.
  const mayWrite = !getState().trials.isUnsaved || (before === stored && readTrials(before) !== null);
  const isSaved = mayWrite && remember('localStorage', TRIALS_KEY, text);
  if (isSaved) stored = text;
  update('trials', { rows, isUnsaved: !isSaved });
}

export function recordTrial(): void {
  commitGivens();
  const [rows, { committed }] = [loadTrials(), getState().impact];
  const [trial, last] = [cutAfter(committed, committed.shown), rows.at(-1)];
  if (last && isSameImpact(last, trial)) notify({ words: ({ text }) => text.impact.trials.repeated });
  else if (rows.length >= MOST_TRIALS)
    notify({ isProblem: true, words: ({ text }) => text.impact.trials.full(MOST_TRIALS) });
  else save([...rows, trial]);
}

/** With no place, all of them. */
export function deleteTrials(place?: number): void {
  const rows = loadTrials();
  const gone = place === undefined ? rows : rows.slice(place, place + 1);
  save(rows.filter((row) => !gone.includes(row)));
  notify({
    words: ({ text }) => text.impact.trials.removed,
    undo() {
      save(loadTrials().toSpliced(place ?? 0, 0, ...gone));
      update('layout', { notice: null });
    },
  });
}

export const plotTrials = (axes: Partial<Pick<State['trials'], 'x' | 'y'>>): void => update('trials', axes);
