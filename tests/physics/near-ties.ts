import Big from 'big.js';
import fc from 'fast-check';

/** A contact vector, its length, and a vector square to it. */
const PLANE = [
  [[3, 4, 0], 5, [-4, 3, 0]],
  [[-5, 12, 0], 13, [12, 5, 0]],
  [[0, 1, 0], 1, [1, 0, 0]],
];
const SPACE = [
  [[1, 2, 2], 3, [2, 1, -2]],
  [[2, -3, 6], 7, [3, 6, 2]],
  [[-4, 1, 8], 9, [7, -4, 4]],
  [[0, 0, 1], 1, [1, 3, 0]],
  [[3, 4, 0], 5, [0, 0, 1]],
];

/** When the contact vector is reached, as a share of the duration; the speed towards it; and its length over R. */
const KINDS = {
  tangent: [0.3, 0, 1],
  'tangent at the end': [1, 0, 1],
  'touching at the start': [0, 1, 1],
  'touching at the end': [1, 1, 1],
  'glancing at the end': [1, 1e-4, 1],
  'nearest at the start': [0, 0, 2],
  'plain hit': [0.7, 1, 1],
};

/** Scenes built in decimals on a boundary between two outcomes, then moved off it by a hair or not at all. */
export const nearTies = (dimensions) =>
  fc
    .record({
      kind: fc.constantFrom(...Object.values(KINDS)),
      frame: fc.constantFrom(...(dimensions === 3 ? SPACE : PLANE)),
      duration: fc.constantFrom(1, 0.1, 0.3, 2.5, 7, 3600, 3e-5, 1e-9, 7e6, 1e12),
      /** Distance travelled, in lengths of the frame. */
      travel: fc.constantFrom(0.01, 1, 7, 1000),
      size: fc.constantFrom(1e-7, 0.001, 0.1, 0.7, 1, 30),
      /** Moves both spheres alike along one axis, so that d and w cancel. */
      shared: fc.tuple(
        fc.nat(dimensions - 1),
        fc.constantFrom(0, 3.3, 1001, 1e6),
        fc.constantFrom(0, 0.7, 1001.3, 100_000.7),
      ),
      hair: fc.tuple(
        fc.nat(dimensions),
        fc.integer({ min: -3, max: 3 }),
        fc.constantFrom(3, 6, 9, 11, 13, 14, 15, 16),
      ),
      model: fc.constantFrom('mirror', 'impulse'),
      restitution: fc.constantFrom(0, 0.6, 1),
    })
    .map(
      ({
        kind: [share, towards, gap],
        frame: [contact, R, across],
        duration,
        travel,
        size,
        shared,
        hair,
        ...rest
      }) => {
        const speed = Big(((travel * size) / duration).toPrecision(1));
        const w = across.map((part, axis) => speed.times(Big(part).minus(Big(contact[axis]).times(towards))));
        const d = contact.map((part, axis) =>
          Big(size)
            .times(part * gap)
            .minus(w[axis].times(duration).times(share)),
        );
        const onAxis = (value) => [0, 1, 2].map((axis) => (axis === shared[0] ? value : Big(0)));
        const [offset, drift] = [onAxis(Big(size).times(shared[1])), onAxis(speed.times(shared[2]))];
        const [start, velocity] = [
          d.map((part, axis) => part.plus(offset[axis])),
          w.map((part, axis) => part.plus(drift[axis])),
        ];

        // The hair moves a coordinate, or else the duration.
        const [where, amount] = [hair[0], Big(`${hair[1]}e-${hair[2]}`)];
        if (where < dimensions) start[where] = start[where].plus(amount.times(size));
        const end = where < dimensions ? duration : Math.min(1e12, amount.plus(1).times(duration).toNumber());

        const toVec = (parts) =>
          Object.fromEntries(parts.slice(0, dimensions).map((part, axis) => ['xyz'[axis], part.toNumber()]));
        const radius = (part) => Big(size).times(R).times(part).toNumber();
        const spheres = [
          { position: toVec(start), velocity: toVec(velocity), radius: radius(0.3), mass: 2 },
          { position: toVec(offset), velocity: toVec(drift), radius: radius(0.7), mass: 3 },
        ];
        return { spheres, duration: end, dimensions, ...rest };
      },
    )
    .filter(({ spheres }) =>
      spheres.every(({ velocity }) => Object.values(velocity).every((part) => Math.abs(part) <= 1e12)),
    );
