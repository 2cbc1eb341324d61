import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { simulate, solve } from '../../src/index.ts';
import { seededRandom } from '../../src/math/random.ts';
import { Engine } from '../../src/physics/table/engine.ts';
import { sphereImpactTime, wallImpactTime } from '../../src/physics/table/prediction.ts';
import cases from '../samples/table.json';
import {
  ball,
  crowdedTable,
  distanceToWall,
  energyOf,
  gas,
  MIXED_TABLES,
  momentumOf,
  polygon,
  row,
  square,
  wall,
} from '../support/tables.ts';

const flat = (motions) => motions.flatMap(({ position: p, velocity: v }) => [p.x, p.y, v.x, v.y]);
function expectNear(actual, expected, tolerance) {
  expect(actual).toHaveLength(expected.length);
  expect(Math.max(0, ...actual.map((value, index) => Math.abs(value - expected[index])))).toBeLessThan(
    tolerance,
  );
}

function deepestOverlap({ spheres, walls = [] }, final) {
  let deepest = 0;
  for (const [index, { position: p }] of final.entries()) {
    const { radius } = spheres[index];
    for (const each of walls) deepest = Math.max(deepest, radius - distanceToWall(p, each));
    for (const [other, { position: q }] of final.slice(0, index).entries())
      deepest = Math.max(deepest, radius + spheres[other].radius - Math.hypot(p.x - q.x, p.y - q.y));
  }
  return deepest;
}

test.each(cases)('$name, with the spheres and walls in any order', ({ name, table, expected }) => {
  const random = seededRandom(name);
  for (let shuffle = 0; shuffle < 12; shuffle++) {
    const order = random.shuffled(table.spheres.map((_, index) => index));
    const inOrder = (list) => order.map((index) => list[index]);
    const run = simulate({ ...table, spheres: inOrder(table.spheres), walls: random.shuffled(table.walls) });
    expectNear(
      run.events.map(({ t }) => t),
      expected.times,
      1e-5,
    );
    expectNear(flat(run.final), flat(inOrder(expected.final)), 1e-5);
    expect(run).toMatchObject({ time: table.duration, reachedMaxEvents: false });
  }
});

describe('crowded tables', () => {
  const seeds = Array.from({ length: 12 }, (_, seed) => seed);

  test('nothing overlaps, escapes or gains energy, and the run ends', () => {
    for (const seed of seeds) {
      const table = crowdedTable(seed);
      let energy = energyOf(table.spheres);
      for (const duration of [0.4, 1.3, 3]) {
        const { final, events, time } = simulate({ ...table, duration });
        expect(time).toBe(duration);
        expect(events.length).toBeGreaterThan(10);
        expect(events.every(({ t }, index) => index === 0 || t >= events[index - 1].t)).toBe(true);
        expect(deepestOverlap(table, final)).toBeLessThan(1e-9);
        for (const { from, to } of table.walls.slice(0, 5))
          expect(
            final.every(
              ({ position: p }) => (to.x - from.x) * (p.y - from.y) < (to.y - from.y) * (p.x - from.x),
            ),
          ).toBe(true);
        expect(energyOf(table.spheres, final)).toBeLessThanOrEqual(energy * (1 + 1e-12));
        energy = energyOf(table.spheres, final);
      }
    }
  });

  test('with e = 1 energy is kept, and the same table gives the same run', () => {
    for (const seed of seeds.slice(0, 8)) {
      const table = crowdedTable(seed, { restitutions: [1] });
      const run = simulate(table);
      expect(energyOf(table.spheres, run.final) / energyOf(table.spheres)).toBeCloseTo(1, 11);
      expect(simulate(table).final).toEqual(run.final);
    }
  });

  test('without walls momentum is kept', () => {
    for (const seed of seeds) {
      const table = crowdedTable(seed, { hasWalls: false });
      const { final } = simulate(table);
      for (const axis of 'xy')
        expect(momentumOf(table.spheres, final, axis)).toBeCloseTo(
          momentumOf(table.spheres, table.spheres, axis),
          9,
        );
    }
  });

  test('a packed rack, with every sphere moving, keeps its energy whatever the order', () => {
    const random = seededRandom('rack');
    const spheres = Array.from({ length: 64 }, (_, index) => {
      const [column, row] = [index % 8, Math.floor(index / 8)];
      return ball(
        2 * column + (row % 2),
        row * Math.sqrt(3),
        random.between(-50, 50) / 7,
        random.between(-50, 50) / 7,
      );
    });
    const { final } = simulate({ spheres, duration: 1e-3 });
    expect(energyOf(spheres, final) / energyOf(spheres)).toBeCloseTo(1, 11);
    expect(deepestOverlap({ spheres }, final)).toBeLessThan(1e-9);
    const reversed = simulate({ spheres: spheres.toReversed(), duration: 1e-3 });
    expectNear(flat(reversed.final.toReversed()), flat(final), 1e-6);
  });
});

function swarm(walls) {
  const random = seededRandom('all pairs');
  const speed = () => random.between(-2000, 2000) / 100;
  const spheres = Array.from({ length: 60 }, (_, index) =>
    ball(20 + 4 * (index % 10), 20 + 4 * Math.floor(index / 10), speed(), speed(), 0.9),
  );
  return { spheres: [...spheres, ball(30, 9, 1, 15, 8, 20)], walls, duration: 40 };
}

/** A giant comes from outside the cells, and meets a gas with the part of its rim that faces a corner. */
const giantAtACorner = {
  spheres: [...gas(200).spheres, ball(-800, -800, 200, 200, 1000, 1e6)],
  duration: 0.8,
};

test.each([
  ['in a box', swarm(square(60))],
  ['spreading past a wall', swarm([wall(-20, 50, 40, -45)])],
  ['struck by a giant', giantAtACorner],
  ...Object.entries(MIXED_TABLES).map(([name, make]) => [`in ${name}`, { ...make(100), duration: 0.5 }]),
])('the queue and the cells find the earliest of all pairs, %s', (_, table) => {
  const engine = new Engine(table);
  const { bodies } = engine;
  function earliest() {
    let t = Infinity;
    for (const body of bodies) {
      for (let other = 0; other < body.index; other++) t = Math.min(t, sphereImpactTime(body, bodies[other]));
      for (const each of engine.walls) t = Math.min(t, wallImpactTime(body, each));
    }
    return t;
  }
  let impacts = 0;
  for (let t = earliest(); t <= table.duration; t = earliest(), impacts++) {
    const bounce = engine.next();
    expect(bounce.t).toBe(t);
    engine.apply(bounce);
  }
  expect(engine.next()).toBeNull();
  expect(impacts).toBeGreaterThan(50);
});

test.each(Object.entries(MIXED_TABLES))('the work follows the impacts in %s', (_, make) => {
  for (const count of [500, 4000]) {
    const engine = new Engine({ ...make(count), duration: 1 });
    let impacts = 0;
    for (let bounce = engine.next(); bounce; bounce = engine.next(), impacts++) engine.apply(bounce);
    expect(impacts).toBeGreaterThan(count);
    expect(engine.schedule.pairsTried / impacts).toBeLessThan(100);
  }
});

describe('a collapse', () => {
  const speedsOf = ({ final }) => final.map(({ velocity }) => velocity.x);

  test.each([
    [50, 0, 0, 400],
    [50, 0.5, 0, 12_000],
    [50, 0, 0.5, 1500],
    [300, 0, 0, 1500],
  ])('of a row of %d, %d apart, with e = %d, leaves all with one velocity', (count, gap, e, most) => {
    const run = simulate(row(count, gap, e));
    expect(run.events.length).toBeLessThan(most);
    expectNear(speedsOf(run), Array(count).fill(1 / count), 1e-14);
  });

  test('of unequal masses on a slant shares the momentum, and leaves behind a sphere that is moving away', () => {
    const masses = Array.from({ length: 30 }, (_, index) => 1 + (index % 7));
    const at = (along, speed, mass) => ball(0.6 * along, 0.8 * along, 0.6 * speed, 0.8 * speed, 1, mass);
    const spheres = [at(-2, -1, 1), ...masses.map((mass, index) => at(2 * index, index === 0 ? 5 : 0, mass))];
    const shared = 5 / masses.reduce((sum, mass) => sum + mass);
    const run = simulate({ spheres, restitution: 0, duration: 3 });
    expectNear(speedsOf(run), [-0.6, ...masses.map(() => 0.6 * shared)], 1e-12);
  });

  test.each([0, 1])('against a wall with e = %d leaves the row at rest', (e) => {
    const run = simulate({ ...row(50, 0, 0), walls: [wall(97, -5, 97, 5, e)] });
    expectNear(speedsOf(run), Array(50).fill(0), 1e-14);
    expect(run.events.length).toBeLessThan(400);
  });

  test('in a gas with e = 0 never holds the clock still', () => {
    const { events } = simulate({ ...gas(500), restitution: 0, maxEvents: 200_000 });
    expect(events.filter(({ t }, index) => t === events[index + 2000]?.t)).toHaveLength(0);
  });

  test('is not taken for a blow that runs down a long cradle', () => {
    expect(speedsOf(simulate(row(200, 0, 1)))).toEqual([...Array(199).fill(0), 1]);
    expect(speedsOf(simulate(row(50, 0, 0.95))).at(-1)).toBeCloseTo(0.975 ** 49, 12);
  });
});

test('a run calls no function that browsers may round differently', () => {
  const tables = [
    crowdedTable(2),
    { spheres: [ball(1, 3, 0, -1)], walls: [wall(0, 0, 1, 0), wall(1, 0, 2, 0)], duration: 3 },
    { spheres: [ball(1e9, 0, 1, 0, 1e-9), ball(1e9 + 1, 0, 0, 0, 1e-9)], duration: 2 },
  ];
  const names = ['hypot', 'pow', 'exp', 'log', 'cbrt', 'sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2'];
  const spies = names.map((name) => vi.spyOn(Math, name));
  onTestFinished(() => vi.restoreAllMocks());
  for (const table of tables) expect(simulate(table).events.length).toBeGreaterThan(0);
  expect(names.filter((_, index) => spies[index].mock.calls.length > 0)).toEqual([]);
});

test('two spheres do what `solve` says', () => {
  const random = seededRandom('pairs');
  const some = (reach) => random.between(-reach * 100, reach * 100) / 100;
  let impacts = 0;
  for (let count = 0; count < 300; count++) {
    const spheres = [
      ball(-6, some(2), 10 + some(4), some(3), 1.5, 2),
      ball(some(2), some(2), some(3), some(3), 1, 5),
    ];
    const { impact, final } = solve({ spheres, model: 'impulse', restitution: 0.6 });
    const run = simulate({ spheres, restitution: 0.6, duration: 1 });
    expectNear(
      run.final.flatMap(({ position: { x, y } }) => [x, y]),
      final.flatMap(({ x, y }) => [x, y]),
      1e-9,
    );
    expectNear(
      run.events.flatMap(({ t, normal: { x, y } }) => [t, x, y]),
      impact ? [impact.t0, impact.normal.x, impact.normal.y] : [],
      1e-9,
    );
    impacts += run.events.length;
  }
  expect(impacts).toBeGreaterThan(100);
});

test('a sphere jammed between two walls stops at maxEvents, and says so', () => {
  const walls = [wall(-1, -5, -1, 5), wall(1, -5, 1, 5)];
  const run = simulate({ spheres: [ball(0, 0, 1, 0.5)], walls, duration: 2, maxEvents: 500 });
  expect(run).toMatchObject({ time: 0, reachedMaxEvents: true, events: { length: 500 } });
});

test('contacts that are solved together are not split by maxEvents', () => {
  const spheres = [ball(-4, 0, 2), ball(0, 0), ball(4, 0, -2)];
  expect(simulate({ spheres, duration: 2, maxEvents: 1 })).toMatchObject({
    events: [],
    time: 1,
    reachedMaxEvents: true,
  });
});

test('a cradle struck from both ends at once passes each motion through', () => {
  const spheres = [ball(-3, 0, 1), ball(0, 0), ball(2, 0), ball(4, 0), ball(9, 0, -3)];
  for (const order of [spheres, spheres.toReversed()]) {
    const { final } = simulate({ spheres: order, duration: 2 });
    const speeds = final.toSorted((a, b) => a.position.x - b.position.x).map(({ velocity }) => velocity.x);
    // The middle sphere is squeezed from both sides in the second round: three stop together, at −2/3.
    expectNear(speeds, [-7 / 3, -4 / 3, 0, 0, 5 / 3], 1e-9);
  }
});

test('a light sphere squeezed between heavy ones is solved in one round', () => {
  const spheres = [ball(-3, 0, 1, 0, 1, 1e6), ball(0, 0), ball(3, 0, -1, 0, 1, 3e6)];
  const { final } = simulate({ spheres, restitution: 0, duration: 2 });
  expectNear(
    final.map(({ velocity }) => velocity.x),
    Array(3).fill(-2e6 / (4e6 + 1)),
    1e-8,
  );
});

test('sliding over the joint of two slanted walls, or coming to rest on one, adds no impact', () => {
  const walls = [wall(0, 0, 0.3, 0.4), wall(0.3, 0.4, 3, 4)];
  expect(simulate({ spheres: [ball(-0.08, 0.06, 0.3, 0.4, 0.1)], walls, duration: 5 }).events).toEqual([]);
  const run = simulate({ spheres: [ball(0.7, 2.6, 0.8, -0.6, 0.1)], walls, restitution: 0, duration: 1e12 });
  expect(run.events).toHaveLength(1);
  expect(distanceToWall(run.final[0].position, walls[1])).toBeCloseTo(0.1, 12);
});

test('a tiny sphere from far away is stopped by a wall and by a sphere', () => {
  for (const x of [-1e12, -777777777777.7, -3.3e11]) {
    const bullet = ball(x, 0, 0.7e12, 0, 1e-6);
    expect(
      simulate({ spheres: [bullet], walls: [wall(0.1, -1, 0.1, 1)], duration: 2 }).final[0].velocity.x,
    ).toBe(-0.7e12);
    expect(simulate({ spheres: [bullet, ball(0.1, 0, 0, 0, 1e-6)], duration: 2 }).final[1].velocity.x).toBe(
      0.7e12,
    );
  }
});

test.each([1e-14, 1e-16, 1e-20, 1e-100])('a radius of %d, which rounding loses, still bounces', (radius) => {
  const random = seededRandom(`radius ${radius}`);
  const some = (reach) => random.between(-1000, 1000) * (reach / 1000);
  const slanted = polygon([
    [0, 0],
    [9, -1],
    [11, 10],
    [-2, 8],
  ]);
  for (const walls of [square(10), slanted])
    for (let count = 0; count < 20; count++) {
      // The first goes straight into a corner.
      const sphere = count
        ? ball(5 + some(2), 5 + some(2), some(9), some(9), radius)
        : ball(5, 5, -1, -1, radius);
      const [{ position }] = simulate({ spheres: [sphere], walls, duration: 100 }).final;
      expect(Math.hypot(position.x - 5, position.y - 5)).toBeLessThan(8);
    }
  for (const x of [0, 1, 7.3, 1e9]) {
    const spheres = [ball(x - 1, 3, 1, 0, radius), ball(x, 3, 0, 0, radius)];
    expect(simulate({ spheres, duration: 2 }).final.map(({ velocity }) => velocity.x)).toEqual([0, 1]);
  }
});

test('impacts at 0 and at the duration both count', () => {
  expect(
    simulate({ spheres: [ball(0, 0, 1, 0, 0.1), ball(0.3, 0, 0, 0, 0.2)], duration: 1 }).events,
  ).toMatchObject([{ t: 0, sphere: 0, other: 1, wall: null, normal: { x: -1, y: 0 } }]);
  const { events } = simulate({
    spheres: [ball(0.1, 0.5, 1, 0, 0.6)],
    walls: [wall(1, 0, 1, 1)],
    duration: 0.3,
  });
  expect(events).toMatchObject([{ t: 0.3, sphere: 0, other: null, wall: 0 }]);
});

test('the table is left as it was given, and may be empty', () => {
  const table = crowdedTable(1);
  simulate(table);
  expect(table).toEqual(crowdedTable(1));
  expect(simulate({ spheres: [], duration: 3 })).toMatchObject({ events: [], final: [], time: 3 });
});

test.each([
  [{ spheres: [ball(0, 0), ball(9, 9), ball(1.9, 0)] }, /spheres\[0\] overlaps spheres\[2\]/],
  [{ spheres: [ball(5, 9.5)], walls: square(10) }, /spheres\[0\] overlaps walls\[3\]/],
  [{ spheres: [ball(0, 0, 0, 0, 0)] }, /spheres\[0\]\.radius .* over 0/],
  [{ spheres: [ball(0, NaN)] }, /spheres\[0\]\.position\.y/],
  [{ spheres: [undefined] }, /spheres\[0\]\.position\.x/],
  [{ spheres: [], walls: [wall(1, 2, 1, 2)] }, /walls\[0\] has no length/],
  [{ spheres: [], walls: [wall(1, 2, 3, 4, 1.5)] }, /walls\[0\]\.restitution/],
  [{ spheres: Array(10_001).fill(ball(0, 0)) }, /at most 10000 spheres/],
  [{ spheres: [], walls: Array(1001).fill(wall(0, 0, 1, 1)) }, /at most 1000 walls/],
  [{ spheres: [], duration: Infinity }, /duration/],
  [{ spheres: [], duration: undefined }, /duration/],
  [{ spheres: [], maxEvents: 2.5 }, /maxEvents/],
  [{ spheres: 'none' }, /spheres must be an array/],
])('a bad table is refused by name: %#', (table, message) => {
  expect(() => simulate({ duration: 1, ...table })).toThrow(RangeError);
  expect(() => simulate({ duration: 1, ...table })).toThrow(message);
});
