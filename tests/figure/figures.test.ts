import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aimRegionOf } from '../../src/figure/aim-region.ts';
import { fittedCamera, viewportOf, zoomed } from '../../src/figure/camera.ts';
import { draw } from '../../src/figure/draw.ts';
import { graphOf } from '../../src/figure/graph.ts';
import { gridMarks } from '../../src/figure/grid.ts';
import { boxOfText, overlaps } from '../../src/figure/labels.ts';
import { PALETTES } from '../../src/figure/palette.ts';
import { settingOf } from '../../src/figure/figure-input.ts';
import { clockShapes, stillShapes } from '../../src/figure/stage-shapes.ts';
import { svgDocument } from '../../src/figure/svg.ts';
import { toWorld } from '../../src/figure/viewport.ts';
import { TOPIC_INKS } from '../../src/explain/highlights.ts';
import { solve } from '../../src/index.ts';
import { LOCALES } from '../../src/language/locale.ts';
import { EXAMPLES } from '../../src/scene/examples.ts';
import { editScene } from '../../src/scene/scene.ts';
import { exactOf } from '../../src/scene/solution.ts';
import { DEFAULT_VIEW, TABS } from '../../src/scene/display.ts';
import { board, extremeScenes, holds, numbersIn, ordinaryScenes } from '../support/scenes.ts';

const SIZE = { width: 700, height: 450 };
const locale = LOCALES.en;

function settingFor(scene, change = {}, topics = [], zoom = 1) {
  const view = { ...DEFAULT_VIEW, ...change };
  return settingOf({
    scene,
    view,
    topics,
    locale,
    viewport: viewportOf(zoomed(fittedCamera(scene, view), zoom), SIZE, scene.coords),
  });
}
const marksOf = (setting) =>
  draw([...stillShapes(setting), ...clockShapes(setting, 0.5)], setting.viewport, { textSize: 15 });
const graphFor = (scene, topics = []) =>
  graphOf({
    solution: exactOf(scene),
    bounces: true,
    substeps: 3,
    topics,
    locale,
    size: { width: 380, height: 170 },
    textSize: 12,
  });
const textsOf = (marks) => marks.flatMap((mark) => mark.text?.replace(/\s/g, ' ') ?? []);

test('the outlines are at the impact and at the end', () => {
  const centres = (ink) =>
    stillShapes(settingFor(board()))
      .filter((shape) => shape.ink === ink)
      .map(({ centre }) => [centre.x, centre.y]);
  expect(centres('impact')).toEqual([
    [4, 0],
    [8, 3],
  ]);
  expect(centres('end')).toEqual([
    [expect.closeTo(2.32, 9), expect.closeTo(-5.76, 9)],
    [8, 3],
  ]);
});

test('what is out of view is pointed to from the edge', () => {
  expect(textsOf(marksOf(settingFor(board(8, 3, 1e6))))).toEqual(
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
    fc.tuple(ordinaryScenes, fc.nat(700), fc.nat(450), fc.boolean()),
    ([scene, x, y, fromSphere2]) => {
      const setting = settingFor(scene, { fromSphere2 });
      const [{ position }, { velocity }] = scene.spheres;
      const hasImpact = (target) => {
        const shift = fromSphere2 ? velocity : { x: 0, y: 0 };
        return (
          solve(
            editScene(scene, { vx1: target.x - position.x + shift.x, vy1: target.y - position.y + shift.y })
              .value,
          ).impact !== null
        );
      };
      const targets = [
        [0, 0],
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ].map(([dx, dy]) => toWorld(setting.viewport, { x: x + dx, y: y + dy }));
      // Within a pixel of the edge, a polygon cannot say.
      if (new Set(targets.map(hasImpact)).size > 1) return;
      hits += Number(hasImpact(targets[0]));
      expect(isInside(aimRegionOf(setting)?.outline ?? [], targets[0])).toBe(hasImpact(targets[0]));
    },
    1000,
  );
  expect(hits).toBeGreaterThan(100);
});

test('a hidden answer leaves no trace: Mirror and Impulse look the same, and nothing is red or blue', () => {
  holds(
    fc.tuple(ordinaryScenes, fc.constantFrom(...TABS), fc.constantFrom(0, 1)),
    ([scene, tab, reveal]) => {
      const view = { tab, reveal, aimRegion: true, passThrough: true, centreOfMass: true, substeps: 8 };
      const [mirror, impulse] = ['mirror', 'impulse'].map((model) =>
        settingFor({ ...scene, model }, view, Object.keys(TOPIC_INKS)),
      );
      expect(stillShapes(mirror)).toEqual(stillShapes(impulse));
      expect(mirror.viewport).toEqual(impulse.viewport);
      expect(
        stillShapes(mirror).filter(
          ({ ink, kind }) => ['impact', 'end', 'exit'].includes(ink) || kind === 'area',
        ),
      ).toEqual([]);
    },
    150,
  );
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
      fc.oneof(extremeScenes, ordinaryScenes),
      views,
      fc.subarray(Object.keys(TOPIC_INKS)),
      fc.constantFrom(1, 1, 1e-20, 1e4, 1e40),
    ),
    ([scene, view, topics, zoom]) => {
      const setting = settingFor(scene, view, topics, zoom);
      const graph = graphFor(scene, topics);
      const marks = [
        ...gridMarks(setting.viewport, scene.coords, locale, 15),
        ...marksOf(setting),
        ...graph.marks,
        ...graph.clockMarks(1),
      ];
      expect(marks.length).toBeLessThan(250);
      expect(numbersIn(marks).filter((value) => !(Math.abs(value) < 1e4))).toEqual([]);
    },
    200,
  );
});

test.each(Object.entries(EXAMPLES))('labels of the example %s keep off each other', (_, { scene, view }) => {
  for (const marks of [marksOf(settingFor(scene, view)), graphFor(scene).marks]) {
    const boxes = marks.filter(({ kind }) => kind === 'text').map(boxOfText);
    expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlaps(box, other)))).toEqual(
      [],
    );
  }
});

test('the graph names its roots wherever they are, and magnifies a thin dip', () => {
  expect(textsOf(graphFor(board()).marks)).toEqual(
    expect.arrayContaining(['t₁ = 0.4', 't₂ = 1.2', 'closest']),
  );
  expect(textsOf(graphFor(board()).marks)).not.toContain('close-up');
  expect(textsOf(graphFor(board(800, 3)).marks)).toEqual(expect.arrayContaining(['t₁ = 79.6', 't₂ = 80.4']));
  expect(textsOf(graphFor(board(8, 3, 1e6)).marks)).toContain('close-up');
});

test('text stays text in an SVG file', () => {
  const marks = [{ kind: 'text', at: { x: 1, y: 1 }, text: '<b>&', size: 9, ink: 'text' }];
  expect(svgDocument({ ...SIZE, marks }, PALETTES.light, '</title><script>')).not.toMatch(/<b>|<script>/);
});
