import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PALETTES } from '../../src/drawing/palette.ts';
import { svgDocument } from '../../src/drawing/svg.ts';
import { boxOfText } from '../../src/drawing/text-size.ts';
import { contains, overlaps, toScreen, toWorld } from '../../src/drawing/viewport.ts';
import { TABS } from '../../src/explore/display.ts';
import { EXAMPLES } from '../../src/explore/examples.ts';
import { traceAimRegion } from '../../src/explore/figure/aim-region.ts';
import { editScene } from '../../src/explore/scene.ts';
import { solve } from '../../src/index.ts';
import { extremeScenes, holds, numbersIn, ordinaryScenes } from '../support/scenes.ts';
import {
  allMarksOf,
  graphFor,
  HIGHLIGHTS,
  shapesOf,
  SIZE,
  stageOf,
  stillMarksOf,
  textsOf,
} from '../support/stage.ts';
import { boardWith, inputOf, revealedOf, sceneAt, sceneOfInput } from '../support/views.ts';

const board = (keys) => revealedOf(boardWith(keys));

test('the outlines are at the impact and at the end, and a sphere that stays put has none', () => {
  const centres = (ink) =>
    shapesOf(stageOf(board()))
      .filter((shape) => shape.ink === ink)
      .map(({ centre }) => [centre.x, centre.y]);
  expect(centres('impact')).toEqual([[4, 0]]);
  expect(centres('end')).toEqual([[expect.closeTo(2.32, 9), expect.closeTo(-5.76, 9)]]);
});

test('what is out of view is pointed to from the edge', () => {
  expect(textsOf(allMarksOf(stageOf(board('vx1=1e6'))))).toEqual(
    expect.arrayContaining(['1', '2', 'impact', 'end', 'target']),
  );
});

test('the aim region holds exactly the targets that give an impact', () => {
  const isInside = (outline, { x, y }) =>
    outline.filter((p, index) => {
      const q = outline.at(index - 1);
      return p.y > y !== q.y > y && x < p.x + ((y - p.y) * (q.x - p.x)) / (q.y - p.y);
    }).length %
      2 ===
    1;
  let hits = 0;
  holds(
    fc.tuple(ordinaryScenes.map(sceneOfInput), fc.nat(700), fc.nat(450), fc.boolean()),
    ([scene, x, y, fromSphere2]) => {
      const stage = stageOf(revealedOf(scene), { fromSphere2 });
      const [{ position }, { velocity }] = scene.spheres;
      const hasImpact = (target) => {
        const shift = fromSphere2 ? velocity : { x: 0, y: 0 };
        return (
          solve(
            inputOf(
              editScene(scene, { vx1: target.x - position.x + shift.x, vy1: target.y - position.y + shift.y })
                .value,
            ),
          ).impact !== null
        );
      };
      const targets = [
        [0, 0],
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ].map(([dx, dy]) => toWorld(stage.viewport, { x: x + dx, y: y + dy }));
      // Within a pixel of the edge, a polygon cannot say.
      if (new Set(targets.map(hasImpact)).size > 1) return;
      hits += Number(hasImpact(targets[0]));
      expect(isInside(traceAimRegion(stage)?.outline ?? [], targets[0])).toBe(hasImpact(targets[0]));
    },
    1000,
  );
  expect(hits).toBeGreaterThan(100);
});

test('at any size and zoom, marks are few, finite and near the picture', () => {
  const views = fc.record({
    tab: fc.constantFrom(...TABS),
    aimRegion: fc.boolean(),
    passThrough: fc.boolean(),
    fromSphere2: fc.boolean(),
    momentumArrows: fc.boolean(),
    centreOfMass: fc.boolean(),
  });
  holds(
    fc.tuple(
      fc.oneof(extremeScenes, ordinaryScenes).map(sceneOfInput),
      views,
      fc.subarray(HIGHLIGHTS),
      fc.constantFrom(1, 1, 1e-20, 1e4, 1e40),
    ),
    ([scene, display, highlights, zoom]) => {
      const revealed = revealedOf(scene);
      const graph = graphFor(revealed, highlights);
      const marks = [
        ...allMarksOf(stageOf(revealed, { ...display, highlights, zoom })),
        ...graph.marks,
        ...graph.clockMarks(1),
      ];
      expect(marks.length).toBeLessThan(250);
      expect(numbersIn(marks).filter((value) => !(Math.abs(value) < 1e4))).toEqual([]);
    },
    200,
  );
});

test.each(Object.entries(EXAMPLES))('labels of the example %s keep off each other', (_, { view }) => {
  const revealed = revealedOf(view.scene);
  for (const marks of [stillMarksOf(stageOf(revealed, view.display)), graphFor(revealed).marks]) {
    const boxes = marks.filter(({ kind }) => kind === 'text').map(boxOfText);
    expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlaps(box, other)))).toEqual(
      [],
    );
  }
});

test('the graph names its roots wherever they are, and magnifies a thin dip', () => {
  expect(textsOf(graphFor(board(), ['closest']).marks)).toEqual(
    expect.arrayContaining(['t₁ = 0.4', 't₂ = 1.2', 'closest']),
  );
  expect(textsOf(graphFor(board()).marks)).not.toContain('close-up');
  expect(textsOf(graphFor(board('x2=800')).marks)).toEqual(
    expect.arrayContaining(['t₁ = 79.6', 't₂ = 80.4']),
  );
  expect(textsOf(graphFor(board('vx1=1e6')).marks)).toContain('close-up');
});

test('text stays text in an SVG file', () => {
  const marks = [{ kind: 'text', at: { x: 1, y: 1 }, text: '<b>&', size: 9, ink: 'text' }];
  expect(svgDocument({ ...SIZE, marks }, PALETTES.light, '</title><script>')).not.toMatch(/<b>|<script>/);
});

test.each([
  [700, 450],
  [610, 640],
  [390, 300],
  [1100, 900],
])('a step’s zoom holds every arrow that it draws, at %d×%d', (width, height) => {
  const oblique = sceneAt('#vx1=12&vy1=5&x2=9&y2=2&r2=2&vx2=-3&vy2=1&m1=2&m2=3&e=0.5&model=impulse');
  const scenes = fc.sample(ordinaryScenes, { seed: 1, numRuns: 100 }).map(sceneOfInput);
  for (const revealed of [oblique, ...scenes].map((scene) => revealedOf(scene))) {
    for (const highlight of ['split', 'impulse', 'normal']) {
      const stage = stageOf(revealed, { tab: 'bounce', highlights: [highlight], size: { width, height } });
      const others = new Set(shapesOf({ ...stage, highlights: [] }).map((shape) => JSON.stringify(shape)));
      const tips = shapesOf(stage)
        .filter((shape) => shape.arrow && !others.has(JSON.stringify(shape)))
        .map(({ points }) => toScreen(stage.viewport, points.at(-1)));
      if (revealed.scene === oblique && highlight === 'split') expect(tips.length).toBeGreaterThan(0);
      expect(
        tips.filter((tip) => !contains(stage.viewport.box, tip)),
        highlight,
      ).toEqual([]);
    }
  }
});
