// Every symbol's value in a problem, from the formulas of a textbook.
import { angleOf, dot, minus, norm, over, plus, sqrt, times, withoutNoise } from './by-hand.ts';
import { real } from './real.ts';

/** An input of `solve`, in the form that book-problems.ts gives. */
export const givensOf = ({ spheres, model, restitution }) => ({
  spheres: spheres.map(({ position, velocity, radius, mass }) => ({
    C: [real(position.x), real(position.y)],
    v: [real(velocity.x), real(velocity.y)],
    r: real(radius),
    m: real(mass),
  })),
  model,
  e: real(restitution),
  T: real(1),
});

function quadratic(d, w, reach) {
  const [a, b, c] = [dot(w, w), dot(d, w).times(2), dot(d, d).minus(times(reach, reach))].map(withoutNoise);
  const Δ = withoutNoise(times(b, b).minus(times(a, c).times(4)));
  const roots = a.eq(0) || Δ.lt(0) ? [] : [-1, 1].map((side) => sqrt(Δ).times(side).minus(b).div(a.times(2)));
  return { a, b, c, Δ, roots };
}

function outcomeOf({ a, b, c, Δ, roots }, T) {
  if (c.lt(0)) return 'overlap';
  if (a.eq(0)) return 'no-relative-motion';
  if (!b.lt(0)) return 'not-approaching';
  if (Δ.lt(0)) return 'miss';
  if (T && withoutNoise(roots[0].minus(T)).gt(0)) return 'too-late';
  return Δ.eq(0) ? 'graze' : 'hit';
}

function bounceOf({ v1, v2, m1, m2, w, R, e, T, t0, P1, P2 }, model) {
  const n = over(minus(P1, P2), R);
  const [v1n, v2n] = [v1, v2].map((v) => times(dot(v, n), n));
  const j = e.plus(1).times(dot(w, n)).times(-1).times(m1).times(m2).div(m1.plus(m2));
  const [u1, u2] =
    model === 'mirror'
      ? [minus(v1, times(2, v1n)), minus(v2, times(2, v2n))]
      : [plus(v1, times(j.div(m1), n)), minus(v2, times(j.div(m2), n))];
  const momentum = (u, v) => plus(times(m1, u), times(m2, v));
  const energy = (u, v) => plus(times(m1, dot(u, u)), times(m2, dot(v, v))).div(2);
  return {
    n,
    I: j,
    v1n,
    v2n,
    v1t: minus(v1, v1n),
    v2t: minus(v2, v2n),
    'v1′': u1,
    'v2′': u2,
    p: momentum(v1, v2),
    'p′': momentum(u1, u2),
    E: energy(v1, v2),
    'E′': energy(u1, u2),
    ...(T && { F1: plus(P1, times(T.minus(t0), u1)), F2: plus(P2, times(T.minus(t0), u2)) }),
  };
}

function headingOf([x, y], { isBearing, isYDown }) {
  return isBearing ? angleOf(isYDown ? y.neg() : y, x) : angleOf(x, y);
}

export const clamped = (t, T) => (t.lt(0) ? real(0) : T && t.gt(T) ? T : t);

export function symbolsOf(givens) {
  const { spheres, model, e, T, L } = givens;
  const own = Object.fromEntries(
    spheres.flatMap((sphere, index) =>
      Object.entries(sphere).map(([name, value]) => [name + (index + 1), value]),
    ),
  );
  const { C1, C2, v1, v2, r1, r2 } = own;
  const [d, w, R] = [minus(C1, C2).map(withoutNoise), minus(v1, v2).map(withoutNoise), r1.plus(r2)];
  const [M1, M2] = [(t) => plus(C1, times(t, v1)), (t) => plus(C2, times(t, v2))];
  const gap = (t) => plus(d, times(t, w));
  const contact = quadratic(d, w, R);
  const {
    a,
    b,
    c,
    Δ,
    roots: [t1, t2],
  } = contact;
  const ts = a.eq(0) ? real(0) : b.div(a.times(-2));
  const tmin = clamped(ts, T);
  const sight = minus(M2(tmin), M1(tmin)).map(withoutNoise);
  const range = L && quadratic(d, w, L);
  const [tx, ty, tz] = w.map((rate, axis) => (rate.eq(0) ? null : d[axis].neg().div(rate)));
  const symbols = {
    ...own,
    d,
    w,
    R,
    e,
    T,
    L,
    a,
    b,
    c,
    Δ,
    M1,
    M2,
    gap,
    tx,
    ty,
    tz,
    t0: t1,
    t1,
    t2,
    ts,
    tmin,
    Dmin: norm(gap(tmin)),
    Ds: norm(gap(ts)),
    Q1: M1(tmin),
    Q2: M2(tmin),
    ...(a.gt(0) && { α: ts, β: Δ.div(a.times(-4)) }),
    ...(range && { 'c′': range.c, 'Δ′': range.Δ, tA: range.roots[0], tB: range.roots[1] }),
    ...(range && {
      tAB: (range.roots[1] ? clamped(range.roots[1], T) : T)?.minus(clamped(range.roots[0] ?? real(0), T)),
    }),
    ...(t1 && { P1: M1(t1), P2: M2(t1) }),
    ...(a.gt(0) && w.length === 2 && { θ: headingOf(w, givens) }),
    ...(norm(sight).gt(0) && w.length === 2 && { φmin: headingOf(sight, givens) }),
    f: (t) => dot(gap(t), gap(t)).minus(times(R, R)),
    outcome: outcomeOf(contact, T),
  };
  return t1 && R.gt(0) ? { ...symbols, ...bounceOf(symbols, model) } : symbols;
}
