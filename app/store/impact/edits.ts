// Editing the Impact page's scene.
import { shownImpact } from '../../../src/impact/chain.ts';
import {
  completed,
  madeDirect,
  madeOblique,
  withNextImpact,
  withPolar,
  withUnits,
} from '../../../src/impact/edits.ts';
import {
  blanked,
  cutAfter,
  groupOf,
  partOf,
  withGivens,
  withSetup,
  type GivenKey,
  type GivensEdit,
  type Group,
  type ImpactScene,
  type Setup,
} from '../../../src/impact/scene.ts';
import { isSurplus, type WaitingEntry } from '../../../src/impact/surplus.ts';
import { goTo } from '../clock.ts';
import { commit, commitScene, previewScene } from '../editing.ts';
import { scenesSinceOpened } from '../history.ts';
import { replaceScene } from '../snapshot.ts';
import type { State } from '../state.ts';
import { getState, update } from '../store.ts';
import { selectImpact } from './selectors.ts';

const committed = () => getState().impact.committed;

/** An oblique impact stays so while its y parts pass through 0. */
const steady = (scene: ImpactScene) => withSetup(scene, { isOblique: shownImpact(scene).scenario.isOblique });

function settle(next: ImpactScene, waiting = getState().impact.waiting): void {
  update('impact', { waiting });
  commitScene(next);
}

/** For a drag, a slider or a held key. */
export const previewGivens = (edit: GivensEdit): void =>
  previewScene(withGivens(steady(committed()), edit), true);

/** Null blanks the box, and with one component goes the other, which would otherwise read as 0. */
function entryOf(key: GivenKey, edit: GivensEdit | null): WaitingEntry {
  const isComponent = partOf(key) === 'x' || partOf(key) === 'y';
  if (!edit) return { key, edit: isComponent ? blanked(groupOf(key)) : { [key]: null } };
  return { key, edit: completed(committed(), key, edit, selectImpact(getState()).showsUnknowns) };
}

/** While a value is being typed. One that the givens have no room for changes nothing yet. */
export function previewBox(key: GivenKey, edit: GivensEdit): void {
  if (!isSurplus(committed(), key))
    previewScene(withGivens(steady(committed()), entryOf(key, edit).edit), false);
}

export function enterBox(key: GivenKey, edit: GivensEdit | null): void {
  const [scene, entry] = [steady(committed()), entryOf(key, edit)];
  const all = getState().impact.waiting;
  const others = all.filter((other) => groupOf(other.key) !== groupOf(key));
  // A second box of a waiting velocity joins the first.
  const earlier = all.find((other) => !others.includes(other))?.edit;
  if (edit && isSurplus(scene, key))
    settle(scene, [...others, { key, edit: { ...entry.edit, ...earlier, ...edit } }]);
  else settle(withGivens(scene, entry.edit), others);
}

/** Takes the first waiting value in place of a given, or with none as well as them all. */
export function makeRoom(freed: Group | null): void {
  const [first, ...rest] = getState().impact.waiting;
  if (first) settle(withGivens(steady(committed()), { ...(freed && blanked(freed)), ...first.edit }), rest);
}

export const dropWaiting = (): void => update('impact', { waiting: getState().impact.waiting.slice(1) });

/** For a change after which the boxes are about something else, so that refused text goes from them. */
function replace(change: (scene: ImpactScene) => ImpactScene, keepsWaiting = false): void {
  commit();
  settle(change(committed()), keepsWaiting ? undefined : []);
  update('editing', { revision: getState().editing.revision + 1 });
}

export const changeSetup = (change: Partial<Setup>): void =>
  replace((scene) => withSetup(scene, change), true);
export function setOblique(isOblique: boolean): void {
  if (!isOblique) return replace(madeDirect);
  const trail = scenesSinceOpened<ImpactScene>();
  replace((scene) => madeOblique(scene, trail), true);
}
export const setPolar = (isPolar: boolean): void => replace((scene) => withPolar(steady(scene), isPolar));
export const setUnits = (units: ImpactScene['units']): void => replace((scene) => withUnits(scene, units));
export const setAngles = (angles: ImpactScene['angles']): void => replace((scene) => ({ ...scene, angles }));
export const clearGivens = (): void => replace((scene) => withSetup(steady(scene), { givens: {} }));
export const removeImpact = (): void => replace((scene) => cutAfter(scene, Math.max(0, scene.shown - 1)));

/** The class's guesses, and the board, were about the impact that is being left. */
function startOver(): void {
  const { reveal } = getState().prediction;
  goTo(0);
  update('prediction', { reveal: reveal === null ? null : 0, guess: {} });
  update('presentation', { lines: 0, level: 0 });
}

export function addImpact(carries: 0 | 1, obstacle: Setup['with']): void {
  replace((scene) => withNextImpact(scene, carries, obstacle));
  startOver();
}

export function showImpact(shown: number): void {
  commit();
  if (shown === committed().shown) return;
  replaceScene({ ...committed(), shown });
  startOver();
}

export const resizeDiagram = (size: State['impact']['size']): void => update('impact', { size });
