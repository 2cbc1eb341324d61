// The answers alone, which each tab shows before its working.
import type { Locale } from '../language/locale.ts';
import { unitsOf } from '../language/units.ts';
import { Exact } from '../math/exact.ts';
import { totalsOf } from '../physics/conservation.ts';
import { closestApproach, distanceAt } from '../physics/sweep/quadratic.ts';
import { impulseOf } from '../physics/sweep/solve-exactly.ts';
import { BOTH } from '../physics/types.ts';
import type { Revealed } from '../scene/revealed.ts';
import { quantity } from './expression.ts';
import {
  contactQuantities,
  givenQuantities,
  ofSphere,
  reboundQuantities,
  rootPrecision,
} from './quantities.ts';
import type { Row } from './tokens.ts';
import { workedLine } from './worked-line.ts';

export interface Result {
  readonly label: string;
  readonly row: Row;
  readonly unit: string;
}

const resultOf = (label: string, unit: string, ...line: Parameters<typeof workedLine>): Result => ({
  label,
  unit,
  row: workedLine(...line).row,
});

const PLAIN = { closedForm: false };

export function whenResults({ scene, when }: Revealed, locale: Locale): Result[] {
  if (!when) return [];
  const { results } = locale.text;
  const units = unitsOf(scene.coords, locale);
  if (when.contact) {
    const { t0, P } = contactQuantities(when.contact);
    return [
      resultOf(results.impactTime, units.time, t0, undefined, { ...PLAIN, ...rootPrecision(when) }),
      resultOf(results.impactPlace, units.length, P[0]),
    ];
  }
  const vertex = closestApproach(when)?.t ?? Exact.of(0);
  const t = vertex.sign < 0 ? Exact.of(0) : vertex.compare(1) > 0 ? Exact.of(1) : vertex;
  return [
    resultOf(results.closestTime, units.time, quantity({ letter: 't' }, t), undefined, PLAIN),
    resultOf(
      results.closestDistance,
      units.length,
      quantity({ letter: 'D' }, distanceAt(when, t)),
      undefined,
      {
        ...PLAIN,
        apartFrom: [when.R],
      },
    ),
  ];
}

export function bounceResults({ scene, where }: Revealed, locale: Locale): Result[] {
  if (!where?.impact) return [];
  const { results } = locale.text;
  const units = unitsOf(scene.coords, locale);
  const after = reboundQuantities(where.impact);
  const velocities = BOTH.map((index) => resultOf(results.rebound(index + 1), units.speed, after[index]));
  if (scene.model === 'mirror') {
    const end = quantity({ ...ofSphere('F', 0), highlight: 'final' }, where.final[0]);
    return [...velocities, resultOf(results.end, units.length, end)];
  }
  const j = quantity(
    { letter: 'j', highlight: 'impulse' },
    impulseOf(where, where.impact.normal, scene.restitution),
  );
  const lost = totalsOf(where).energy.minus(totalsOf(where, where.impact.velocities).energy);
  return [
    ...velocities,
    resultOf(results.impulse, units.momentum, j, undefined, PLAIN),
    resultOf(
      results.lost,
      units.energy,
      quantity({ letter: 'E', sub: results.lostIndex }, lost),
      undefined,
      PLAIN,
    ),
  ];
}

/** The givens of each sphere as formulas, for a board or a page that has no fields. */
export function givenRows({ givens }: Revealed, withMasses: boolean): Row[][] {
  const { C, v, r, m } = givenQuantities(givens);
  return BOTH.map((index) =>
    [C, v, r, ...(withMasses ? [m] : [])].map((pair) => workedLine(pair[index]).row),
  );
}
