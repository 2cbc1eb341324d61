// A value typed into a box that the givens already determine waits until the user has freed another.
import { NOTHING_HIDDEN } from '../working/hiding.ts';
import { shownImpact } from './chain.ts';
import { studyImpact } from './findings.ts';
import { hasSolution, revealImpact } from './revealed.ts';
import {
  blanked,
  givenDimension,
  groupOf,
  GROUPS,
  isUsed,
  isVelocity,
  keysOf,
  quantityOfKey,
  withGivens,
  type GivenKey,
  type GivensEdit,
  type Group,
  type ImpactScene,
} from './scene.ts';

/** What was typed into one box, which may fill its neighbour too. */
export interface WaitingEntry {
  readonly key: GivenKey;
  readonly edit: GivensEdit;
}

export function isSurplus(scene: ImpactScene, key: GivenKey): boolean {
  const impact = revealImpact(shownImpact(scene), NOTHING_HIDDEN);
  const [{ setup, calledU, problem, readings }, id, group] = [impact, quantityOfKey(key), groupOf(key)];
  if (!id || setup.givens[key] || !hasSolution(impact)) return false;
  // The other component of a given velocity is a given too: 0.
  if (isVelocity(group) && group !== calledU && problem[group].vector) return false;
  // A first speed or impulse only says what u is.
  if (calledU && ['speed', 'momentum'].includes(givenDimension(key))) return false;
  return readings[id] !== undefined;
}

/** Takes in every entry that there is room for, and returns those that must still wait. */
export function admit(
  scene: ImpactScene,
  entries: readonly WaitingEntry[],
): { scene: ImpactScene; waiting: WaitingEntry[] } {
  const waiting: WaitingEntry[] = [];
  for (const entry of entries) {
    if (isSurplus(scene, entry.key)) waiting.push(entry);
    else scene = withGivens(scene, entry.edit);
  }
  return { scene, waiting };
}

/** The givens that could be left blank, and found instead, to make room for an entry. */
export function freeable(scene: ImpactScene, { edit }: WaitingEntry): Group[] {
  const { setup, carried, status } = revealImpact(shownImpact(scene), NOTHING_HIDDEN);
  return GROUPS.filter((group) => {
    const keys = keysOf(group);
    const isTyped =
      keys.some((key) => setup.givens[key]) && !keys.some((key) => key in edit) && !carried.includes(group);
    if (!isTyped || !isUsed(setup, group) || group === 'lasts') return false;
    const freed = withGivens(scene, blanked(group));
    const { kind } = studyImpact(shownImpact(withGivens(freed, edit))).status;
    return kind === 'solved' || (kind !== 'conflict' && kind === status.kind);
  });
}
