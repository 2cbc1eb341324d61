// The Impact page's part of the selectors.
import { shownImpact, solveChain } from '../../../src/impact/chain.ts';
import { revealImpact, type RevealedImpact } from '../../../src/impact/revealed.ts';
import type { ImpactScene } from '../../../src/impact/scene.ts';
import { allowedImpactTime, hasContact, IMPACT_TIME } from '../../../src/impact/view.ts';
import { memoiseLast } from '../../../src/math/memoise.ts';
import { selectHiding } from '../base-selectors.ts';
import type { StageRules } from '../stage-rules.ts';
import type { State } from '../state.ts';
const selectImpactScene = ({ impact }: State): ImpactScene => impact.draft ?? impact.committed;

const [revealLive, revealSettled] = [memoiseLast(revealImpact), memoiseLast(revealImpact)];

/** All that a view may know of the impact on screen. */
export const selectImpact = (state: State): RevealedImpact =>
  revealLive(shownImpact(selectImpactScene(state)), selectHiding(state));

/** As it was before the gesture that is moving it. */
export const selectSettledImpact = (state: State): RevealedImpact =>
  state.editing.isMoving
    ? revealSettled(shownImpact(state.impact.committed), selectHiding(state))
    : selectImpact(state);

/** For the board alone, which counts the lines that each level has. */
export const impactRevealedAt = (state: State, level: number): RevealedImpact =>
  revealImpact(shownImpact(selectImpactScene(state)), { ...selectHiding(state), level });

export const IMPACT_RULES: StageRules<State['impact']> = {
  timeline(state) {
    const impact = selectImpact(state);
    const t0 = hasContact(impact) ? IMPACT_TIME : undefined;
    return { end: 1, t0, canPlay: t0 !== undefined, stopsAtImpact: !impact.showsUnknowns };
  },
  time: (state) => allowedImpactTime(selectImpact(state), state.clock.time),
  opened: { slid: 'e', asksSlant: false },
};

/** Every impact of the story, for paper. */
export const selectEveryImpact = (state: State): RevealedImpact[] =>
  solveChain(selectImpactScene(state)).map((impact) => revealImpact(impact, selectHiding(state)));
