// Relative velocity, closest approach and the time in range, with the slips that pupils usually make.
import { ExactVec } from '../../math/exact-vector.ts';
import { distanceAt } from '../../physics/sweep/quadratic.ts';
import { straightPositionsAt } from '../../physics/sweep/solve-exactly.ts';
import { BOTH } from '../../physics/types.ts';
import { norm } from '../../working/expression.ts';
import { REVEAL } from '../../working/hiding.ts';
import type { Slips } from '../../working/question.ts';
import { statedRow } from '../../working/worked-line.ts';
import { hasAngles, headingIn } from '../directions.ts';
import { pastLimit } from '../past-limit.ts';
import { lacksRange } from '../position.ts';
import { CLOSEST_SIGHT } from '../steps/closest.ts';
import { givenQuantities, ofSphere } from '../steps/symbols.ts';
import { headingRow } from '../steps/velocity.ts';
import { rangeRow, TIME_IN_RANGE } from './range.ts';
import { noteCaveats, showsBounce, type ExploreRow, type Solved } from './row.ts';

const nearestTime = (d: ExactVec, w: ExactVec) => d.dot(w).over(w.dot(w)).negated();

/** Beside an impact or a course it is a further result. */
const CLOSEST = {
  reveal: REVEAL.when,
  list: ({ impact, scene }: Solved) => (impact || scene.helm ? 'further' : 'when'),
};
const FURTHER = { reveal: REVEAL.when, list: 'further' };

/** A book may well ask for it, unless it asks for something else. With no range it is all that there is to find. */
function relativeList({ scene, within, spheres }: Solved): string {
  const isLikely = scene.isBookProblem && !within && spheres.every(({ velocity }) => !velocity.isZero);
  return !scene.helm && (isLikely || lacksRange(scene.values)) ? 'when' : 'further';
}
const RELATIVE = { reveal: REVEAL.when, list: relativeList, isScaleFree: true };

export const NEARNESS_ROWS: readonly ExploreRow[] = [
  {
    id: 'w',
    dimension: 'speed',
    ...RELATIVE,
    list: (solved) => (hasAngles(solved.scene.values) ? 'further' : relativeList(solved)),
    symbol: { letter: 'w', highlight: 'w' },
    of: ({ w, spheres: [first, second] }) => ({
      value: w,
      slips: () => [
        ['wReversed', w.times(-1)],
        ['velocitiesAdded', first.velocity.plus(second.velocity)],
      ],
    }),
  },
  {
    id: 'w.speed',
    dimension: 'speed',
    ...RELATIVE,
    symbol: { letter: 'w' },
    of(solved) {
      const {
        w,
        a,
        scene,
        spheres: [first, second],
      } = solved;
      const speed = {
        op: 'quantity',
        symbol: norm(givenQuantities(solved).w),
        value: w.length(),
        full: false,
      } as const;
      return {
        value: speed.value,
        slips: () => [
          ['noRoot', a],
          ['speedsSubtracted', first.velocity.length().minus(second.velocity.length()).abs()],
          ['velocitiesAdded', first.velocity.plus(second.velocity).length()],
        ],
        reword: () => ({ row: statedRow(speed, { closedForm: scene.isBookProblem }) }),
      };
    },
  },
  {
    id: 'w.angle',
    dimension: 'angle',
    form: 'direction',
    ...RELATIVE,
    symbol: { letter: 'θ' },
    of({ w, scene: { values } }) {
      const value = values.dims === 2 && !w.isZero && headingIn(w, values);
      return (
        value && {
          value,
          slips: () => [
            ['wReversed', headingIn(w.times(-1), values)],
            ['otherAxis', headingIn(w, { ...values, angles: values.angles === 'axis' ? 'bearing' : 'axis' })],
          ],
          reword: () => ({ row: headingRow(value, values), unit: '' }),
        }
      );
    },
  },
  {
    id: 'unlimited.t',
    dimension: 'time',
    ...CLOSEST,
    rank: 4,
    symbol: { letter: 't', sub: 's', highlight: 'closest' },
    of(solved) {
      const { closest } = pastLimit(solved);
      return (
        closest && {
          shown: closest.t,
          precision: { apartFrom: [solved.span] },
          reword: (locale) => ({
            label: locale.text.quantities['closest.t'].result,
            ...noteCaveats(locale, showsBounce(solved), true),
          }),
        }
      );
    },
  },
  {
    id: 'unlimited.distance',
    dimension: 'length',
    ...CLOSEST,
    rank: 4,
    symbol: { letter: 'D', sub: 's', highlight: 'closest' },
    of(solved) {
      const { closest } = pastLimit(solved);
      return (
        closest && {
          shown: closest.distance,
          precision: { apartFrom: [solved.R] },
          reword: (locale) => ({
            label: locale.text.quantities['closest.distance'].result,
            ...noteCaveats(locale, showsBounce(solved)),
          }),
        }
      );
    },
  },
  {
    id: 'closest.t',
    dimension: 'time',
    ...CLOSEST,
    rank: 5,
    symbol: { letter: 't', sub: 'min', highlight: 'closest' },
    of(solved) {
      const {
        a,
        d,
        w,
        closest,
        spheres: [{ velocity }],
      } = solved;
      return {
        // With a gap that never changes, every time would be right.
        value: a.sign === 0 ? undefined : closest().t,
        shown: closest().t,
        slips() {
          const vertex = nearestTime(d, w);
          const alone: Slips = velocity.isZero ? [] : [['notRelative', nearestTime(d, velocity)]];
          return [
            ['outsideTime', vertex],
            ['signOfT', vertex.negated()],
            ['notSquaredBelow', vertex.times(w.length())],
            ...alone,
          ];
        },
        reword: (locale) => ({
          ...noteCaveats(locale, showsBounce(solved)),
          ...(pastLimit(solved).closest && { label: locale.text.results.atLimit }),
        }),
      };
    },
  },
  {
    id: 'closest.distance',
    dimension: 'length',
    ...CLOSEST,
    rank: 5,
    symbol: { letter: 'D', sub: 'min', highlight: 'closest' },
    of(solved) {
      const [{ a, d, w, R }, { distance }] = [solved, solved.closest()];
      return {
        value: a.sign === 0 ? undefined : distance,
        shown: distance,
        precision: { apartFrom: [R] },
        slips: () => [
          ['noRoot', distance.squared()],
          ['outsideTime', distanceAt(solved, nearestTime(d, w))],
          ['startingDistance', d.length()],
          ['betweenCentres', distance.minus(R)],
        ],
        reword: (locale) => ({
          ...noteCaveats(locale, showsBounce(solved)),
          ...(pastLimit(solved).closest && { label: locale.text.results.distanceThen }),
        }),
      };
    },
  },
  {
    id: 'closest.angle',
    dimension: 'angle',
    form: 'direction',
    ...FURTHER,
    rank: 6,
    symbol: CLOSEST_SIGHT,
    of(solved) {
      const { values } = solved.scene;
      const [first, second] = straightPositionsAt(solved, solved.closest().t);
      const gap = second.minus(first);
      const value =
        values.dims === 2 && solved.a.sign !== 0 && !solved.impact && !gap.isZero && headingIn(gap, values);
      return (
        value && {
          value,
          slips: () => [
            [
              'otherAxis',
              headingIn(gap, { ...values, angles: values.angles === 'axis' ? 'bearing' : 'axis' }),
            ],
          ],
          reword: () => ({ row: headingRow(value, values, CLOSEST_SIGHT), unit: '' }),
        }
      );
    },
  },
  ...BOTH.map((index): ExploreRow => ({
    id: `closest.p${index + 1}`,
    dimension: 'length',
    ...FURTHER,
    rank: 6,
    symbol: { ...ofSphere('Q', index), highlight: 'closest' },
    of: (solved) =>
      !solved.impact && {
        shown: straightPositionsAt(solved, solved.closest().t)[index],
        reword: ({ text }) => ({ label: text.results.closestPlace(index + 1) }),
      },
  })),
  rangeRow('from'),
  rangeRow('to'),
  TIME_IN_RANGE,
];
