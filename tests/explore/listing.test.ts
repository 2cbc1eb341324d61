import { expect, test } from 'vitest';
import { listingOf, runListing } from '../../src/explore/code/run.ts';
import { timeOfImpact } from '../../src/explore/code/sweep.ts';
import { EXAMPLES } from '../../src/explore/examples.ts';
import { solveScene } from '../../src/explore/solution.ts';
import cases from '../samples/sweep.json';
import { boardWith, sceneOfInput } from '../support/views.ts';

const run = (scene) => runListing(solveScene(scene));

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
    expect(run(sceneOfInput(scene))).toMatchObject({ result: t, outcome: expected.outcome, error: null });
  },
);

test('each value stands beside the line that computed it', () => {
  const lines = listingOf(boardWith()).split('\n');
  const { trace } = run(boardWith());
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
  expect(run(EXAMPLES.rounding.view.scene)).toMatchObject({ outcome: 'overlap', error: 'outcome' });
  expect(run(boardWith('x2=5.000000001&y2=0')).error).toBe('time');
});
