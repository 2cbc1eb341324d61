// Problems as books print them. Each is a link, and the same givens as numbers that the app had no part in.
import fc from 'fast-check';
import { angleOf, cos, norm, over, sin, sqrt, times } from './by-hand.ts';
import { real } from './real.ts';

const spelt = (text, value) => ({ text: String(text), value: real(value) });
const integers = (min, max) => fc.integer({ min, max });
const wholes = (min, max) => integers(min, max).map((n) => spelt(n, n));
const [ZERO, ONE] = [spelt(0, 0), spelt(1, 1)];
const rarely = (rare, usual) => fc.oneof({ arbitrary: usual, weight: 3 }, { arbitrary: rare, weight: 1 });

const tenths = (min, max) => integers(10 * min, 10 * max).map((n) => spelt(n / 10, n / 10));
const fractions = (min, max) =>
  fc
    .tuple(integers(3 * min, 3 * max), fc.constantFrom(3, 6, 7))
    .map(([n, d]) => spelt(`${n}/${d}`, real(n).div(d)));
const ROOTS = [2, 3].map((n) => spelt(`√${n}`, sqrt(real(n))));
const surds = (min, max) =>
  fc
    .tuple(
      integers(Math.ceil(min / 2), Math.ceil(max / 2)),
      fc.constantFrom(...ROOTS),
      fc.constantFrom(0, 0, 1),
    )
    .map(([k, { text, value }, more]) => spelt(`${k}${text}${more ? '+1' : ''}`, value.times(k).plus(more)));

const cosines = (min, max) => integers(min, max).map((k) => spelt(`${k}cos40`, cos(40).times(k)));

const STYLES = [
  wholes,
  wholes,
  tenths,
  (min, max) => rarely(fractions(min, max), wholes(min, max)),
  (min, max) => rarely(surds(min, max), wholes(min, max)),
  (min, max) => rarely(cosines(min, max), wholes(min, max)),
];

const SPELT_ANGLES = [
  spelt('atan(3/4)', angleOf(real(4), real(3))),
  spelt('180-atan(2)', angleOf(real(-1), real(2))),
];
const angles = fc.oneof(
  integers(-6, 24).map((n) => spelt(15 * n, 15 * n)),
  integers(0, 35).map((n) => spelt(10 * n, 10 * n)),
  fc.constantFrom(...SPELT_ANGLES, spelt(22.5, 22.5)),
);

/** A word of the working that stands for a number. */
export const valueOfWord = (word) =>
  [ZERO, ...SPELT_ANGLES].find(({ text }) => text === word.replace('−', '-')).value;

/** Metres a second in each system's unit of speed. */
const SPEED_UNITS = {
  m: 1,
  cm: 0.01,
  ft: 0.3048,
  km: real(1000).div(3600),
  mi: 0.44704,
  nmi: real(1852).div(3600),
};

function sphereDrafts(numbers, dims) {
  const vectors = (size) => fc.array(numbers(-size, size), { minLength: dims, maxLength: dims });
  const components = fc.record({ parts: vectors(6) });
  const direction = vectors(4).filter((parts) => parts.some(({ value }) => !value.eq(0)));
  return fc.record({
    C: vectors(8),
    velocity: fc.oneof(
      components,
      rarely(fc.constant({ parts: Array(dims).fill(ZERO) }), components),
      fc.record({ speed: numbers(0, 12), angle: angles }),
      rarely(fc.record({ speed: numbers(1, 12), parts: direction }), components),
    ),
    r: numbers(1, 3),
    m: numbers(1, 5),
  });
}

/** Each component, with a formula for it. */
function resolved({ speed, angle, parts }, { dims, isBearing, isYDown }) {
  if (!speed) return parts;
  if (!angle) {
    const length = norm(parts.map(({ value }) => value));
    const squares = parts.map(({ text }) => `(${text})^2`).join('+');
    return parts.map(({ text, value }) =>
      spelt(`(${speed.text})*(${text})/sqrt(${squares})`, over(times(speed.value, value), length)),
    );
  }
  const part = (name, sign = 1) =>
    spelt(
      `${sign}*(${speed.text})*${name}(${angle.text})`,
      times(speed.value, { sin, cos }[name](angle.value)).times(sign),
    );
  const flat = isBearing ? [part('sin'), part('cos', isYDown ? -1 : 1)] : [part('cos'), part('sin')];
  return dims === 3 ? [...flat, ZERO] : flat;
}

/** Sphere 2's start, if the centres are to coincide at time `t` or, rounded, nearly so. */
function startFor([first], [v1, v2], { t, isExact }) {
  return first.C.map((start, axis) => {
    const value = start.value.plus(v1[axis].value.minus(v2[axis].value).times(t));
    return isExact
      ? spelt(`${start.text}+${t}*((${v1[axis].text})-(${v2[axis].text}))`, value)
      : spelt(value.round().toNumber(), value.round());
  });
}

function problemOf({ drafts, dims, system, isBearing, hasPoints, aim, T, L, e, model }) {
  const isYDown = system === 'screen' && dims === 2;
  const velocities = drafts.map(({ velocity }) => resolved(velocity, { dims, isBearing, isYDown }));
  const spheres = drafts.map((draft, index) => ({
    ...draft,
    ...(hasPoints && { r: ZERO }),
    ...(aim && index === 1 && { C: startFor(drafts, velocities, { t: aim, isExact: hasPoints }) }),
  }));
  const keys = spheres.flatMap(({ C, velocity: { speed, angle, parts = [] }, r, m }, index) =>
    [
      ...C.map((part, axis) => ['xyz'[axis], part]),
      ...parts.map((part, axis) => [`v${'xyz'[axis]}`, part]),
      ...Object.entries({ speed, angle, r, m }),
    ].flatMap(([name, given]) => (given ? `${name}${index + 1}=${given.text}` : [])),
  );
  const settings = [
    `dims=${dims}&model=${model}&e=${e.text}&duration=${T?.text ?? 'any'}`,
    `${system in SPEED_UNITS ? 'units' : 'coords'}=${system}`,
    ...(isBearing ? ['angles=bearing'] : []),
    ...(L ? [`within=${L.text}`] : []),
  ];
  const valuesOf = (parts) => parts?.map(({ value }) => value);
  const givens = {
    spheres: spheres.map(({ C, velocity: { angle, parts }, r, m }, index) => ({
      C: valuesOf(C),
      v: valuesOf(velocities[index]),
      r: r.value,
      m: m.value,
      θ: angle?.value,
      u: valuesOf(parts),
    })),
    model,
    e: e.value,
    T: T?.value,
    L: L?.value,
    isBearing,
    isYDown,
    speedUnit: real(SPEED_UNITS[system] ?? 1),
  };
  const link = `#${[...keys, ...settings].join('&')}`;
  return { link, givens, [fc.toStringMethod]: () => link };
}

const problemsIn = (numbers, dims) =>
  fc
    .record({
      drafts: fc.tuple(sphereDrafts(numbers, dims), sphereDrafts(numbers, dims)),
      dims: fc.constant(dims),
      system: fc.constantFrom('maths', 'maths', 'screen', ...Object.keys(SPEED_UNITS)),
      isBearing: fc.boolean(),
      hasPoints: fc.constantFrom(false, false, true),
      aim: fc.constantFrom(0, 0, 0, 1, 2, 2.5),
      T: fc.oneof(fc.constantFrom(null, null, ONE), numbers(1, 6)),
      L: fc.oneof(fc.constant(null), numbers(0, 12)),
      e: fc.constantFrom(ONE, ZERO, spelt(0.5, 0.5), spelt('2/3', real(2).div(3))),
      model: fc.constantFrom('mirror', 'impulse'),
    })
    .map(problemOf);

export const bookProblems = fc.noBias(
  fc.oneof(...STYLES.flatMap((numbers) => [2, 2, 3].map((dims) => problemsIn(numbers, dims)))),
);
