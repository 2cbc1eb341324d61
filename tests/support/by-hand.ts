// Vectors, roots and angles, on the numbers of real.ts.
import { real } from './real.ts';

const PI = real('3.14159265358979323846264338327950288419716939937510582097494459230781640628620899863');

const isVector = Array.isArray;
const zip = (u, v, combine) =>
  isVector(u) ? u.map((part, index) => combine(part, v[index])) : combine(u, v);
const map = (value, change) => (isVector(value) ? value.map(change) : change(value));

export const partsOf = (value) => (isVector(value) ? value : [value]);
export const plus = (u, v) => zip(u, v, (a, b) => a.plus(b));
export const minus = (u, v) => zip(u, v, (a, b) => a.minus(b));
export const times = (k, v) => map(v, (part) => part.times(k));
export const over = (v, k) => map(v, (part) => part.div(k));
export const dot = (u, v) => u.map((part, index) => times(part, v[index])).reduce(plus);
export const withoutNoise = (value) => (value.abs().lt('1e-64') ? real(0) : value);
export const sqrt = (value) => withoutNoise(value).sqrt();
export const norm = (v) => sqrt(dot(v, v));

const sines = new Map();

/** Of degrees. */
export function sin(degrees) {
  const key = real(degrees).units;
  if (!sines.has(key)) {
    const x = real(degrees).mod(360).times(PI).div(180);
    const square = times(x, x);
    let sum = real(0);
    for (let term = x, n = 2; !term.eq(0); n += 2) {
      sum = sum.plus(term);
      term = times(term, square).div(-n * (n + 1));
    }
    sines.set(key, withoutNoise(sum));
  }
  return sines.get(key);
}

export const cos = (degrees) => sin(real(90).minus(degrees));

/** In degrees, from 0 to 360. Each correction triples the digits of floating point's. */
export function angleOf(x, y) {
  let angle = real(Math.atan2(y.toNumber(), x.toNumber())).times(180).div(PI);
  for (let round = 0; round < 2; round++) {
    const [c, s] = [cos(angle), sin(angle)];
    angle = angle.plus(
      dot([y, x], [c, s.neg()])
        .div(dot([x, y], [c, s]))
        .times(180)
        .div(PI),
    );
  }
  return withoutNoise(angle).lt(0) ? angle.plus(360) : angle;
}
