import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxOfText } from '../../src/drawing/text-size.ts';
import { bookProblems } from '../support/book-problems.ts';
import { holds } from '../support/scenes.ts';
import { shapesOf, stageOf, stillMarksOf, textsOf } from '../support/stage.ts';
import { revealedOf, sceneAt } from '../support/views.ts';
import { stepsOf } from '../support/working.ts';

/** Points along a mark's outline, under a pixel apart. */
function outlineOf({ centre, radius, points, closed }) {
  const spread = (length, pointAt) => {
    const count = Math.ceil(length) + 1;
    return Array.from({ length: count + 1 }, (_, index) => pointAt(index / count));
  };
  if (centre)
    return spread(2 * Math.PI * radius, (share) => ({
      x: centre.x + radius * Math.cos(2 * Math.PI * share),
      y: centre.y + radius * Math.sin(2 * Math.PI * share),
    }));
  return points.flatMap((to, index) => {
    const from = index > 0 || closed ? points.at(index - 1) : to;
    const [x, y] = [to.x - from.x, to.y - from.y];
    return spread(Math.hypot(x, y), (share) => ({ x: from.x + share * x, y: from.y + share * y }));
  });
}

const gapBetween = ({ left, right, top, bottom }, points) =>
  points.reduce(
    (gap, { x, y }) =>
      Math.min(gap, Math.hypot(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom))),
    Infinity,
  );

/** The labels that have no leader, and that another shape is as near to as their own. */
function strayLabels(marks) {
  // Leaders and the arrows over vectors come after every shape.
  const isLabel = ({ kind, halo, size }) => kind === 'text' && halo && size === 15;
  const end = marks.findIndex((mark) => isLabel(mark) || mark.isLeader);
  const drawn = marks.slice(0, end).filter(({ kind, owner }) => kind !== 'text' && owner !== undefined);
  const outlines = drawn.map((mark) => ({ owner: mark.owner, points: outlineOf(mark) }));
  return textsOf(
    marks.filter(isLabel).filter((label) => {
      if (marks.some(({ isLeader, owner }) => isLeader && owner === label.owner)) return false;
      const gap = (isOwn) =>
        gapBetween(
          boxOfText(label),
          outlines.flatMap(({ owner, points }) => ((owner === label.owner) === isOwn ? points : [])),
        );
      return gap(true) >= gap(false);
    }),
  );
}

test('a label is nearer to its own shape than to any other, or has a leader', () => {
  let labels = 0;
  holds(
    fc.tuple(
      bookProblems,
      fc.constantFrom('when', 'bounce', 'tunnelling'),
      fc.constantFrom('en', 'fr'),
      fc.nat(),
    ),
    ([{ link }, tab, language, place]) => {
      const revealed = revealedOf(sceneAt(link));
      const steps = stepsOf(revealed);
      for (const highlights of [[], steps[place % steps.length].highlights]) {
        const marks = stillMarksOf(stageOf(revealed, { tab, language, highlights }));
        labels += textsOf(marks).length;
        expect(strayLabels(marks)).toEqual([]);
      }
    },
    150,
  );
  expect(labels).toBeGreaterThan(600);
});

test('each step of an oblique bounce has all its labels, in their places', () => {
  const revealed = revealedOf(
    sceneAt('#vx1=12&vy1=5&x2=9&y2=2&vx2=-3&vy2=1&r2=2&m1=2&m2=3&e=0.5&model=impulse&coords=physics'),
  );
  for (const highlight of ['normal', 'split', 'impulse', 'after', 'final']) {
    const stage = stageOf(revealed, { tab: 'bounce', highlights: [highlight] });
    const marks = stillMarksOf(stage);
    expect(textsOf(marks)).toEqual(
      expect.arrayContaining(textsOf(shapesOf(stage).map(({ label }) => ({ text: label })))),
    );
    expect(strayLabels(marks)).toEqual([]);
  }
});
