// Relative velocity, closest approach and the time in range, with the slips that pupils usually make.
import type { ExactVec } from '../../math/exact-vector.ts';
import { distanceAt } from '../../physics/sweep/quadratic.ts';
import type { Slips } from '../../working/question.ts';
import { headingIn } from '../velocity.ts';
import { numberAsked, type Asker } from './asker.ts';

const nearestTime = (d: ExactVec, w: ExactVec) => d.dot(w).over(w.dot(w)).negated();

export const CLOSEST_QUESTIONS: Record<string, Asker> = {
  w: ({ w, spheres: [first, second] }) =>
    numberAsked('speed', w, [
      ['wReversed', w.times(-1)],
      ['velocitiesAdded', first.velocity.plus(second.velocity)],
    ]),
  'w.speed': ({ w, a, spheres: [first, second] }) =>
    numberAsked('speed', w.length(), [
      ['noRoot', a],
      ['speedsSubtracted', first.velocity.length().minus(second.velocity.length()).abs()],
      ['velocitiesAdded', first.velocity.plus(second.velocity).length()],
    ]),
  'w.angle': ({ w, scene: { values } }) =>
    values.dims === 2 &&
    !w.isZero &&
    numberAsked(
      'angle',
      headingIn(w, values),
      [
        ['wReversed', headingIn(w.times(-1), values)],
        ['otherAxis', headingIn(w, { ...values, angles: values.angles === 'axis' ? 'bearing' : 'axis' })],
      ],
      'direction',
    ),
  // With a gap that never changes, every time would be right.
  'closest.t'({ a, d, w, closest, spheres: [{ velocity }] }) {
    if (a.sign === 0) return null;
    const vertex = nearestTime(d, w);
    const alone: Slips = velocity.isZero ? [] : [['notRelative', nearestTime(d, velocity)]];
    return numberAsked('time', closest().t, [
      ['outsideTime', vertex],
      ['signOfT', vertex.negated()],
      ['notSquaredBelow', vertex.times(w.length())],
      ...alone,
    ]);
  },
  'closest.distance'(solution) {
    const { a, d, w, R, closest } = solution;
    if (a.sign === 0) return null;
    const { distance } = closest();
    return numberAsked('length', distance, [
      ['noRoot', distance.squared()],
      ['outsideTime', distanceAt(solution, nearestTime(d, w))],
      ['startingDistance', d.length()],
      ['betweenCentres', distance.minus(R)],
    ]);
  },
  'within.from': ({ within }) =>
    within?.times &&
    numberAsked('time', within.times.from, within.times.to ? [['otherEnd', within.times.to]] : []),
  'within.to': ({ within }) =>
    within?.times?.to &&
    numberAsked('time', within.times.to, [
      ['otherEnd', within.times.from],
      ['lengthOfTime', within.times.to.minus(within.times.from)],
    ]),
};
