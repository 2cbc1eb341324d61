// What follows from the solved variables, under the names that the page gives its results.
import { ExactVec } from '../../math/exact-vector.ts';
import { Exact } from '../../math/exact.ts';
import { acrossOf, ownerOf, velocitiesOf } from './laws.ts';
import type { ImpactAxes, Problem, Unknowns, VelocityName } from './types.ts';

export type QuantityName =
  | 'm1'
  | 'm2'
  | 'e'
  | 'impulse'
  | 'force'
  | 'approach'
  | 'separation'
  | `energy.${'before' | 'after' | 'lost'}`
  | `${VelocityName}.${'x' | 'y'}`;
export type Quantities = Readonly<Partial<Record<QuantityName, Exact>>>;

export function velocityAmong(quantities: Quantities, name: VelocityName): ExactVec | undefined {
  const [x, y] = [quantities[`${name}.x`], quantities[`${name}.y`]];
  return x && y && new ExactVec(x, y);
}

/** One coordinate of n × axis + t × across. An unknown part does no harm where it has no share. */
function coordinate(parts: readonly (readonly [Exact | undefined, Exact])[]): Exact | undefined {
  return parts.reduce<Exact | undefined>(
    (sum, [part, share]) => (share.sign === 0 ? sum : part && sum?.plus(part.times(share))),
    Exact.of(0),
  );
}

/** ½ I × the speed of approach × (1 − e), which needs no velocity. */
function lossByImpulse(
  { isWall, sticks }: Problem,
  { m1, m2, e }: Unknowns,
  impulse?: Exact,
): Exact | undefined {
  const bounce = sticks ? Exact.of(0) : e;
  if (!impulse || !bounce || bounce.sign < 0 || !m1?.sign || !(isWall || m2?.sign)) return undefined;
  const yielding = Exact.of(1)
    .over(m1)
    .plus(m2 && !isWall ? Exact.of(1).over(m2) : 0);
  return impulse.squared().times(yielding).times(Exact.of(1).minus(bounce)).over(bounce.plus(1).times(2));
}

export function quantitiesOf(problem: Problem, { axis, line }: ImpactAxes, values: Unknowns): Quantities {
  const { m1, m2, e, I, K } = values;
  const { isWall, sticks, isOblique, lasts, speedUnit } = problem;
  const impulse = sticks && isOblique ? (problem.impulse ?? (I && K && new ExactVec(I, K).length())) : I;
  const found: Partial<Record<QuantityName, Exact>> = {
    m1,
    m2,
    e,
    impulse,
    force: lasts && impulse?.over(lasts),
  };
  const across = acrossOf(axis);
  for (const name of velocitiesOf(problem)) {
    const owner = ownerOf(problem, name);
    for (const part of ['x', 'y'] as const)
      found[`${name}.${part}`] = coordinate([
        [values[`${owner}n`], axis[part]],
        [values[`${owner}t`], across[part]],
      ]);
  }
  const closing = (when: 'u' | 'v') => {
    const [first, second] = [velocityAmong(found, `${when}1`), velocityAmong(found, `${when}2`)];
    return (isWall ? first : second && first?.minus(second))?.dot(line);
  };
  const energy = (when: 'u' | 'v') => {
    const [first, second] = (['1', '2'] as const).map((sphere) => {
      const velocity = velocityAmong(found, `${when}${sphere}`);
      return velocity?.isZero ? velocity.x : velocity && values[`m${sphere}`]?.times(velocity.dot(velocity));
    });
    return (isWall ? first : second && first?.plus(second))?.times(speedUnit.squared()).over(2);
  };
  const [before, after] = [energy('u'), energy('v')];
  return {
    ...found,
    approach: closing('u'),
    separation: closing('v')?.negated(),
    'energy.before': before,
    'energy.after': after,
    'energy.lost': before && after ? before.minus(after) : lossByImpulse(problem, values, impulse),
  };
}
