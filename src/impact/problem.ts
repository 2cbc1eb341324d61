// From the boxes of a setup to the problem that the solver takes.
import type { Given } from '../language/given.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { atan2, unitVectorAt } from '../math/trigonometry.ts';
import { unitOf } from '../math/units.ts';
import { acrossOf } from '../physics/impact/laws.ts';
import { VELOCITIES, type GivenVelocity, type Problem, type VelocityName } from '../physics/impact/types.ts';
import {
  GIVEN_KEYS,
  givenDimension,
  groupOf,
  isUsed,
  keyOfPart,
  type Givens,
  type ImpactScene,
  type Setup,
} from './scene.ts';

type Conventions = Pick<ImpactScene, 'units' | 'angles'>;

function directionAt(degrees: Exact, angles: ImpactScene['angles']): ExactVec {
  const { x, y } = unitVectorAt(degrees);
  return angles === 'bearing' ? new ExactVec(y, x) : new ExactVec(x, y);
}

/** From 0 up to 360. */
export function angleOfVector({ x, y }: ExactVec, angles: ImpactScene['angles']): Exact {
  const degrees = angles === 'bearing' ? atan2(x, y) : atan2(y, x);
  return degrees.sign < 0 ? degrees.plus(360) : degrees;
}

export const metresPerSecond = (units: ImpactScene['units']): Exact =>
  unitOf('speed', units)?.size ?? Exact.of(1);

const vectorOf = (x?: Given, y?: Given) =>
  (x ?? y) && new ExactVec(x?.value ?? Exact.of(0), y?.value ?? Exact.of(0));

function velocityOf(givens: Givens, name: VelocityName, angles: ImpactScene['angles']): GivenVelocity {
  const parts = vectorOf(givens[keyOfPart(name, 'x')], givens[keyOfPart(name, 'y')]);
  const [speed, angle] = [givens[keyOfPart(name, 'speed')]?.value, givens[keyOfPart(name, 'angle')]?.value];
  if (speed?.sign === 0) return { vector: new ExactVec(speed, speed) };
  if (!speed && !angle) return { vector: parts };
  // As on Explore, the components lend whichever of the speed and the angle is missing.
  const lent = parts?.isZero ? undefined : parts;
  const direction = angle ? directionAt(angle, angles) : lent?.over(lent.length());
  const size = speed ?? lent?.length();
  return size && direction ? { vector: direction.times(size) } : { speed, direction };
}

export interface Posed {
  readonly problem: Problem;
  /** Whether the masses are multiples of m, and the velocities of u. */
  readonly letters: { readonly m: boolean; readonly u: boolean };
  /** Which kind of given has a letter in some boxes and not in others. */
  readonly mixed: 'mass' | 'speed' | 'momentum' | undefined;
  /** Only angles are given, so this velocity's speed is called u. */
  readonly calledU: VelocityName | undefined;
}

export function pose(setup: Setup, { units, angles }: Conventions): Posed {
  const used = GIVEN_KEYS.filter((key) => setup.givens[key] && isUsed(setup, groupOf(key)));
  const givens: Givens = Object.fromEntries(used.map((key) => [key, setup.givens[key]]));
  const [masses = [], speeds = []] = (['mass', 'speed'] as const).map((dimension) =>
    used
      .filter((key) => givenDimension(key) === dimension)
      .flatMap((key) => (givens[key]?.value.sign ? givens[key] : [])),
  );
  const { impulse } = givens;
  const velocities = Object.fromEntries(
    VELOCITIES.map((name) => [name, velocityOf(givens, name, angles)]),
  ) as Record<VelocityName, GivenVelocity>;
  const calledU =
    speeds.length === 0 && !impulse ? VELOCITIES.find((name) => velocities[name].direction) : undefined;
  if (calledU) velocities[calledU] = { vector: velocities[calledU].direction };

  const carries = (kind: readonly Given[], letter: string) =>
    kind.length > 0 ? kind.some((given) => given.letter) : Boolean(impulse?.letter?.includes(letter));
  const letters = { m: carries(masses, 'm'), u: carries(speeds, 'u') || calledU !== undefined };
  const isMixed = {
    mass: letters.m && masses.some((given) => !given.letter),
    speed: letters.u && speeds.some((given) => !given.letter),
    momentum: impulse && (impulse.letter ?? '') !== (letters.m ? 'm' : '') + (letters.u ? 'u' : ''),
  };

  const wall = vectorOf(givens.wx, givens.wy);
  const line = [wall && acrossOf(wall).times(-1), vectorOf(givens.cx, givens.cy)].find(
    (way) => way && !way.isZero,
  );
  const vectors = [line, ...Object.values(velocities).map(({ vector, direction }) => vector ?? direction)];
  const problem: Problem = {
    ...velocities,
    isWall: setup.with === 'wall',
    sticks: setup.sticks,
    isOblique: setup.isOblique || vectors.some((vector) => vector?.y.sign),
    m1: givens.m1?.value,
    m2: givens.m2?.value,
    e: givens.e?.value,
    impulse: impulse?.value,
    lasts: givens.lasts?.value,
    line,
    // A letter stands for a whole speed, in whatever unit.
    speedUnit: letters.u ? Exact.of(1) : metresPerSecond(units),
  };
  return {
    problem,
    letters,
    calledU,
    mixed: (['mass', 'speed', 'momentum'] as const).find((kind) => isMixed[kind]),
  };
}
