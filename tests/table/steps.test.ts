import { revealImpact } from '../../src/impact/revealed.ts';
import { expect, test } from 'vitest';
import { solveScene } from '../../src/explore/solution.ts';
import { impactOfTable } from '../../src/handover/table-to-impact.ts';
import { shownImpact } from '../../src/impact/chain.ts';
import { LOCALES } from '../../src/locales.ts';
import { wholeTable } from '../../src/table/crowd.ts';
import { TABLE_EXAMPLES } from '../../src/table/examples.ts';
import { isolate } from '../../src/table/isolate.ts';
import { Run } from '../../src/table/run.ts';
import { tableSteps } from '../../src/table/steps.ts';
import { impactNotes } from '../../src/table/words.ts';
import { textOfRow } from '../../src/working/plain-text.ts';
import { ball, crowdedTable, finished, row, wall } from '../support/tables.ts';
import { NONSENSE, plain } from '../support/text.ts';

const runOf = (table) => finished(new Run({ walls: [], restitution: 1, duration: 4, ...table }));
const linesOf = (run, impact, language = 'en') =>
  tableSteps(isolate(run, impact), impact, LOCALES[language]).flatMap(({ lines }) =>
    lines().map(({ row }) => plain(textOfRow(row, language))),
  );

test('a wall has its own short working', () => {
  const run = runOf({ spheres: [ball(2, 5, 3, 1)], walls: [wall(10, 0, 10, 10, 0.5)] });
  expect(linesOf(run, run.impacts[0]).slice(6)).toMatchInlineSnapshot(`
    [
      "d = C − A = (2, 5) − (10, 0) = (−8, 5)",
      "h = d · n = −8 × (−1) + 5 × 0 = 8",
      "u = −v · n = −(3 × (−1) + 1 × 0) = 3",
      "t0 = ((h − r)/u) = ((8 − 1)/3) = (7/3) ≈ 2.333",
      "v′ = v + (1 + e)un = (3, 1) + (1 + 0.5) × 3 × (−1, 0) = (−1.5, 1)",
    ]
  `);
});

test('contacts that were solved together say so, and so does a chain', () => {
  const split = runOf({ spheres: [ball(-5, 0, 4), ball(0, 1), ball(0, -1)] });
  const { together, chain } = LOCALES.en.text.table.impact;
  expect(impactNotes(split, split.impacts[0], LOCALES.en)).toEqual([together('spheres 1 and 3')]);
  const cradle = runOf(wholeTable(TABLE_EXAMPLES.cradle.scene));
  expect(impactNotes(cradle, cradle.impacts[1], LOCALES.en)).toEqual([chain]);
});

test('a row of 50 with e = 0 runs to its end, and says how its collapse was solved', () => {
  for (const gap of [0, 0.5]) {
    const run = runOf(row(50, gap, 0));
    expect(run.status).toBe('done');
    for (const { velocity } of run.paths.motionsAt(run.reached, run.impacts.length))
      expect(velocity.x).toBeCloseTo(1 / 50, 14);
    const impact = run.impacts.find(({ isCollapse, first, end }) => isCollapse && end - first === 49);
    expect(impactNotes(run, impact, LOCALES.en)).toEqual([LOCALES.en.text.table.impact.collapse('49')]);
    expect(isolate(run, impact)).toBeNull();
    expect(Math.min(...run.impacts.map(({ impulse }) => impulse))).toBeGreaterThan(1e-12);
  }
});

const tables = [
  ...Object.entries(TABLE_EXAMPLES).map(([name, { scene }]) => [
    name,
    { ...wholeTable(scene), duration: Math.min(scene.duration, name === 'gas' ? 0.1 : 20) },
  ]),
  ...[1, 2, 3].map((seed) => [`crowded table ${seed}`, crowdedTable(seed)]),
];

test.each(tables)(
  '%s: an impact has the run’s time in Explore, and its velocities on the Impact page',
  (_, table) => {
    const run = runOf(table);
    const every = Math.ceil(run.impacts.length / 25);
    for (const impact of run.impacts.filter((__, place) => place % every === 0)) {
      if (impact.isCollapse) continue;
      const problem = isolate(run, impact);
      if (problem.scene)
        expect(problem.start + solveScene(problem.scene).impact.t0.toNumber()).toBeCloseTo(impact.t, 4);
      expect(linesOf(run, impact, 'fr').join(' ')).not.toMatch(NONSENSE);
      if (impact.end - impact.first > 1) continue;
      const scene = impactOfTable(problem, impact, table.spheres[impact.sphere].mass);
      const quantities = revealImpact(shownImpact(scene), { level: 3 }).readings;
      const [before, after] = [impact.first, impact.end].map(
        (count) => run.paths.legAfter(impact.sphere, count).velocity,
      );
      const size = Math.hypot(before.x, before.y) + Math.hypot(after.x, after.y);
      for (const axis of ['x', 'y'])
        expect(Math.abs((quantities[`v1.${axis}`]?.toNumber() ?? 0) - after[axis])).toBeLessThan(1e-4 * size);
    }
  },
);
