import { expect, test } from 'vitest';
import { LISTING, runListing } from '../../src/listing/run.ts';
import { timeOfImpact } from '../../src/listing/sweep.ts';
import { EXAMPLES } from '../../src/scene/examples.ts';
import cases from '../samples/sweep.json';
import { board } from '../support/scenes.ts';

const ballOf = ({ position, velocity, radius }) => ({
  ...position,
  vx: velocity.x,
  vy: velocity.y,
  r: radius,
});

test.each(cases.filter(({ family, name }) => family === 'ordinary' || name.startsWith('board')))(
  'the listing solves $name',
  ({ scene, expected }) => {
    const t = timeOfImpact(...scene.spheres.map(ballOf));
    expect(t).toEqual(expected.impact ? expect.closeTo(expected.impact.t0, 9) : null);
    expect(runListing(scene)).toMatchObject({ result: t, outcome: expected.outcome, error: null });
  },
);

test('each value stands beside the line that computed it', () => {
  const lines = LISTING.split('\n');
  const { trace } = runListing(board());
  for (const { line, name } of trace) expect(lines[line]).toContain(name);
  expect(Object.fromEntries(trace.map(({ name, value }) => [name, value]))).toMatchObject({
    a: 100,
    b: -160,
    c: 48,
    delta: 6400,
    't > 1': false,
    return: 0.4,
  });
});

test('it owns up to rounding', () => {
  expect(runListing(EXAMPLES.rounding.scene)).toMatchObject({ outcome: 'overlap', error: 'outcome' });
  expect(runListing(board(5.000000001, 0, 10)).error).toBe('time');
});
