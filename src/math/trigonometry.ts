// Angles are in degrees.
import { ExactVec } from './exact-vector.ts';
import { Exact } from './exact.ts';
import { abs } from './integers.ts';
import { memoiseByIdentity } from './memoise.ts';
import { arctangentSeries, cosineSeries, sineSeries } from './series.ts';

const [ZERO, ONE] = [Exact.of(0), Exact.of(1)];

export const PI = arctangentSeries(ONE).times(4);
/** In degrees. */
export const RADIAN = Exact.of(180).over(PI);

const [ROOT_2, ROOT_3] = [Exact.of(2).sqrt(), Exact.of(3).sqrt()];
const ROOT_6 = ROOT_2.times(ROOT_3);
/** Of 0°, 15°, … 90°. */
const SINES = [
  ZERO,
  ROOT_6.minus(ROOT_2).over(4),
  Exact.ratio(1, 2),
  ROOT_2.over(2),
  ROOT_3.over(2),
  ROOT_6.plus(ROOT_2).over(4),
  ONE,
];
/** The highest multiple of a known angle that is worked out exactly. */
const MOST_TURNS = 12n;

const remainder = (n: bigint, modulus: bigint) => Number(((n % modulus) + modulus) % modulus);

function sineOfSteps(steps: bigint): Exact {
  const inHalfTurn = remainder(steps, 12n);
  const size = SINES[Math.min(inHalfTurn, 12 - inHalfTurn)] ?? ZERO;
  return remainder(steps, 24n) < 12 ? size : size.negated();
}

/** At so many steps of 15°. */
const atSteps = (steps: bigint) => new ExactVec(sineOfSteps(steps + 6n), sineOfSteps(steps));

/** The unit vector at the sum of two unit vectors' angles. */
const turned = (u: ExactVec, v: ExactVec) =>
  new ExactVec(u.x.times(v.x).minus(u.y.times(v.y)), u.y.times(v.x).plus(u.x.times(v.y)));

function exactUnitVector(degrees: Exact): ExactVec | null {
  const { angle } = degrees;
  const steps = (angle?.offset ?? degrees).over(15);
  if (!steps.isInteger) return null;
  let result = atSteps(steps.floor());
  if (!angle) return result;
  const turns = angle.multiple.floor();
  if (!angle.multiple.isInteger || abs(turns) > MOST_TURNS) return null;
  const along = new ExactVec(angle.x, turns < 0n ? angle.y.negated() : angle.y);
  const unit = along.over(along.length());
  for (let turn = 0n; turn < abs(turns); turn++) result = turned(result, unit);
  return result;
}

/** (cos, sin): exact at multiples of 15°, and for an angle that came from an inverse function below. */
export const unitVectorAt = memoiseByIdentity((degrees: Exact): ExactVec => {
  const exact = exactUnitVector(degrees);
  if (exact) return exact;
  // Quarter turns come off before anything is rounded, so a huge angle loses no digits.
  const quarters = degrees.over(90).plus(0.5).floor();
  const rest = degrees.minus(Exact.ratio(90n * quarters)).over(RADIAN);
  return turned(atSteps(6n * quarters), new ExactVec(cosineSeries(rest), sineSeries(rest)));
});

export const sin = (degrees: Exact): Exact => unitVectorAt(degrees).y;
export const cos = (degrees: Exact): Exact => unitVectorAt(degrees).x;

/** The direction of (x, y), over −180 and up to 180. The zero vector gets 0, as from Math.atan2. */
export function atan2(y: Exact, x: Exact): Exact {
  if (y.sign === 0) {
    const flat = Exact.of(x.sign < 0 ? 180 : 0);
    return y.isApproximate ? Exact.approximately(flat) : flat;
  }
  const [across, along] = [Exact.approximately(y).abs(), Exact.approximately(x).abs()];
  const acute =
    across.compare(along) > 0
      ? Exact.of(90).minus(arctangentSeries(along.over(across)).times(RADIAN))
      : arctangentSeries(across.over(along)).times(RADIAN);
  const degrees = (x.sign < 0 ? Exact.of(180).minus(acute) : acute).times(y.sign);

  const steps = Math.round(degrees.toNumber() / 15);
  if (degrees.compare(15 * steps) === 0) {
    const sideways = atSteps(BigInt(steps)).cross(new ExactVec(x, y));
    if (sideways.sign === 0 && !sideways.isApproximate) return Exact.of(15 * steps);
  }
  if (x.isApproximate || y.isApproximate) return degrees;
  return Exact.approximately(degrees, { x, y, multiple: ONE, offset: ZERO });
}

const otherSide = (side: Exact) => ONE.minus(side.squared()).sqrt();

/** Throws a RangeError outside −1 to 1, as does `acos`. */
export const asin = (sine: Exact): Exact => atan2(sine, otherSide(sine));
export const acos = (cosine: Exact): Exact => atan2(otherSide(cosine), cosine);
export const atan = (tangent: Exact): Exact => atan2(tangent, ONE);
