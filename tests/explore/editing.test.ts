import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../../src/explore/examples.ts';
import { aimForImpact, dragEdit, nudgeEdit } from '../../src/explore/handles.ts';
import { editScene } from '../../src/explore/scene.ts';
import { sliderScale } from '../../src/explore/sliders.ts';
import { solveScene } from '../../src/explore/solution.ts';
import { roundStep, snap } from '../../src/math/snap.ts';
import { holds, ordinaryScenes } from '../support/scenes.ts';
import { boardWith, sceneOfInput } from '../support/views.ts';

const by = (step) => ({ step, arrowTime: 1 });

test('snapped values are short decimals', () => {
  holds(
    fc.tuple(
      fc.double({ min: -900, max: 900, noNaN: true }),
      fc.double({ min: 0.001, max: 50, noNaN: true }),
    ),
    ([value, size]) => {
      const step = roundStep(size);
      expect(String(snap(value, step))).toMatch(/^-?\d+(\.\d{1,3})?$/);
      expect(Math.abs(snap(value, step) - value)).toBeLessThanOrEqual(step * 0.5001);
    },
  );
});

test('keys step as on paper, and up is up the screen', () => {
  expect(nudgeEdit(boardWith('x2=0.3&y2=0.1'), 'sphere2', { x: -1, y: 2 }, by(0.1))).toEqual({
    x2: 0.2,
    y2: 0.3,
  });
  expect(nudgeEdit(boardWith('coords=screen'), 'sphere1', { x: 0, y: 1 }, by(1))).toEqual({
    y1: -1,
  });
});

test('gestures stop at the limits', () => {
  expect(nudgeEdit(boardWith('x2=1e12'), 'sphere2', { x: 1, y: 0 }, by(5)).x2).toBe(1e12);
  expect(nudgeEdit(boardWith(), 'rim1', { x: -9, y: 0 }, by(1))).toEqual({ r1: 0 });
});

test('seen from sphere 2, dragging the target sets the relative velocity', () => {
  const scene = boardWith('vx2=-2&vy2=1');
  expect(
    dragEdit(scene, 'target', {
      from: { x: 12, y: -1 },
      to: { x: 6.04, y: 2 },
      ...by(0.1),
      fromSphere2: true,
    }),
  ).toEqual({ vx1: 4, vy1: 3 });
});

test('aiming for an impact always gives one', () => {
  holds(ordinaryScenes.map(sceneOfInput), (scene) =>
    expect(solveScene(editScene(scene, aimForImpact(scene)).value).outcome).toBe('hit'),
  );
});

test('a slider steps back from a typed value beyond its range without a jump', () => {
  const scales = { length: 15, speed: 15, arrowTime: 1 };
  expect(sliderScale('vx', scales).stepped(100, -1)).toBe(99.5);
  expect([-1, 1].map((count) => sliderScale('m', scales).stepped(7, count))).toEqual([5, 10]);
});

test('the examples show every outcome, and the original demo is exact', () => {
  expect(new Set(Object.values(EXAMPLES).map(({ view }) => solveScene(view.scene).outcome)).size).toBe(7);
  expect(EXAMPLES.original.view.scene.values).toMatchObject({
    x1: 200,
    y1: 200,
    r1: 25,
    vx1: 0,
    vy1: 123,
    x2: 320,
    y2: 320,
    r2: 13,
    vx2: 0,
    vy2: 0,
    coords: 'screen',
  });
});
