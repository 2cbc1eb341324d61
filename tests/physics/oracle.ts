// The textbook's formulas on big.js, sharing no code with `solve`. Sums and products are exact, so the outcome is.
import SharedBig from 'big.js';

const Big = SharedBig();
Big.DP = 60;

const dot = (u, v) => u.reduce((sum, part, axis) => sum.plus(part.times(v[axis])), Big(0));
const advance = (p, v, k) => p.map((part, axis) => part.plus(v[axis].times(k)));
const toVec = (parts) => Object.fromEntries(parts.map((part, axis) => ['xyz'[axis], part.toNumber()]));

function outcomeOf(a, b, c, delta, duration) {
  if (c.lt(0)) return 'overlap';
  if (a.eq(0)) return 'no-relative-motion';
  if (b.gte(0)) return 'not-approaching';
  if (delta.lt(0)) return 'miss';
  // (−b − √Δ) / 2a > T, with the root moved to one side and squared.
  const side = b.neg().minus(a.times(duration).times(2));
  if (side.gt(0) && side.pow(2).gt(delta)) return 'too-late';
  return delta.eq(0) ? 'graze' : 'hit';
}

function figuresOf({ spheres, duration = 1, dimensions = 2 }) {
  const read = (vector) => ['x', 'y', 'z'].slice(0, dimensions).map((axis) => Big(vector[axis] ?? 0));
  const starts = spheres.map(({ position }) => read(position));
  const before = spheres.map(({ velocity }) => read(velocity));
  const [d, w] = [advance(...starts, -1), advance(...before, -1)];
  const R = Big(spheres[0].radius).plus(spheres[1].radius);
  const [a, b, c] = [dot(w, w), dot(d, w).times(2), dot(d, d).minus(R.pow(2))];
  const delta = b.pow(2).minus(a.times(c).times(4));
  return { starts, before, d, w, R, b, c, delta, outcome: outcomeOf(a, b, c, delta, duration) };
}

/** For sizes at which 60 decimal places would not hold the rest. */
export const oracleOutcome = (scene) => figuresOf(scene).outcome;

export function oracle(scene) {
  const { spheres, model, restitution = 1, duration = 1 } = scene;
  const { starts, before, d, w, R, b, c, delta, outcome } = figuresOf(scene);
  const straightAt = (t) => starts.map((start, index) => advance(start, before[index], t));
  if (outcome !== 'hit' && outcome !== 'graze')
    return { outcome, impact: null, final: straightAt(duration).map(toVec) };

  const t0 = c.times(2).div(delta.sqrt().minus(b));
  const positions = straightAt(t0);
  const normal = advance(d, w, t0).map((part) => part.div(R));
  const [m1, m2] = spheres.map(({ mass = 1 }) => Big(mass));
  const j = dot(w, normal).times(Big(-1).minus(restitution)).times(m1).times(m2).div(m1.plus(m2));
  const pushes =
    model === 'impulse' ? [j.div(m1), j.div(m2).neg()] : before.map((v) => dot(v, normal).times(-2));
  const after = before.map((v, index) => advance(v, normal, pushes[index]));
  return {
    outcome,
    impact: {
      t0: t0.toNumber(),
      positions: positions.map(toVec),
      normal: toVec(normal),
      velocities: after.map(toVec),
    },
    final: positions.map((p, index) => toVec(advance(p, after[index], Big(duration).minus(t0)))),
  };
}
