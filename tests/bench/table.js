// `simulate` beside Rapier on a gas in a box, and how its cost and memory follow the spheres, their sizes and a collapse.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import RAPIER from '@dimforge/rapier2d-compat';
import { simulate } from '../../dist/src/index.js';
import { Engine } from '../../dist/src/physics/table/engine.js';
import { load } from './load.js';
import { median, rounded } from './statistics.js';

const ROUNDS = 5;
const STEPS_A_SECOND = 60;
const { energyOf, gas, MIXED_TABLES, row } = await load('./tests/support/tables.ts');

/** By the processor's time, which other programs disturb less than the clock's. */
function timed(run) {
  const start = process.cpuUsage();
  const result = run();
  const { user, system } = process.cpuUsage(start);
  return { ...result, ms: (user + system) / 1000 };
}

function counted(table) {
  const { events, ...run } = timed(() => simulate(table));
  return { ...run, impacts: events.length };
}

function pairsTried(table) {
  const engine = new Engine(table);
  for (let bounce = engine.next(); bounce; bounce = engine.next()) engine.apply(bounce);
  return engine.schedule.pairsTried;
}

function benchMixes() {
  console.log('\nAbout 9,900 spheres of mixed sizes, for 1 second');
  const mixes = Object.entries(MIXED_TABLES).map(([name, make]) => {
    const table = { ...make(9900), duration: 1 };
    const runs = Array.from({ length: 3 }, () => counted(table));
    const [{ impacts }, ms] = [runs[0], Math.round(median(runs.map((run) => run.ms)))];
    return { table: name, impacts, ms, 'pairs tried an impact': Math.round(pairsTried(table) / impacts) };
  });
  console.table(mixes);
}

function benchRows() {
  console.log('\nA sphere runs into a row, with e = 0');
  const rows = [row(50, 0, 0), row(50, 0.5, 0), row(1000, 0, 0)].map((table) => {
    const { impacts, ms, final } = counted(table);
    const error = Math.max(...final.map(({ velocity }) => Math.abs(velocity.x * final.length - 1)));
    const gap = table.spheres[2].position.x - 2;
    return {
      spheres: final.length,
      gap,
      impacts,
      ms: Math.round(ms),
      'relative error': error.toPrecision(1),
    };
  });
  console.table(rows);
}

/** Frictionless, elastic and never asleep, with continuous detection. Building the world is not timed. */
function runRapier({ spheres, walls, duration }) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = 1 / STEPS_A_SECOND;
  const elastic = (collider) => collider.setRestitution(1).setFriction(0);
  for (const { from, to } of walls) world.createCollider(elastic(RAPIER.ColliderDesc.segment(from, to)));
  const bodies = spheres.map(({ position, velocity, radius, mass }) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(position.x, position.y)
        .setLinvel(velocity.x, velocity.y)
        .setCcdEnabled(true)
        .setCanSleep(false),
    );
    world.createCollider(elastic(RAPIER.ColliderDesc.ball(radius).setMass(mass)), body);
    return body;
  });
  const result = timed(() => {
    for (let step = 0; step < duration * STEPS_A_SECOND; step++) world.step();
    return { final: bodies.map((body) => ({ position: body.translation(), velocity: body.linvel() })) };
  });
  world.free();
  return result;
}

/** The memory that a result keeps alive. Typed arrays lie outside the heap, and a second collection frees them. */
function megabytesKept(run) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  function used() {
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  }
  const before = used();
  const result = run();
  return { megabytes: (used() - before) / 1e6, result };
}

export async function benchTable() {
  await RAPIER.init();
  const [small, large] = [gas(1000), gas(10_000)];

  const rounds = Array.from({ length: ROUNDS }, () => ({
    simulate: counted(small),
    Rapier: runRapier(small),
    large: counted(large),
  }));
  const middle = (figure) => median(rounds.map(figure));

  console.log('\nTable: 1,000 spheres in a box of side 128, for 10 seconds');
  console.table(
    ['simulate', 'Rapier'].map((name) => {
      const { final } = rounds[0][name];
      return {
        method: name,
        ms: Math.round(middle((round) => round[name].ms)),
        '× Rapier’s speed': rounded(middle((round) => round.Rapier.ms / round[name].ms)),
        'energy drift': (energyOf(small.spheres, final) / energyOf(small.spheres) - 1).toPrecision(3),
        escapes: final.filter(({ position: { x, y } }) => Math.min(x, y) < 0 || Math.max(x, y) > small.side)
          .length,
      };
    }),
  );

  const engineAfter = (table, impacts) => () => {
    const engine = new Engine({ ...table, duration: 1e6 });
    for (let count = 0; count < impacts; count++) engine.apply(engine.next());
    return engine;
  };
  console.table(
    Object.entries({ simulate: small, large }).map(([name, table]) => ({
      spheres: table.spheres.length,
      impacts: rounds[0][name].impacts,
      'µs an impact': rounded(middle((round) => (1000 * round[name].ms) / round[name].impacts)),
      'MB of result': rounded(megabytesKept(() => simulate(table)).megabytes),
      'MB of engine after 10⁴ impacts': rounded(megabytesKept(engineAfter(table, 1e4)).megabytes),
      'after 10⁶': rounded(megabytesKept(engineAfter(table, 1e6)).megabytes),
    })),
  );
  benchMixes();
  benchRows();
}
