// The Impact page's part of the selectors.
import { memoiseLast } from '../../src/math/memoise.ts';
import { shownImpact } from '../../src/scene/impact/chain.ts';
import { revealImpact, withoutRestitution, type RevealedImpact } from '../../src/scene/impact/revealed.ts';
import type { ImpactScene } from '../../src/scene/impact/scene.ts';
import type { ImpactView } from '../../src/scene/impact/view.ts';
import { REVEAL } from '../../src/scene/revealed.ts';
import { lessonPlaceOf } from '../../src/scene/route.ts';
import { stageOf, stepAt } from '../../src/teaching/lessons/index.ts';
import type { State } from './state.ts';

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
