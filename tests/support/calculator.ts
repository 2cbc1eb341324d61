// A pupil's calculator: it reads a displayed row by the usual precedence, on big.js, and shares no arithmetic
// with the app. A missing bracket or a wrong sign gives a wrong value here.
import Big from 'big.js';

Big.DP = 70;

const isVector = Array.isArray;
const zip = (u, v, combine) =>
  isVector(u) ? u.map((part, index) => combine(part, v[index])) : combine(u, v);
const map = (value, change) => (isVector(value) ? value.map(change) : change(value));
const plus = (u, v) => zip(u, v, (a, b) => a.plus(b));
const minus = (u, v) => zip(u, v, (a, b) => a.minus(b));
const times = (k, v) => map(v, (part) => part.times(k));
const over = (v, k) => map(v, (part) => part.div(k));
const dot = (u, v) => u[0].times(v[0]).plus(u[1].times(v[1]));
const sqrt = (value) => (value.abs().lt('1e-60') ? Big(0) : value.sqrt());

export const partsOf = (value) => (isVector(value) ? value : [value]);

export function calculate(row, symbols) {
  let place = 0;
  const inner = (body) => calculate(body, symbols);

  function atom() {
    const token = row[place++];
    if (token.kind === 'number') return Big(`${token.size.units}e${token.size.power}`);
    if (token.kind === 'brackets') return inner(token.body);
    if (token.kind === 'norm') return sqrt(dot(inner(token.body), inner(token.body)));
    if (token.kind === 'root') return inner(token.body).sqrt();
    if (token.kind === 'square' && token.body.length === 1) return inner(token.body).pow(2);
    if (token.kind === 'pair') return [inner(token.first), inner(token.second)];
    if (token.kind === 'fraction') return over(inner(token.first), inner(token.second));
    if (token.kind !== 'name') throw new Error(`Nobody writes a ${token.kind} here.`);
    if (token.letter === 'f') return symbols.f(atom());
    const name = `${token.letter}${token.sub ?? ''}${token.prime ? '′' : ''}`;
    const value = token.letter === 's' ? Big(token.sub).div(symbols.N) : symbols[name];
    if (!value) throw new Error(`${name} has no value in this scene.`);
    return value;
  }

  function term() {
    let value = atom();
    while (place < row.length && !['+', '−'].includes(row[place].text)) {
      const sign = row[place].kind === 'operator' ? row[place++].text : '';
      if (sign === '' && row[place].kind === 'number') throw new Error('Two numbers stand side by side.');
      value = sign === '·' ? dot(value, atom()) : times(value, atom());
    }
    return value;
  }

  let value = row[0].kind === 'negative' ? (place++, times(-1, term())) : term();
  while (place < row.length) value = row[place++].text === '+' ? plus(value, term()) : minus(value, term());
  return value;
}

/** Every symbol's value, from the contract's formulas. */
export function symbolsOf({ spheres, model, restitution }, substeps) {
  const [[C1, v1, r1, m1], [C2, v2, r2, m2]] = spheres.map(({ position, velocity, radius, mass }) => [
    [Big(position.x), Big(position.y)],
    [Big(velocity.x), Big(velocity.y)],
    Big(radius),
    Big(mass),
  ]);
  const [d, w, R, e] = [minus(C1, C2), minus(v1, v2), r1.plus(r2), Big(restitution)];
  const [a, b, c] = [dot(w, w), dot(d, w).times(2), dot(d, d).minus(R.pow(2))];
  const Δ = b.pow(2).minus(a.times(c).times(4));
  const gap = (t) => plus(d, times(t, w));
  const f = (t) => dot(gap(t), gap(t)).minus(R.pow(2));
  const given = {
    C1,
    C2,
    v1,
    v2,
    r1,
    r2,
    m1,
    m2,
    d,
    w,
    R,
    e,
    a,
    b,
    c,
    Δ,
    f,
    t: Big('0.37'),
    N: Big(substeps),
  };
  if (a.eq(0)) return given;
  const tmin = b.div(a.times(-2));
  if (Δ.lt(0)) return { ...given, tmin, Dmin: sqrt(dot(gap(tmin), gap(tmin))) };

  const [t1, t2] = [-1, 1].map((side) => Δ.sqrt().times(side).minus(b).div(a.times(2)));
  const [P1, P2, n] = [plus(C1, times(t1, v1)), plus(C2, times(t1, v2)), over(gap(t1), R)];
  const [v1n, v2n] = [v1, v2].map((v) => times(dot(v, n), n));
  const j = e.plus(1).times(dot(w, n)).times(-1).times(m1).times(m2).div(m1.plus(m2));
  const [u1, u2] =
    model === 'mirror'
      ? [minus(v1, times(2, v1n)), minus(v2, times(2, v2n))]
      : [plus(v1, times(j.div(m1), n)), minus(v2, times(j.div(m2), n))];
  const momentum = (u, v) => plus(times(m1, u), times(m2, v));
  const energy = (u, v) =>
    m1
      .times(dot(u, u))
      .plus(m2.times(dot(v, v)))
      .div(2);
  const rest = Big(1).minus(t1);
  return {
    ...given,
    t0: t1,
    t1,
    t2,
    P1,
    P2,
    n,
    j,
    v1n,
    v2n,
    v1t: minus(v1, v1n),
    v2t: minus(v2, v2n),
    'v1′': u1,
    'v2′': u2,
    F1: plus(P1, times(rest, u1)),
    F2: plus(P2, times(rest, u2)),
    p: momentum(v1, v2),
    'p′': momentum(u1, u2),
    E: energy(v1, v2),
    'E′': energy(u1, u2),
  };
}
