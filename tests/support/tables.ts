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

export const square = (side) =>
  polygon([
    [0, 0],
    [side, 0],
    [side, side],
    [0, side],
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
