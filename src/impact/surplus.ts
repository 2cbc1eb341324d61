// A value typed into a box that the givens already determine waits until the user has freed another.
import { shownImpact } from './chain.ts';
import { measureImpact, readingOfKey } from './readings.ts';
import {
  blanked,
  GROUPS,
  isUsed,
  keysOf,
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
  const impact = shownImpact(scene);
  const { setup, solution, calledU, problem } = impact;
  const name = readingOfKey(key);
  if (!name || !solution || setup.givens[key] || ['apart', 'conflict'].includes(solution.status.kind))
    return false;
  // The other component of a given velocity is a given too: 0.
  const [velocity] = /^[uv][12]/.exec(name) ?? [];
  if (velocity && velocity !== calledU && problem[velocity as 'u1'].vector) return false;
  // A first speed or impulse only says what u is.
  if (calledU && (key === 'impulse' || /\.(x|y|speed)$/.test(name))) return false;
  return measureImpact(impact, solution.quantities)[name] !== undefined;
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
  const { setup, carried } = shownImpact(scene);
  return GROUPS.filter((group) => {
    const keys = keysOf(group);
    const isTyped =
      keys.some((key) => setup.givens[key]) && !keys.some((key) => key in edit || key in carried);
    if (!isTyped || !isUsed(setup, group) || group === 'lasts') return false;
    const freed = withGivens(scene, blanked(group));
    const kind = shownImpact(withGivens(freed, edit)).solution?.status.kind;
    return kind === 'solved' || (kind !== 'conflict' && kind === shownImpact(scene).solution?.status.kind);
  });
}
