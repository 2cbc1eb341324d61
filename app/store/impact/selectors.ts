// The Impact page's part of the selectors.
import { REVEAL } from '../../../src/explore/revealed.ts';
import { shownImpact } from '../../../src/impact/chain.ts';
import { revealImpact, withoutRestitution, type RevealedImpact } from '../../../src/impact/revealed.ts';
import type { ImpactScene } from '../../../src/impact/scene.ts';
import type { ImpactView } from '../../../src/impact/view.ts';
import { memoiseLast } from '../../../src/math/memoise.ts';
import { lessonPlaceOf } from '../../../src/route.ts';
import { stageOf, stepAt } from '../../../src/teaching/lessons/index.ts';
import type { State } from '../state.ts';

export const selectIsOnImpact = (state: State): boolean => stageOf(state.navigation.route) === 'impact';
export const selectImpactScene = ({ impact }: State): ImpactScene => impact.draft ?? impact.committed;

/** A lesson is presented by its steps, not on a board. */
const levelOf = ({ prediction, presentation, navigation }: State) =>
  prediction.reveal ??
  (presentation.isOn && navigation.route.page === 'impact' ? presentation.level : REVEAL.where);

function impactRevealer() {
  const [revealOnce, withholdOnce] = [memoiseLast(revealImpact), memoiseLast(withoutRestitution)];
  return (scene: ImpactScene, state: State): RevealedImpact => {
    const impact = revealOnce(shownImpact(scene), levelOf(state), state.prediction.reveal !== null);
    const step = stepAt(lessonPlaceOf(state.navigation.route));
    return step?.experiment || step?.working === 'never' ? withholdOnce(impact) : impact;
  };
}

const [revealLive, revealSettled] = [impactRevealer(), impactRevealer()];

/** All that a view may know of the impact on screen. */
export const selectImpact = (state: State): RevealedImpact => revealLive(selectImpactScene(state), state);

/** As it was before the gesture that is moving it. */
export const selectSettledImpact = (state: State): RevealedImpact =>
  state.scene.isMoving ? revealSettled(state.impact.committed, state) : selectImpact(state);

export const selectImpactView = (state: State): ImpactView => ({
  scene: selectImpactScene(state),
  display: state.impact.display,
  time: state.clock.time,
  reveal: state.prediction.reveal,
});
