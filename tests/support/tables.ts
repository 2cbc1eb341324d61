import { seededRandom } from '../../src/math/random.ts';

export const ball = (x, y, vx = 0, vy = 0, radius = 1, mass = 1) => ({
  position: { x, y },
  velocity: { x: vx, y: vy },
  radius,
  mass,
});

export const wall = (x1, y1, x2, y2, restitution) => ({
  from: { x: x1, y: y1 },
  to: { x: x2, y: y2 },
  restitution,
});

export const polygon = (corners) => corners.map((corner, index) => wall(...corner, ...corners.at(index - 1)));

export const square = (side, low = 0) =>
  polygon([
    [low, low],
    [low + side, low],
    [low + side, low + side],
    [low, low + side],
  ]);

export function distanceToWall({ x, y }, { from, to }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x - from.x - share * dx, y - from.y - share * dy);
}

/** A slanted pentagon with a baffle inside, filled with spheres of mixed sizes and masses. */
export function crowdedTable(seed, { restitutions = [0, 0.3, 0.7, 0.95, 1], hasWalls = true } = {}) {
  const random = seededRandom(`table ${seed}`);
  const within = (low, high) => random.between(low * 1000, high * 1000) / 1000;
  const turn = within(0, 6);
  const corners = [0, 1, 2, 3, 4].map((k) => [
    15 * Math.cos(turn + k * 1.2566),
    15 * Math.sin(turn + k * 1.2566),
  ]);
  const walls = [...polygon(corners), wall(within(-6, 0), within(-6, 6), within(1, 6), within(-6, 6))].map(
    (each) => ({
      ...each,
      restitution: random.pick([undefined, ...restitutions]),
    }),
  );
  const spheres = [];
  for (let tries = 0; tries < 400; tries++) {
    const radius = tries === 0 ? 3.5 : within(0.3, 1.4);
    const next = ball(
      within(-12, 12),
      within(-12, 12),
      within(-9, 9),
      within(-9, 9),
      radius,
      10 ** within(-1, 1),
    );
    const { x, y } = next.position;
    const isFree =
      Math.hypot(x, y) < 12 &&
      walls.every((each) => distanceToWall(next.position, each) > radius) &&
      spheres.every(({ position, radius: r }) => Math.hypot(position.x - x, position.y - y) > r + radius);
    if (isFree) spheres.push(next);
  }
  return { spheres, walls: hasWalls ? walls : [], restitution: random.pick(restitutions), duration: 3 };
}

export const energyOf = (spheres, motions = spheres) =>
  motions.reduce(
    (sum, { velocity: { x, y } }, index) => sum + (spheres[index].mass * (x * x + y * y)) / 2,
    0,
  );

export const momentumOf = (spheres, motions, axis) =>
  motions.reduce((sum, { velocity }, index) => sum + spheres[index].mass * velocity[axis], 0);

/** Works a page's run out to its end. */
export function finished(run) {
  while (run.status === 'working') run.advance();
  return run;
}

/** Spheres on a lattice in a box, at the density of 1,000 of radius 1 in a side of 128, all scaled by `radius`. */
export function gas(count, { radius = 1, corner = 0, duration = 10 } = {}) {
  const random = seededRandom('gas');
  const speed = () => (radius * random.between(-20_000, 20_000)) / 1000;
  const [side, across] = [128 * radius * Math.sqrt(count / 1000), Math.ceil(Math.sqrt(count))];
  const at = (place) => corner + ((place + 0.5) * side) / across;
  const spheres = Array.from({ length: count }, (_, index) =>
    ball(at(index % across), at(Math.floor(index / across)), speed(), speed(), radius),
  );
  return { spheres, walls: square(side, corner), duration, side };
}

const joined = (...tables) => ({
  ...tables[0],
  spheres: tables.flatMap(({ spheres }) => spheres),
  walls: tables.flatMap(({ walls = [] }) => walls),
});

const distantGiants = (count) => ({
  spheres: Array.from({ length: count }, (_, index) => ball(1e4 + 3000 * index, -1e4, 0, 0, 1000)),
});

/** Radii from 0.5 to √count/2, with as much area in each doubling of size, thrown into a box largest first. */
function spreadOfSizes(count) {
  const random = seededRandom('sizes');
  const side = 2 * Math.sqrt(count * Math.log(count));
  const within = (low, high) => low + ((high - low) * random.between(0, 1e6)) / 1e6;
  const spheres = [];
  while (spheres.length < count) {
    const radius = 0.5 * Math.sqrt(count / (spheres.length + 1));
    const [x, y] = [within(radius, side - radius), within(radius, side - radius)];
    const isClear = ({ position: p, radius: r }) => (p.x - x) ** 2 + (p.y - y) ** 2 > (r + radius) ** 2;
    if (spheres.every(isClear))
      spheres.push(ball(x, y, within(-20, 20), within(-20, 20), radius, radius ** 2));
  }
  return { spheres, walls: square(side) };
}

/** A light giant that rattles in the midst of a gas. */
function giantInAGas(count) {
  const { spheres, walls, side } = gas(count);
  const [middle, radius] = [side / 2, side / 5];
  const isClear = ({ position: { x, y } }) => Math.hypot(x - middle, y - middle) > radius + 1;
  return { spheres: [...spheres.filter(isClear), ball(middle, middle, 0, 0, radius)], walls };
}

/** A giant that bounces between two walls, with a gas in the corner of the square about it. */
const busyGiant = (count) =>
  joined(gas(count), {
    spheres: [ball(-9000, -9000, 0, 2 * count, 1e4)],
    walls: [wall(-9001, -19_001, -8999, -19_001), wall(-9001, 1001, -8999, 1001)],
  });

/** Ten spheres to a lane, between long slanted walls. */
function lanes(count) {
  const random = seededRandom('lanes');
  const speed = () => random.between(-20_000, 20_000) / 1000;
  const length = count / 2;
  return {
    spheres: Array.from({ length: count }, (_, index) => {
      const along = (((index % 10) + 0.5) * length) / 10;
      return ball(5 * Math.floor(index / 10) + 2.5 + along, along, speed(), speed());
    }),
    walls: Array.from({ length: count / 10 + 1 }, (_, lane) => wall(5 * lane, 0, 5 * lane + length, length)),
  };
}

/** Tables of about `count` spheres that no single size of cell would suit. `count` is a multiple of 100. */
export const MIXED_TABLES = {
  'a gas with 16 distant giants': (count) => joined(gas(count), distantGiants(16)),
  'a gas with 17 distant giants': (count) => joined(gas(count), distantGiants(17)),
  'a gas with 100 distant giants': (count) => joined(gas(count), distantGiants(100)),
  'two gases far apart': (count) => joined(gas(count / 2), gas(count / 2, { corner: 1e7 })),
  'ten gases, each five times the size of the last': (count) =>
    joined(
      ...Array.from({ length: 10 }, (_, k) => gas(count / 10, { radius: 5 ** k, corner: 200 * 5 ** k })),
    ),
  'a continuous spread of sizes': spreadOfSizes,
  'a giant in a gas': giantInAGas,
  'a busy giant beside a gas': busyGiant,
  'a gas beside walls a million long': (count) =>
    joined(gas(count), {
      spheres: [],
      walls: Array.from({ length: 50 }, (_, k) => wall(-5e5, -5e5 - 600 - k, 5e5, 5e5 - 600 - k)),
    }),
  'lanes between long slanted walls': lanes,
};

/** The first runs into the others, which stand `gap` apart. */
export const row = (count, gap, restitution) => ({
  spheres: Array.from({ length: count }, (_, index) =>
    index === 0 ? ball(-3, 0, 1) : ball((2 + gap) * (index - 1), 0),
  ),
  restitution,
  duration: 10 + gap * count ** 2,
});
