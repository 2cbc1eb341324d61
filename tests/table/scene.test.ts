import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { simulate } from '../../src/index.ts';
import { membersOf, wholeTable } from '../../src/table/crowd.ts';
import { takenFromCrowd, withNewSphere, withNewWall } from '../../src/table/edits.ts';
import { boxOf, OPENING_TABLE, sphereAt, TABLE_EXAMPLES } from '../../src/table/examples.ts';
import { FixedRun } from '../../src/table/fixed-run.ts';
import { movedTable } from '../../src/table/handles.ts';
import { lookUpMoment, queueAt, unmarked } from '../../src/table/moment.ts';
import { refusalOfTable } from '../../src/table/overlaps.ts';
import { Run } from '../../src/table/run.ts';
import { EMPTY_TABLE, NO_CROWD } from '../../src/table/scene.ts';
import { holds } from '../support/scenes.ts';
import { ball, crowdedTable, finished, wall } from '../support/tables.ts';

const runOf = (scene) => finished(new Run(wholeTable(scene)));
const endOf = (run) => lookUpMoment(run, run.reached, run.impacts.length).motions;
const speedsAfter = (name) => endOf(runOf(TABLE_EXAMPLES[name].scene)).map(({ velocity }) => velocity.x);
const near = (values) => values.map((value) => expect.closeTo(value, 9));

describe('the examples show what their names promise', () => {
  test.each(Object.keys(TABLE_EXAMPLES))('%s runs to its end, as `simulate` does', (name) => {
    const { scene } = TABLE_EXAMPLES[name];
    const [run, { events, final }] = [runOf(scene), simulate(wholeTable(scene))];
    expect([refusalOfTable(scene), run.status]).toEqual([undefined, 'done']);
    expect(run.impacts.map(({ t }) => t)).toEqual(events.map(({ t }) => t));
    expect(endOf(run)).toEqual(final);
  });

  test('the cradle passes the motion to its last sphere', () => {
    const run = runOf(TABLE_EXAMPLES.cradle.scene);
    expect(lookUpMoment(run, 1.5, run.countBy(1.5)).motions.map(({ velocity }) => velocity.x)).toEqual([
      0, 0, 0, 0, 4,
    ]);
  });

  test('masses of 1 and 10,000 count 314 impacts, and no more follow', () => {
    const { scene } = TABLE_EXAMPLES.pi;
    expect([runOf(scene).impacts.length, runOf({ ...scene, duration: 1e6 }).impacts.length]).toEqual([
      314, 314,
    ]);
  });

  test('three in a row with e = ½ end at 13/64, 15/64 and 36/64 of the first speed', () => {
    expect(speedsAfter('threeInARow')).toEqual(near([13 / 16, 15 / 16, 36 / 16]));
  });

  test('the wall returns the second sphere at 2.38, and they meet again', () => {
    const run = runOf(TABLE_EXAMPLES.sphereAndWall.scene);
    expect(run.impacts.map(({ other }) => other).slice(0, 3)).toEqual([1, null, 1]);
    expect([0, 1].map((sphere) => run.paths.legAfter(sphere, 2).velocity.x)).toEqual(near([-0.6, -2.38]));
  });

  test('the pool break moves the whole rack', () => {
    const run = runOf(TABLE_EXAMPLES.pool.scene);
    expect(endOf(run).filter(({ velocity: { x, y } }) => Math.hypot(x, y) > 0.01)).toHaveLength(16);
  });
});

describe('the queue', () => {
  const rowsOf = ({ shown }) =>
    shown.map(({ sphere, other, wall, t, impact, isSpoilt }) => [
      sphere,
      other ?? `wall ${wall}`,
      Number(t.toFixed(9)),
      impact,
      isSpoilt,
    ]);

  test('lists what each pair predicts, and what the earliest throws away', () => {
    const run = runOf(OPENING_TABLE);
    const queue = queueAt(run, lookUpMoment(run, 0, 0));
    expect(rowsOf(queue)).toEqual([
      [0, 1, 1.5, 0, false],
      [1, 'wall 0', 2.65, null, true],
      [0, 2, 3, null, true],
      [0, 'wall 1', 4.5, null, true],
    ]);
    expect(rowsOf(unmarked(queue)).map((row) => row.slice(3))).toEqual(Array(4).fill([null, false]));
  });

  test('on crowded tables, the earliest by time alone is the impact that the run has next', () => {
    for (let seed = 0; seed < 6; seed++) {
      const run = finished(new Run(crowdedTable(seed, { restitutions: [0.9, 1] })));
      for (let count = 1; count < 40; count++) {
        const [last, next] = [run.impacts[count - 1], run.impacts[count]];
        const { shown } = queueAt(run, lookUpMoment(run, (last.t + next.t) / 2, count));
        expect(shown[0].impact).toBe(count);
        expect(Math.min(...shown.slice(1).map(({ t }) => t))).toBeGreaterThan(next.t);
      }
    }
  });
});

test('a jammed sphere stops the run, and a burst slows the clock without ever stopping it', () => {
  const walls = [wall(-1, -5, -1, 5), wall(1, -5, 1, 5)];
  const jammed = finished(new Run({ spheres: [ball(0, 0, 1)], walls, restitution: 1, duration: 1 }));
  expect([jammed.status, jammed.impacts.length]).toEqual(['stopped', 100_000]);

  const run = runOf(TABLE_EXAMPLES.pi.scene);
  let frames = 0;
  for (let t = 0; t < 20; frames++) t = run.reachFrom(t);
  expect(frames).toBe(Math.ceil(315 / 4));
});

describe('a fixed step', () => {
  const tallyOf = (table, rate) => {
    const { found, missed, escaped } = finished(
      new FixedRun({ walls: [], restitution: 1, duration: 1, ...table }, rate),
    ).momentAt(1);
    return { found, missed, escaped };
  };

  test('misses a sphere that it steps over, and finds it with finer steps', () => {
    const spheres = [ball(0, 0, 100), ball(15, 0)];
    expect(tallyOf({ spheres }, 10)).toEqual({ found: 0, missed: 1, escaped: 0 });
    expect(tallyOf({ spheres }, 100)).toEqual({ found: 1, missed: 0, escaped: 0 });
  });

  test('lets a fast sphere through a wall, but not round its end', () => {
    const spheres = [ball(0, 0, 100)];
    expect(tallyOf({ spheres, walls: [wall(15, -5, 15, 5)] }, 10)).toEqual({
      found: 0,
      missed: 1,
      escaped: 1,
    });
    expect(tallyOf({ spheres, walls: [wall(15, 2, 15, 5)] }, 10)).toEqual({
      found: 0,
      missed: 0,
      escaped: 0,
    });
  });
});

describe('editing', () => {
  const gesture = { item: { kind: 'sphere', index: 0 }, handle: 'whole', step: 0.1, arrowTime: 0.5 };

  test('a drop on another sphere is nudged to the nearest round place that is clear', () => {
    const move = { ...gesture, by: { x: 13.5, y: 0 } };
    expect(refusalOfTable(movedTable(OPENING_TABLE, move, false))).toEqual({
      kind: 'sphereInSphere',
      sphere: 0,
      other: 2,
    });
    expect(movedTable(OPENING_TABLE, move, true).spheres[0]).toMatchObject({ x: 15, y: 4 });
  });

  test('a drag leaves alone the coordinate that it does not move', () => {
    const scene = { ...EMPTY_TABLE, spheres: [sphereAt(0.2, 1 / 3, { vx: 1 / 7 })] };
    const [moved, aimed] = ['whole', 'arrow'].map(
      (handle) =>
        movedTable(
          scene,
          { ...gesture, handle, by: handle === 'whole' ? { x: 0.1, y: 0.01 } : { x: 0, y: 1 } },
          true,
        ).spheres[0],
    );
    expect([moved.x, moved.y, aimed.vx, aimed.vy]).toEqual([0.3, 1 / 3, 1 / 7, 2]);
  });

  test('spheres and walls added in one place never overlap', () => {
    let scene = OPENING_TABLE;
    for (let count = 0; count < 30; count++)
      scene = count % 5 ? withNewSphere(scene, sphereAt(11, 7), 0.5) : withNewWall(scene, { x: 11, y: 7 }, 1);
    expect([refusalOfTable(scene), scene.spheres.length, scene.walls.length]).toEqual([undefined, 27, 10]);
  });

  test('any crowd is clear of the walls, of itself and of the user’s spheres, and keeps still when one is taken', () => {
    const crowds = fc.record({
      count: fc.integer({ min: 1, max: 300 }),
      radius: fc.constantFrom(0.05, 0.3, 1),
      seed: fc.nat(999),
    });
    holds(
      crowds,
      (crowd) => {
        const walls = [...boxOf(22, 14), { ax: 2, ay: 1, bx: 20, by: 2.5 }];
        const scene = { ...OPENING_TABLE, walls, duration: 0.01, crowd: { ...NO_CROWD, ...crowd } };
        expect(simulate(wholeTable(scene)).time).toBe(0.01);
        const before = membersOf(scene).map(({ sphere }) => sphere);
        const taken = takenFromCrowd(scene, 3);
        expect([...taken.spheres.slice(3), ...membersOf(taken).map(({ sphere }) => sphere)]).toEqual(before);
      },
      40,
    );
  });
});
