// Editing the Impact page's scene.
import { shownImpact, withBodyName } from '../../../src/impact/chain.ts';
import {
  completed,
  madeDirect,
  madeOblique,
  withLeg,
  withNextImpact,
  withPolar,
  withUnits,
} from '../../../src/impact/edits.ts';
import {
  BLANK_SETUP,
  blanked,
  cutAfter,
  groupOf,
  keyOfPart,
  partOf,
  shownSetup,
  withAsk,
  withFact,
  withGivens,
  withSetup,
  type GivenKey,
  type GivensEdit,
  type ImpactFact,
  type ImpactScene,
  type Setup,
} from '../../../src/impact/scene.ts';
import type { LegId, Place, StoryAsk, VelocityName } from '../../../src/physics/impact/story.ts';
import { goTo } from '../clock.ts';
import { commit, commitScene, previewScene } from '../editing.ts';
import { scenesSinceOpened } from '../history.ts';
import { replaceScene } from '../snapshot.ts';
import { getState, update } from '../store.ts';
import { selectImpact } from './selectors.ts';

const committed = () => getState().impact.committed;

/** An oblique impact stays so while its y parts pass through 0. */
const steady = (scene: ImpactScene) => withSetup(scene, { isOblique: shownImpact(scene).scenario.isOblique });

/** For a drag, a slider or a held key. */
export const previewGivens = (edit: GivensEdit): void =>
  previewScene(withGivens(steady(committed()), edit), true);

/** Null blanks the box, and with one component goes the other, which would otherwise read as 0. */
export function previewBox(key: GivenKey, edit: GivensEdit | null): void {
  const isComponent = partOf(key) === 'x' || partOf(key) === 'y';
  const blank = isComponent ? blanked(groupOf(key)) : { [key]: null };
  const givens = edit ? completed(committed(), key, edit, selectImpact(getState()).showsUnknowns) : blank;
  // A leg stays when its length is blanked, which is then to be found.
  const { legs } = shownImpact(committed()).scenario;
  const kept = legs.length > 0 ? withSetup(committed(), { legs }) : committed();
  previewScene(withGivens(steady(kept), givens), false);
}

function change(edit: (scene: ImpactScene) => ImpactScene): void {
  commit();
  commitScene(edit(committed()));
}

/** For a change after which the boxes are about something else, so that refused text goes from them. */
function replace(edit: (scene: ImpactScene) => ImpactScene): void {
  change(edit);
  update('editing', { revision: getState().editing.revision + 1 });
}

export const changeSetup = (setup: Partial<Setup>): void => replace((scene) => withSetup(scene, setup));

export const changeGivens = (edit: GivensEdit, setup: Partial<Setup> = {}): void =>
  replace((scene) => withSetup(withGivens(steady(scene), edit), setup));

export function setShape(shape: 'direct' | 'components' | 'polar'): void {
  commit();
  const trail = scenesSinceOpened<ImpactScene>();
  replace((scene) => {
    if (shape === 'direct') return madeDirect(scene);
    const oblique = shownImpact(scene).scenario.isOblique ? steady(scene) : madeOblique(scene, trail);
    return shownSetup(oblique).isPolar === (shape === 'polar')
      ? oblique
      : withPolar(oblique, shape === 'polar');
  });
}

/** What stands in the angle's box stays, and is measured the other way. */
export function measureAngle(name: VelocityName, isSlant: boolean): void {
  commit();
  const [angle, slant] = [keyOfPart(name, 'angle'), keyOfPart(name, 'slant')];
  const [from, to] = isSlant ? [angle, slant] : [slant, angle];
  const given = shownSetup(committed()).givens[from];
  update('impact', { asksSlant: isSlant });
  if (given) changeGivens({ [from]: null, [to]: given });
}

export const slideGiven = (slid: GivenKey): void => update('impact', { slid });

export const renameBody = (number: number, name: string): void =>
  change((scene) => withBodyName(scene, number, name));

/** Null removes the one at that place; with no place, it is added. */
export const setFact = (fact: ImpactFact | null, place?: number): void =>
  change((scene) => withFact(scene, fact, place));
export const setAsk = (ask: StoryAsk | null, place?: number): void =>
  change((scene) => withAsk(scene, ask, place));

export const previewFact = (fact: ImpactFact, place: number): void =>
  previewScene(withFact(committed(), fact, place), false);
export const setLeg = (id: LegId, isUsed: boolean): void => replace((scene) => withLeg(scene, id, isUsed));

export const setUnits = (units: ImpactScene['units']): void => replace((scene) => withUnits(scene, units));
export const setAngles = (angles: ImpactScene['angles']): void => replace((scene) => ({ ...scene, angles }));
export const startQuestion = (): void =>
  replace((scene) => ({ ...scene, setups: [BLANK_SETUP], facts: [], find: [], shown: 0 }));
export const removeImpact = (): void => replace((scene) => cutAfter(scene, Math.max(0, scene.shown - 1)));

/** The class's guesses, and the board, were about the impact that is being left. */
function startOver(): void {
  const { reveal } = getState().prediction;
  goTo(0);
  update('prediction', { reveal: reveal === null ? null : 0, guess: {} });
  update('presentation', { lines: 0, level: 0 });
}

export function addImpact(carries: Place, obstacle: Setup['with'] | 'burst'): void {
  replace((scene) => withNextImpact(scene, carries, obstacle));
  startOver();
}

export function showImpact(shown: number): void {
  commit();
  if (shown === committed().shown) return;
  replaceScene({ ...committed(), shown });
  startOver();
}
