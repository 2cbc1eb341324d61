// `solve` beside Rapier's shape cast and the Code tab's plain formula: calls a second, and share of right answers.
import { readFileSync } from 'node:fs';
import RAPIER from '@dimforge/rapier2d-compat';
import { solve } from '../../dist/src/index.js';
import { load } from './load.js';
import { median } from './statistics.js';

const ROUNDS = 9;

/** Each method prepares a scene outside the timing, then returns t₀ or null. */
async function methods() {
  await RAPIER.init();
  const { timeOfImpact } = await load('./src/explore/code/sweep.ts');
  return {
    solve: { prepare: (scene) => scene, time: (scene) => solve(scene).impact?.t0 ?? null },
    Rapier: {
      prepare: ({ spheres }) =>
        spheres.map(({ position, velocity, radius }) => ({
          position,
          velocity,
          ball: new RAPIER.Ball(radius),
        })),
      time: ([p, q]) =>
        p.ball.castShape(p.position, 0, p.velocity, q.ball, q.position, 0, q.velocity, 0, 1, false)
          ?.time_of_impact ?? null,
    },
    'plain formula': {
      prepare: ({ spheres }) =>
        spheres.map(({ position, velocity, radius }) => ({
          x: position.x,
          y: position.y,
          vx: velocity.x,
          vy: velocity.y,
          r: radius,
        })),
      time: ([p, q]) => timeOfImpact(p, q),
    },
  };
}

/** Three-decimal numbers, with sphere 1 aimed roughly at sphere 2 so that hits are common. */
async function ordinaryScenes(count) {
  const random = (await load('./src/math/random.ts')).seededRandom('bench');
  const within = (low, high) => random.between(low * 1000, high * 1000) / 1000;
  const point = (reach) => ({ x: within(-reach, reach), y: within(-reach, reach) });
  return Array.from({ length: count }, () => {
    const [first, second, error] = [point(100), point(100), point(40)];
    const aimed = (axis) => Number((1.2 * (second[axis] - first[axis]) + error[axis]).toFixed(3));
    const spheres = [
      {
        position: first,
        velocity: { x: aimed('x'), y: aimed('y') },
        radius: within(1, 20),
        mass: within(1, 9),
      },
      { position: second, velocity: point(20), radius: within(1, 20), mass: within(1, 9) },
    ];
    return { spheres, model: random.pick(['mirror', 'impulse']), restitution: within(0, 1) };
  });
}

function nanosecondsPerCall(time, inputs) {
  let [calls, sum] = [0, 0];
  const start = performance.now();
  for (; performance.now() - start < 200; calls += inputs.length)
    for (const input of inputs) sum += time(input) ?? 0;
  if (!(sum > 0)) throw new Error('No scene gave an impact.');
  return ((performance.now() - start) * 1e6) / calls;
}

export async function benchSolver() {
  const contenders = Object.entries(await methods());
  const scenes = await ordinaryScenes(2000);
  const prepared = contenders.map(([, { prepare }]) => scenes.map(prepare));
  const rounds = Array.from({ length: ROUNDS }, () =>
    contenders.map(([, { time }], index) => nanosecondsPerCall(time, prepared[index])),
  );

  const cases = JSON.parse(readFileSync('tests/samples/sweep.json', 'utf8'));
  const rightCount = ({ prepare, time }, tolerance) =>
    cases.filter(({ scene, expected: { impact } }) => {
      const t = time(prepare(scene));
      return impact ? t !== null && Math.abs(t - impact.t0) <= tolerance * impact.t0 : t === null;
    }).length;

  console.log(
    `\nSolver: ${scenes.length} ordinary scenes, ${scenes.filter((scene) => solve(scene).impact).length} with an impact; ${cases.length} reference cases`,
  );
  console.table(
    contenders.map(([name, method], index) => ({
      method: name,
      'ns a call': Math.round(median(rounds.map((round) => round[index]))),
      '× Rapier’s speed': Number(median(rounds.map((round) => round[1] / round[index])).toFixed(1)),
      'right to 1e-9': rightCount(method, 1e-9),
      'right to 1e-4': rightCount(method, 1e-4),
    })),
  );
}
