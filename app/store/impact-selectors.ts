// The Impact page's part of the selectors.
import { memoiseLast } from '../../src/math/memoise.ts';
import { shownImpact } from '../../src/scene/impact/chain.ts';
import { revealImpact, type RevealedImpact } from '../../src/scene/impact/revealed.ts';
import type { ImpactScene } from '../../src/scene/impact/scene.ts';
import type { ImpactView } from '../../src/scene/impact/view.ts';
import { REVEAL } from '../../src/scene/revealed.ts';
import { stageOf } from '../../src/teaching/lessons/index.ts';
import type { State } from './state.ts';

export const selectIsOnImpact = (state: State): boolean => stageOf(state.navigation.route) === 'impact';
export const selectImpactScene = ({ impact }: State): ImpactScene => impact.draft ?? impact.committed;

const levelOf = ({ prediction, presentation }: State) =>
  prediction.reveal ?? (presentation.isOn ? presentation.level : REVEAL.where);

const [revealLive, revealSettled] = [memoiseLast(revealImpact), memoiseLast(revealImpact)];

/** All that a view may know of the impact on screen. */
export const selectImpact = (state: State): RevealedImpact =>
  revealLive(shownImpact(selectImpactScene(state)), levelOf(state), state.prediction.reveal !== null);

/** As it was before the gesture that is moving it. */
export const selectSettledImpact = (state: State): RevealedImpact =>
  state.scene.isMoving
    ? revealSettled(shownImpact(state.impact.committed), levelOf(state), state.prediction.reveal !== null)
    : selectImpact(state);

export const selectImpactView = (state: State): ImpactView => ({
  scene: selectImpactScene(state),
  display: state.impact.display,
  time: state.clock.time,
  reveal: state.prediction.reveal,
});
