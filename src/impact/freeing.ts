import { NOTHING_HIDDEN } from '../working/hiding.ts';
import { shownImpact } from './chain.ts';
import { revealImpact } from './revealed.ts';
import {
  blanked,
  GROUPS,
  isUsed,
  keysOf,
  shownSetup,
  withGivens,
  type Group,
  type ImpactScene,
} from './scene.ts';

/** The givens on screen that could each be left blank, and found instead, to end a conflict. */
export function listFreeable(scene: ImpactScene): Group[] {
  const statusOf = (some: ImpactScene) => revealImpact(shownImpact(some), NOTHING_HIDDEN).status.kind;
  if (statusOf(scene) !== 'conflict') return [];
  const setup = shownSetup(scene);
  return GROUPS.filter(
    (group) =>
      isUsed(setup, group) &&
      keysOf(group).some((key) => setup.givens[key]) &&
      statusOf(withGivens(scene, blanked(group))) === 'solved',
  );
}
