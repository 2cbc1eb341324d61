// The bounce, with the slips that pupils usually make.
import { speedUnitOf } from '../../language/units.ts';
import type { Exact } from '../../math/exact.ts';
import { totalsOf } from '../../physics/conservation.ts';
import { impulseOf, type ExactImpact } from '../../physics/sweep/solve-exactly.ts';
import type { SphereIndex } from '../../physics/types.ts';
import type { SceneSolution } from '../solution.ts';
import { numberAsked, type Asker } from './asker.ts';

const ofBounce =
  (ask: (solution: SceneSolution, impact: ExactImpact) => ReturnType<Asker>): Asker =>
  (solution) =>
    solution.impact && !solution.scene.hasPoints && ask(solution, solution.impact);

const velocityAfter = (index: SphereIndex) =>
  ofBounce(({ spheres, model }, { velocities }) => {
    const [{ velocity, mass }, after] = [spheres[index], velocities[index]];
    const change = after.minus(velocity);
    if (model === 'impulse')
      return numberAsked('speed', after, [
        ['pushSign', velocity.minus(change)],
        ['noMass', velocity.plus(change.times(mass))],
      ]);
    return (
      !velocity.isZero &&
      numberAsked('speed', after, [
        ['mirrorTwice', velocity.plus(change.over(2))],
        ['mirrorSign', velocity.minus(change)],
        ['reversed', velocity.times(-1)],
      ])
    );
  });

export const BOUNCE_QUESTIONS: Record<string, Asker> = {
  normal: ofBounce(({ R }, { normal }) =>
    numberAsked('number', normal, [
      ['normalReversed', normal.times(-1)],
      ['normalLength', normal.times(R)],
    ]),
  ),
  impulse: ofBounce((solution, { normal }) => {
    const { model, restitution, scene } = solution;
    if (model !== 'impulse') return null;
    const j = impulseOf(solution, normal, restitution).times(speedUnitOf(scene.values));
    return numberAsked('momentum', j, [
      ['impulseSign', j.negated()],
      ['onePlusE', j.over(restitution.plus(1))],
    ]);
  }),
  after1: velocityAfter(0),
  after2: velocityAfter(1),
  final1: ofBounce(({ duration, final }, { positions, velocities, t0 }) => {
    const travelled = (time: Exact) => positions[0].plus(velocities[0].times(time));
    return (
      duration &&
      numberAsked('length', final[0], [
        ['remainingTime', travelled(duration)],
        ['remainingTime', travelled(t0)],
      ])
    );
  }),
  lost: ofBounce((solution, { velocities }) => {
    if (solution.model !== 'impulse') return null;
    const unit = speedUnitOf(solution.scene.values);
    const left = totalsOf(solution, velocities, unit).energy;
    const lost = totalsOf(solution, undefined, unit).energy.minus(left);
    return numberAsked('energy', lost, [
      ['energyLeft', left],
      ['half', lost.times(2)],
      ['lossSign', lost.negated()],
    ]);
  }),
};
