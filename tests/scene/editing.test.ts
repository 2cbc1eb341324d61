import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../../src/scene/examples.ts';
import { aimForImpact, dragEdit, nudgeEdit } from '../../src/scene/handles.ts';
import { editScene, valuesOf } from '../../src/scene/scene.ts';
import { sliderScale } from '../../src/scene/slider-scale.ts';
import { roundStep, snap } from '../../src/math/snap.ts';
import { solutionOf } from '../../src/scene/solution.ts';
import { board, holds, ordinaryScenes } from '../support/scenes.ts';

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
  expect(nudgeEdit(board(0.3, 0.1), 'sphere2', { x: -1, y: 2 }, 0.1)).toEqual({ x2: 0.2, y2: 0.3 });
  expect(nudgeEdit(board(8, 3, 10, { coords: 'screen' }), 'sphere1', { x: 0, y: 1 }, 1)).toEqual({
    x1: 0,
    y1: -1,
  });
});

test('gestures stop at the limits', () => {
  expect(nudgeEdit(board(1e12, 0), 'sphere2', { x: 1, y: 0 }, 5).x2).toBe(1e12);
  expect(nudgeEdit(board(), 'rim1', { x: -9, y: 0 }, 1)).toEqual({ r1: 0 });
});

test('seen from sphere 2, dragging the target sets the relative velocity', () => {
  const scene = editScene(board(), { vx2: -2, vy2: 1 }).value;
  expect(
    dragEdit(scene, 'target', {
      from: { x: 12, y: -1 },
      to: { x: 6.04, y: 2 },
      step: 0.1,
      fromSphere2: true,
    }),
  ).toEqual({ vx1: 4, vy1: 3 });
});

test('aiming for an impact always gives one', () => {
  holds(ordinaryScenes, (scene) =>
    expect(solutionOf(editScene(scene, aimForImpact(scene)).value).outcome).toBe('hit'),
  );
});

test('a slider steps back from a typed value beyond its range without a jump', () => {
  expect(sliderScale('vx', 15, false).stepped(100, -1)).toBe(99.5);
  expect([-1, 1].map((count) => sliderScale('m', 15, false).stepped(7, count))).toEqual([5, 10]);
});

test('the examples show every outcome, and the original demo is exact', () => {
  expect(new Set(Object.values(EXAMPLES).map(({ scene }) => solutionOf(scene).outcome)).size).toBe(7);
  expect(valuesOf(EXAMPLES.original.scene)).toMatchObject({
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
