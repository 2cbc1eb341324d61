// What the Impact page asks of the working.
import type { Locale } from '../../language/locale.ts';
import { hasQuantity, type QuantityId } from '../../physics/impact/measures.ts';
import type { StoryAsk } from '../../physics/impact/story.ts';
import type { Step } from '../../working/tokens.ts';
import { solveChain, type PosedImpact, type SolvedImpact } from '../chain.ts';
import { askFor, findBlanks, studyImpact } from '../findings.ts';
import { IMPACT_QUANTITIES } from '../quantities.ts';
import { isByMomentum } from '../readings.ts';
import { hasSolution, type RevealedImpact } from '../revealed.ts';
import { fateSentences } from '../verdict.ts';
import { writeWorking } from './working.ts';

/** A question of bursts, heights or angles alone is not about the impulse, unless it times the contact. */
function showsImpulse(impact: PosedImpact): boolean {
  const { given, bursts, legs, sticks } = impact.scenario;
  return !!given.lasts || !!given.force || !(bursts || legs.length > 0 || (!sticks && isByMomentum(impact)));
}

/** With nothing chosen, the working also finds what the results of the impact on screen show. */
function usualAsks(whole: SolvedImpact): StoryAsk[] {
  const [{ scenario, index }, { asks }] = [whole, studyImpact(whole)];
  const velocities = new Set(findBlanks(whole).flatMap((id) => IMPACT_QUANTITIES[id].velocity ?? []));
  const parts = [...velocities].flatMap((name) =>
    (['x', 'y', 'speed', 'angle'] as const)
      .slice(!scenario.isOblique ? 4 : isByMomentum(whole) && whole.setup.isPolar ? 2 : 0)
      .flatMap((part) => (scenario.given[name][part] ? [] : [`${name}.${part}` as const])),
  );
  const last = (['impulse', 'force', 'travel'] as const).filter(
    (id) => !scenario.given[id] && (id === 'travel' || showsImpulse(whole)),
  );
  const energy = scenario.bursts
    ? scenario.given.released
      ? []
      : (['released'] as const)
    : (['energy.lost'] as const);
  // In letters, a speed or an angle is a long formula that nobody asked for.
  const isPlain = (id: QuantityId) =>
    studyImpact(whole).found(id).value ??
    [...velocities].some((name) => id === `${name}.x` || id === `${name}.y`);
  const more = [...parts.filter(isPlain), ...last, 'time', ...energy] as const;
  return [...asks, ...more.filter((id) => hasQuantity(scenario, id)).map((id) => askFor(id, index))];
}

export function impactSteps(impact: RevealedImpact, locale: Locale): Step[] {
  const { working, scene, status, index, problem } = impact;
  if (!working || status.kind === 'apart' || status.kind === 'unposed' || status.kind === 'beyond') return [];
  const { impact: whole, hiding } = working;
  if (scene.find.length > 0) {
    const solved = whole.obstruction
      ? { solutions: [], deadEnds: [], obstruction: whole.obstruction }
      : whole.solved;
    return writeWorking({ ...whole, solved }, { asks: scene.find }, hiding, locale);
  }
  const fates =
    problem.isOblique || problem.bursts || impact.scenario.legs.length > 0
      ? ''
      : fateSentences({ ...impact, fates: studyImpact(whole).fates }, locale);
  return writeWorking(whole, { asks: usualAsks(whole), reunions: [index], fates }, hiding, locale);
}

/** For paper: with nothing chosen, the working of every impact that has a solution. */
export function storySteps(impact: RevealedImpact, locale: Locale): Step[] {
  const { working, scene } = impact;
  const all = solveChain(scene).filter(({ solved }) => solved.solutions.length > 0);
  const last = all.at(-1);
  if (!working || !last || scene.find.length > 0 || last.index === 0 || !hasSolution(impact))
    return impactSteps(impact, locale);
  return writeWorking(last, { asks: all.flatMap(usualAsks), reunions: [last.index] }, working.hiding, locale);
}
