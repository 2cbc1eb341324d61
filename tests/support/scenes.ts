import fc from 'fast-check';

export const sphere = (x, y, vx, vy, radius, mass = 1) => ({
  position: { x, y },
  velocity: { x: vx, y: vy },
  radius,
  mass,
});

export const sceneOf = (first, second, rest = {}) => ({
  spheres: [first, second],
  model: 'mirror',
  restitution: 1,
  coords: 'maths',
  ...rest,
});

/** The check scene, with sphere 2 and sphere 1's speed to choose. */
export const board = (x = 8, y = 3, speed = 10, rest = {}) =>
  sceneOf(sphere(0, 0, speed, 0, 2), sphere(x, y, 0, 0, 3), rest);

export const holds = (arbitrary, check, numRuns = 400) =>
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 2008, numRuns },
  );

const decimals = (min, max, places) => fc.integer({ min, max }).map((units) => Number(`${units}e${-places}`));

const bounceSettings = fc.record({
  model: fc.constantFrom('mirror', 'impulse'),
  restitution: fc.oneof(fc.constant(1), decimals(0, 100, 2)),
});

function scenesFrom(coordinate, speed, radius, mass) {
  const spheres = fc
    .tuple(coordinate, coordinate, speed, speed, radius, mass)
    .map((values) => sphere(...values));
  return fc
    .tuple(spheres, spheres, bounceSettings)
    .map((parts) => sceneOf(...parts))
    .filter(({ spheres: [first, second] }) => first.radius + second.radius > 0);
}

const gridScenes = (size, places) =>
  scenesFrom(
    decimals(-size, size, places),
    decimals(-2 * size, 2 * size, places),
    decimals(0, size / 2, places),
    decimals(1, 50, 1),
  );

/** Small grids land on the boundaries between outcomes often. */
export const ordinaryScenes = fc.oneof(
  gridScenes(4, 0),
  gridScenes(6, 1),
  gridScenes(12, 0),
  gridScenes(9000, 3),
);

const anySize = (min, max) => fc.oneof(fc.double({ min, max, noNaN: true }), fc.constantFrom(min, max));
const anyCoordinate = fc.oneof(anySize(-1e12, 1e12), fc.constantFrom(0, 1, 5e-324));
export const extremeScenes = scenesFrom(anyCoordinate, anyCoordinate, anySize(0, 1e12), anySize(1e-30, 1e30));

/** Scenes on a boundary (tangent, touching at 0 or 1, b = 0), then moved off it by a hair or not at all. */
export const boundaryScenes = fc
  .record({
    kind: fc.constantFrom('tangent', 'starts', 'ends', 'sideways'),
    triple: fc.constantFrom([3, 4, 5], [-5, 12, 13], [8, -15, 17], [0, 1, 1]),
    speed: fc.constantFrom(1, 2, 7, 1000, 1e6),
    tenths: fc.integer({ min: 1, max: 12 }),
    offset: fc.constantFrom(0, 3, 1001, 1e7),
    exponent: fc.integer({ min: -9, max: 2 }),
    hair: fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: 2, max: 16 })),
    settings: bounceSettings,
  })
  .map(({ kind, triple: [x, y, R], speed, tenths, offset, exponent, hair, settings }) => {
    const across = kind === 'tangent' || kind === 'sideways';
    const w = across ? [-y * speed, x * speed] : [-x * speed + y, -y * speed - x];
    const t = { tangent: tenths, starts: 0, ends: 10, sideways: 0 }[kind];
    const gap = kind === 'sideways' ? 20 : 10;
    const scaled = (value) => Number(`${value}e${exponent}`);
    const start = [gap * x - t * w[0] + offset, gap * y - t * w[1] - offset].map(scaled);
    start[0] += hair[0] * 10 ** -hair[1] * scaled(R);
    return sceneOf(
      sphere(...start, scaled(10 * w[0] + offset), scaled(10 * w[1]), scaled(3 * R), 2),
      sphere(scaled(offset), scaled(-offset), scaled(offset), 0, scaled(7 * R), 3),
      settings,
    );
  });

export const numbersIn = (value) =>
  typeof value === 'number'
    ? [value]
    : value && typeof value === 'object'
      ? Object.values(value).flatMap(numbersIn)
      : [];
