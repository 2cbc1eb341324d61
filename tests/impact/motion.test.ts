import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boxOfText } from '../../src/drawing/text-size.ts';
import { contains, cornersOf, inflated, overlaps } from '../../src/drawing/viewport.ts';
import { positionAt } from '../../src/impact/motion/cast.ts';
import { timeInStory, timeStory } from '../../src/impact/motion/motion.ts';
import { arrowTip } from '../../src/impact/motion/staging.ts';
import { drawMoment, drawStory, stageStory } from '../../src/impact/motion/story-figure.ts';
import { describeStory, labelSphere } from '../../src/impact/motion/story-view.ts';
import { LOCALES } from '../../src/locales.ts';
import { seededRandom } from '../../src/math/random.ts';
import { distance } from '../../src/math/vector.ts';
import { numbersIn } from '../support/scenes.ts';
import { CHASE, plainly, storyOf } from '../support/staged.ts';
import { rollStory, runStory, shapeOfStory, valuesOfStory } from '../support/stories.ts';

const PHONE = { width: 390, height: 390, textSize: 15.4 };
const PROJECTOR = { width: 1113, height: 600, textSize: 33 };
const LINKS = JSON.parse(readFileSync(new URL('../samples/exam.json', import.meta.url), 'utf8'))
  .flatMap(({ parts }) => parts.map(({ link }) => link))
  .filter((link) => link.startsWith('page=impact&'))
  .map((link) => decodeURIComponent(link.replace('page=impact&', '')));

const xOf = (motion, number, time) =>
  positionAt(
    motion.actors.find((actor) => actor.number === number),
    time,
  ).x;

test('in random stories, bodies move at the laws’ velocities and are together at each impact', () => {
  const random = seededRandom('motion');
  for (let run = 0; run < 40; run++) {
    const story = rollStory(random);
    const { motion } = storyOf({ ...shapeOfStory(story), ...valuesOfStory(story) });
    const { times, beats, actors } = motion;
    for (const [index, told] of runStory(story).entries()) {
      const [own, other] = beats[index].numbers;
      const at = xOf(motion, own, times[index]);
      const rivals = actors
        .filter(({ number }) => number === other)
        .map((actor) => positionAt(actor, times[index]).x);
      expect(Math.min(...rivals.map((x) => Math.abs(x - at)))).toBeLessThan(1e-9);
      expect((xOf(motion, own, times[index] + 1e-6) - at) / 1e-6).toBeCloseTo(told['v1.x'], 4);
    }
  }
});

test('a chase ends where they meet again, and given distances keep their scale', () => {
  const { motion } = storyOf(`${CHASE.replace('4u', '4')}&i2travel=6`, 'e:1/2');
  // Q reaches the wall after 4, when P is at −2; they then close at a quarter.
  expect(motion.times).toEqual([0, 4]);
  expect(motion.end).toBeCloseTo(36, 9);
  expect([xOf(motion, 1, 36), xOf(motion, 2, 36)]).toEqual([-18, -18]);
  expect(storyOf(CHASE, 'e:3/5').motion.meeting).toBeUndefined();
});

test('what a later impact brings is never put in the way of an earlier one', () => {
  const { motion } = storyOf('m1=1&m2=5&ux1=4&ux2=0&e=1&i2carry=1&i2m2=1&i2ux2=0&i2e=1');
  expect(xOf(motion, 3, motion.start)).toBeLessThan(xOf(motion, 1, motion.start));
});

test('while the answer is hidden, the wall is in view and nothing goes past the first impact', () => {
  const view = storyOf(CHASE, '', { level: 0 });
  const { marks } = drawStory(view, PHONE, LOCALES.en, view.motion.horizon);
  expect(view.motion.actors.map(({ number }) => number)).toEqual([1, 2, undefined]);
  expect(timeStory(view.motion, 1)).toMatchObject({ t0: 0.5, stopsAtImpact: true });
  expect(
    marks.map(({ text }) => text).join() + describeStory(view.impacts, view.tried.version, LOCALES.en),
  ).not.toMatch(/3e|1 \+ e|u\/2/);
});

test('at a value where an impact cannot happen, the bodies are seen to miss', () => {
  const { motion, tried } = storyOf('m1=1&m2=1&ux1=ku&ux2=u&e=1', 'k:1/2');
  expect([tried.failsAt, motion.times]).toEqual([0, []]);
});

test('an angle that is still to be found is sketched at a slant', () => {
  const { motion } = storyOf('with=wall&wx=1&uspeed1=u&uslant1=α&e=1/4&fact1=deflection1:is:90', '', {
    level: 0,
  });
  const { x, y } = motion.beats[0].before[0].velocity;
  expect(Math.abs(y / x)).toBeCloseTo(Math.tan(Math.PI / 6), 9);
});

test('each of two answers can be drawn', () => {
  const link = 'm1=1&m2=1&uspeed1=4&ux2=1&e=1';
  const speeds = [0, 1].map(
    (solution) => storyOf(link, '', { solution }).motion.beats[0].before[0].velocity.x,
  );
  expect(speeds.toSorted((one, other) => one - other)).toEqual([-4, 4]);
});

test.each(['m1=2&m2=1&ux1=6&ux2=-3&e=1', 'm1=2&m2=1&ux1=6&uy1=2&ux2=-3&e=1'])(
  'a held arrow keeps its tail and its scale: %s',
  (link) => {
    const stage = (keys, held) => {
      const view = storyOf(keys);
      const staging = stageStory(view, PHONE, LOCALES.en, held);
      return { ...staging, ...staging.place(timeInStory(view.motion, 0.2)).arrows[0] };
    };
    const taken = stage(link);
    const dragged = stage(link.replace('ux1=6', 'ux1=11'), { ...taken, share: 0.2 });
    expect(dragged.arrowScale).toBe(taken.arrowScale);
    expect(distance(dragged.from, taken.from)).toBeLessThan(1e-6);
  },
);

test.each([
  ['a phone', PHONE, 'fr'],
  ['a projector', PROJECTOR, 'en'],
])('on %s, every published question keeps its bodies in view and its labels apart', (_, size, language) => {
  const frame = { left: -1, top: -1, right: size.width + 1, bottom: size.height + 1 };
  const faults = LINKS.flatMap((link) => {
    const view = storyOf(link);
    const staging = stageStory(view, size, LOCALES[language]);
    return [view.motion.start, view.motion.horizon].flatMap((time) => {
      const marks = [...staging.still, ...drawMoment(view, staging, time)];
      const { balls, arrows } = staging.place(time);
      const texts = marks.filter(({ kind }) => kind === 'text');
      const boxes = texts.map(boxOfText);
      return [
        !numbersIn(marks).every(Number.isFinite) && 'a number that is not finite',
        ![...balls.values(), ...arrows.map((arrow) => arrowTip(arrow, staging.arrowScale))].every((at) =>
          contains(frame, at),
        ) && 'out of view',
        ...texts.map(
          ({ text }, place) =>
            !cornersOf(boxes[place]).every((at) => contains(frame, at)) && `${text} is cut`,
        ),
        ...texts.map(
          ({ text }, place) =>
            boxes.slice(0, place).some((other) => overlaps(inflated(other, -2), boxes[place])) &&
            `${text} overlaps`,
        ),
      ].flatMap((fault) => (fault ? `${link}: ${fault}` : []));
    });
  });
  expect(LINKS.length).toBeGreaterThan(30);
  expect(faults.join('\n')).toBe('');
});

test('a line of working lights the arrow that it names, though an earlier impact gave it', () => {
  const view = storyOf(CHASE);
  const staging = stageStory(view, PHONE, LOCALES.en);
  const lit = { impact: view.impacts[1], highlights: ['u1'] };
  const pens = drawMoment(view, staging, 0, lit).filter(({ ink }) => ink === 'w');
  const arrow = staging.place(0).arrows.find(({ move }) => move.name === 'v2');
  expect(pens.map(({ points }) => points[0])).toEqual([arrow.from]);
});

test.each([-4, 12])('a pair that has stuck bursts into two pieces, which part: the first at %i', (speed) => {
  const view = storyOf(`stick=1&m1=2&m2=3&ux1=10&ux2=0&i2carry=1&i2burst=1&i2m1=1&i2vx1=${speed}`);
  const { motion } = view;
  const massesAt = (time) =>
    [...stageStory(view, PHONE, LOCALES.en).place(time).balls.keys()].map((number) =>
      plainly(labelSphere(view, number, time, LOCALES.en)),
    );
  expect(motion.meeting).toBeUndefined();
  expect(massesAt(motion.times[1])).toEqual(['2 kg', '3 kg']);
  expect(massesAt(motion.end)).toEqual(speed < 0 ? ['1 kg', '4 kg'] : ['4 kg', '1 kg']);
});

test('an arrow in letters knows what its box’s 1 is drawn as', () => {
  const [{ velocity, unit }] = storyOf(CHASE).motion.beats[0].before;
  expect(velocity.x / unit).toBe(4);
});
