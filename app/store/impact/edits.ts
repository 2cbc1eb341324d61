// Editing the Impact page's scene. As on Explore, a gesture previews edits, then commits as one step of Undo.
import { shownImpact } from '../../../src/impact/chain.ts';
import {
  completed,
  madeDirect,
  madeOblique,
  withNextImpact,
  withPolar,
  withUnits,
} from '../../../src/impact/edits.ts';
import { isSameImpact } from '../../../src/impact/keys.ts';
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
import { admit, isSurplus, type Entry } from '../../../src/impact/surplus.ts';
import type { ImpactDisplay } from '../../../src/impact/view.ts';
import { goTo } from '../clock.ts';
import { editsSinceOpened, recordStep } from '../history.ts';
import type { State } from '../state.ts';
import { getState, update } from '../store.ts';
import { selectImpact } from './selectors.ts';

const committed = () => getState().impact.committed;

/** An oblique impact stays so while its y parts pass through 0. */
const steady = (scene: ImpactScene) => withSetup(scene, { isOblique: shownImpact(scene).problem.isOblique });

/** Values that were waiting for room are taken in as soon as there is some. */
function settle(next: ImpactScene, entries = getState().impact.waiting): void {
  const { scene, waiting } = admit(next, entries);
  const isSame = isSameImpact(scene, committed());
  if (!isSame) recordStep({ impact: committed() });
  update('impact', { committed: isSame ? committed() : scene, draft: null, waiting });
  update('scene', { isMoving: false });
}

/** For a drag, a slider or a held key. */
export function previewGivens(edit: GivensEdit): void {
  update('scene', { isMoving: true });
  update('impact', { draft: withGivens(steady(committed()), edit) });
}

export function cancelGivens(): void {
  update('impact', { draft: null });
  update('scene', { isMoving: false });
}

export function commitGivens(): void {
  const { draft } = getState().impact;
  if (draft) settle(draft);
}

/** Null blanks the box, and with one component goes the other, which would otherwise read as 0. */
function entryOf(key: GivenKey, edit: GivensEdit | null): Entry {
  const isComponent = partOf(key) === 'x' || partOf(key) === 'y';
  if (!edit) return { key, edit: isComponent ? blanked(groupOf(key)) : { [key]: null } };
  return { key, edit: completed(committed(), key, edit, selectImpact(getState()).showsUnknowns) };
}

/** While a value is being typed. One that the givens have no room for changes nothing yet. */
export function previewBox(key: GivenKey, edit: GivensEdit): void {
  if (!isSurplus(committed(), key))
    update('impact', { draft: withGivens(steady(committed()), entryOf(key, edit).edit) });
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
  commitGivens();
  settle(change(committed()), keepsWaiting ? undefined : []);
  update('scene', { revision: getState().scene.revision + 1 });
}

export const changeSetup = (change: Partial<Setup>): void =>
  replace((scene) => withSetup(scene, change), true);
export function setOblique(isOblique: boolean): void {
  if (!isOblique) return replace(madeDirect);
  const trail = editsSinceOpened().flatMap((step) => ('impact' in step ? step.impact : []));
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
  commitGivens();
  if (shown === committed().shown) return;
  update('impact', { committed: { ...committed(), shown }, waiting: [] });
  update('scene', { revision: getState().scene.revision + 1 });
  startOver();
}

export const resetImpact = (): void => replace(() => getState().impact.baseline);

export const setImpactDisplay = (change: Partial<ImpactDisplay>): void =>
  update('impact', { display: { ...getState().impact.display, ...change } });

export const resizeDiagram = (size: State['impact']['size']): void => update('impact', { size });
