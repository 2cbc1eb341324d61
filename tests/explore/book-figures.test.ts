import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TURNS } from '../../src/drawing/projection.ts';
import { SWITCH_NAMES, TABS } from '../../src/explore/display.ts';
import { editScene } from '../../src/explore/scene.ts';
import { REVEAL } from '../../src/working/hiding.ts';
import { bookProblems } from '../support/book-problems.ts';
import { extremeBookScenes } from '../support/extremes.ts';
import { holds, numbersIn } from '../support/scenes.ts';
import { allMarksOf, graphFor, HIGHLIGHTS, shapesOf, stageOf, textsOf } from '../support/stage.ts';
import { NONSENSE } from '../support/text.ts';
import { revealedOf, sceneAt } from '../support/views.ts';

const settings = fc.record({
  tab: fc.constantFrom(...TABS),
  ...Object.fromEntries(SWITCH_NAMES.map((name) => [name, fc.boolean()])),
  yaw: fc.constantFrom(25, 0, 90, -135),
  pitch: fc.constantFrom(25, 0, 90, -40),
  highlights: fc.subarray(HIGHLIGHTS, { maxLength: 2 }),
  language: fc.constantFrom('en', 'fr'),
});

function expectSound(scene, setting) {
  for (const level of Object.values(REVEAL)) {
    const revealed = revealedOf(scene, level);
    const graph = revealed.when && graphFor(revealed, setting.highlights);
    const marks = [
      ...allMarksOf(stageOf(revealed, setting)),
      ...(graph ? [...graph.marks, ...graph.clockMarks(0)] : []),
    ];
    expect(marks.length).toBeLessThan(300);
    expect(numbersIn(marks).filter((value) => !(Math.abs(value) < 1e4))).toEqual([]);
    expect(textsOf(marks).filter((text) => text.length > 100 || NONSENSE.test(text))).toEqual([]);
  }
}

test('at every level of hiding, a book’s problem has few marks, all near the picture', () => {
  holds(fc.tuple(bookProblems, settings), ([{ link }, setting]) => expectSound(sceneAt(link), setting), 120);
});

test('so has one at the limits', () => {
  holds(fc.tuple(extremeBookScenes, settings), (parts) => expectSound(...parts), 100);
});

test('until the end is revealed, the way that they bounce leaves no trace', () => {
  holds(
    fc.tuple(bookProblems, settings, fc.constantFrom(REVEAL.nothing, REVEAL.whether, REVEAL.when)),
    ([{ link }, setting, level]) => {
      const [mirror, impulse] = [
        { model: 'mirror', e: 1 },
        { model: 'impulse', e: 0.25, m2: 9 },
      ].map((edit) => allMarksOf(stageOf(revealedOf(editScene(sceneAt(link), edit).value, level), setting)));
      expect(mirror).toEqual(impulse);
    },
    120,
  );
});

test('until the time is revealed, nothing marks an impact, an end or where to aim', () => {
  holds(
    fc.tuple(bookProblems, settings, fc.constantFrom(REVEAL.nothing, REVEAL.whether)),
    ([{ link }, setting, level]) => {
      const shapes = shapesOf(stageOf(revealedOf(sceneAt(link), level), setting));
      expect(
        shapes.filter(({ ink, kind }) => ['impact', 'end', 'exit'].includes(ink) || kind === 'area'),
      ).toEqual([]);
    },
    150,
  );
});

test('paths that cross only as seen from above get a bridge, and no meeting', () => {
  const seen = (z2) => {
    const scene = sceneAt(`#r1=0&r2=0&duration=4&dims=3&vx1=4&x2=8&y2=-6&vy2=3&z2=${z2}`);
    return shapesOf(stageOf(revealedOf(scene), TURNS.top));
  };
  const meetings = (shapes) =>
    shapes.filter(({ ink, marker }) => ink === 'impact' && marker).map(({ at }) => at);
  const bridges = (shapes) => shapes.filter(({ ink }) => ink === 'paper').map(({ at }) => at);
  expect([meetings(seen(0)), bridges(seen(0))]).toEqual([[{ x: 8, y: 0, z: 0 }], []]);
  expect([meetings(seen(3)), bridges(seen(3))]).toEqual([[], [{ x: 8, y: 0, z: 3 }]]);
  expect(bridges(seen(-3))).toEqual([{ x: 8, y: 0, z: 0 }]);
});

test('a bearing has three figures and a north, and the closest approach its distance', () => {
  const scene = sceneAt('#r1=0&r2=0&duration=any&units=km&angles=bearing&speed1=12&angle1=90&x2=30&y2=9');
  expect(textsOf(allMarksOf(stageOf(revealedOf(scene))))).toEqual(
    expect.arrayContaining(['090°', 'N', 'D = 9 km']),
  );
});
