import { plainView } from '../../src/explore/display.ts';
import { exploreThumbnail } from '../../src/explore/figure/thumbnail.ts';
import { triangleFigure } from '../../src/explore/figure/triangle-figure.ts';
import { whenShapes } from '../../src/explore/figure/when-shapes.ts';
import { LOCALES } from '../../src/locales.ts';
import { latexOfSteps } from '../../src/working/latex.ts';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFieldBox } from '../../src/explore/read-field.ts';
import { editScene } from '../../src/explore/scene.ts';
import { hasTriangle, methodsFor } from '../../src/explore/method.ts';
import { holds, numbersIn } from '../support/scenes.ts';
import { NONSENSE, plain } from '../support/text.ts';
import { revealedOf, sceneAt } from '../support/views.ts';
import { resultsOf, sentencesOf, stepsOf, textsAbout } from '../support/working.ts';
import { dragEdit } from '../../src/explore/handles.ts';
import { sceneValues } from '../../src/explore/keys.ts';
import { formEdit } from '../../src/explore/velocity.ts';
import { positionEdit } from '../../src/explore/position.ts';
import { textOfRow } from '../../src/working/plain-text.ts';
import { REVEAL } from '../../src/working/hiding.ts';

const PUBLISHED = JSON.parse(readFileSync(new URL('../samples/exam-explore.json', import.meta.url), 'utf8'));
const POINTS = '#r1=0&r2=0&duration=any';
const AT_SEA = `${POINTS}&units=km&angles=bearing`;

const published = (scene, name) => resultsOf(revealedOf(scene)).flatMap(({ values }) => values?.[name] ?? []);
const verdictAt = (link, level?) => sentencesOf(revealedOf(sceneAt(link), level))[0];
const near = (values, digits = 9) => [values].flat().map((value) => expect.closeTo(value, digits));

test.each(PUBLISHED.flatMap(({ id, parts }) => parts.map((part) => [id, part])))(
  '%s has its published answers',
  (_, { link, expected }) => {
    for (const [name, value] of Object.entries(expected))
      expect(published(sceneAt(`#${link}`), name), name).toEqual(near(value));
  },
);

const small = fc.integer({ min: -9, max: 9 });
const starts = fc.constantFrom(0, 0, 0, 0, 1, 2.5, -1);
const chases = fc.record({
  x1: small,
  y1: small,
  x2: small,
  y2: small,
  vx: small,
  vy: small,
  speed: fc.integer({ min: 0, max: 12 }),
  steer: fc.constantFrom(1, 2),
  start1: starts,
  start2: starts,
});

function linkOf({ vx, vy, speed, ...keys }) {
  const [own, other] = [keys.steer, 3 - keys.steer];
  return `${POINTS}&${new URLSearchParams({ ...keys, [`vx${other}`]: vx, [`vy${other}`]: vy, [`speed${own}`]: speed })}`;
}

/** How near a velocity comes, from the later start on, in floating point. */
function nearest(chase, own) {
  const from = Math.max(0, chase.start1, chase.start2);
  const [u, v] = chase.steer === 1 ? [own, [chase.vx, chase.vy]] : [[chase.vx, chase.vy], own];
  const gap = ['x', 'y'].map(
    (axis, k) =>
      chase[`${axis}1`] + u[k] * (from - chase.start1) - chase[`${axis}2`] - v[k] * (from - chase.start2),
  );
  const w = [u[0] - v[0], u[1] - v[1]];
  const wait = Math.max(0, -(gap[0] * w[0] + gap[1] * w[1]) / (w[0] ** 2 + w[1] ** 2) || 0);
  return { t: from + wait, distance: Math.hypot(gap[0] + w[0] * wait, gap[1] + w[1] * wait) };
}

/** The nearest that any direction comes, by trying them all and looking closer at the best. */
function bySearch(chase, speed = chase.speed) {
  const at = (angle) => nearest(chase, [speed * Math.cos(angle), speed * Math.sin(angle)]).distance;
  let [best, width] = [0.001, Math.PI];
  for (let round = 0; round < 4; round++, width /= 500) {
    const angles = Array.from({ length: 1441 }, (_, k) => best + (width * (k - 720)) / 720);
    const distances = angles.map(at);
    best = angles[distances.indexOf(Math.min(...distances))];
  }
  return at(best);
}

test('no direction does better than the course, and no lower speed than the least can meet', () => {
  const kinds = new Set();
  holds(
    chases,
    (chase) => {
      const scene = sceneAt(linkOf(chase));
      const { kind, courses, least, setsOff } = scene.helm;
      kinds.add(`${kind} ${courses.length}`);
      const best = bySearch(chase);
      if (kind === 'level') return expect(best).toBeLessThan(courses[0].distance.toNumber());
      for (const { velocity, time, distance } of courses) {
        const { x, y } = velocity.toVec();
        const found = nearest(chase, [x, y]);
        expect([Math.hypot(x, y), found.distance, best]).toEqual(
          near([chase.speed, distance.toNumber(), distance.toNumber()], 5),
        );
        if (kind === 'meets' && Math.hypot(x - chase.vx, y - chase.vy) > 0)
          expect(found.t).toBeCloseTo(setsOff.plus(time).toNumber(), 6);
      }
      expect(revealedOf(scene).when.closest().distance.compare(courses[0].distance)).toBe(0);
      if (!least) return;
      expect(bySearch(chase, least.toNumber())).toBeLessThan(1e-4);
      if (least.sign > 0) expect(bySearch(chase, 0.98 * least.toNumber())).toBeGreaterThan(1e-4);
    },
    160,
  );
  expect([...kinds]).toEqual(expect.arrayContaining(['meets 1', 'meets 2', 'passes 1', 'behind 1']));
});

const FUNCTIONS = {
  sin: (x) => Math.sin((x * Math.PI) / 180),
  cos: (x) => Math.cos((x * Math.PI) / 180),
  arcsin: (x) => (Math.asin(Math.min(1, x)) * 180) / Math.PI,
  arccos: (x) => (Math.acos(Math.min(1, x)) * 180) / Math.PI,
};

/** What a calculator makes of a row of plain numbers; NaN for one with a letter or a vector. */
function keyedIn(row) {
  const tokens = row.filter(({ text }) => text !== '°');
  function atom() {
    const { kind, size, body, first, second, text } = tokens.shift();
    if (kind === 'number') return Number(`${size.units}e${size.power}`);
    if (kind === 'negative') return -atom();
    if (kind === 'fraction') return keyedIn(first) / keyedIn(second);
    if (text in FUNCTIONS) return FUNCTIONS[text](atom());
    return (
      {
        brackets: () => keyedIn(body),
        root: () => Math.sqrt(Math.max(0, keyedIn(body))),
        square: () => keyedIn(body) ** 2,
      }[kind]?.() ?? NaN
    );
  }
  function term() {
    let value = atom();
    while (tokens.length > 0 && !'+−'.includes(tokens[0].text))
      value *= (tokens[0].text === '×' && tokens.shift(), atom());
    return value;
  }
  let sum = term();
  while (tokens.length > 0) sum += tokens.shift().text === '+' ? term() : -term();
  return sum;
}

const bearings = fc.oneof(fc.integer({ min: 0, max: 359 }), fc.constantFrom(0, 30, 90, 180, 225, 270));
const sizes = fc.constantFrom(5, 6.3, 12, 13, 20);
const voyages = fc
  .record({
    range2: sizes,
    bearing2: bearings,
    speed1: sizes,
    angle1: bearings,
    speed2: sizes,
    angle2: bearings,
    steer: fc.constantFrom(0, 0, 1, 2),
    start2: fc.constantFrom(0, 0, 0, 0.25, -0.5),
    within: sizes,
    angles: fc.constantFrom('axis', 'bearing'),
    duration: fc.constantFrom('any', 'any', 0.5),
    r2: fc.constantFrom(0, 0, 1),
  })
  .map((keys) => `#r1=0&units=km&${new URLSearchParams(keys)}`);

test('by every method, the numbers put into a formula give the result that the solver found', () => {
  let checked = 0;
  holds(
    fc.oneof(voyages, chases.map(linkOf)),
    (link) => {
      const revealed = revealedOf(sceneAt(link));
      expect(textsAbout(revealed, 'fr').filter((text) => NONSENSE.test(text))).toEqual([]);
      for (const method of methodsFor(revealed.scene))
        for (const { row, isCondition } of stepsOf(revealed, 'en', 1, method).flatMap(({ lines }) =>
          lines(),
        )) {
          const sides = [[]];
          for (const token of row) {
            if (token.kind !== 'relation') sides.at(-1).push(token);
            else if ('=≈'.includes(token.text)) sides.push([]);
            else break;
          }
          const values = isCondition ? [] : sides.map(keyedIn).filter(Number.isFinite);
          for (const value of values.slice(0, -1)) {
            checked++;
            expect(Math.abs(value - values.at(-1)), textOfRow(row, 'en')).toBeLessThanOrEqual(
              6e-4 * Math.abs(value) + 1e-5,
            );
          }
        }
    },
    120,
  );
  expect(checked).toBeGreaterThan(1500);
});

test.each([
  ['bearing2=0&speed2=26&angle2=150&steer=1&speed1=9', 'Too slow to intercept: the least speed is 13 km/h.'],
  ['x2=5&vx2=9&steer=1&speed1=4', 'faster than 9 km/h. No course brings them any closer.'],
  ['x2=5&vy2=9&steer=1&speed1=9', 'no course is the best'],
  ['vy2=9&steer=1&speed1=9', 'They start together'],
  ['x2=1&start2=2&steer=1&speed1=9', 'Too early to intercept'],
  ['bearing2=40&speed1=3&angle1=0', 'The range is not given'],
  ['bearing2=40&steer=1&speed1=3&vx2=1&start2=1', 'The range is needed'],
  [
    'x2=12&steer=1&speed1=8&clock=11:15 pm&name1=Ajax',
    'Ajax steers 090°, and they meet at t = 1.5 h (00:45, +1 d).',
  ],
  ['x2=4&vx1=4&start2=2', 'They are not approaching'],
])('%s says why', (keys, words) => expect(verdictAt(`${AT_SEA}&${keys}`)).toContain(words));

test('with no range, nothing that depends on one is given', () => {
  const revealed = revealedOf(
    sceneAt(`${AT_SEA}&bearing2=0&speed2=15&angle2=120&steer=1&speed1=18&within=3`),
  );
  const names = resultsOf(revealed).flatMap(({ values }) => Object.keys(values ?? {}));
  expect(names.toSorted()).toEqual(['course.angle', 'course.least', 'w.angle', 'w.speed', 'w.x', 'w.y']);
});

test('a hidden course is nowhere in what may be shown', () => {
  const link = `${AT_SEA}&range2=12&bearing2=65&speed2=10&angle2=0&speed1=18&steer=1`;
  const revealed = revealedOf(sceneAt(link), REVEAL.nothing);
  expect([revealed.scene.helm, revealed.scene.spheres[0].velocity]).toEqual([null, { x: 0, y: 0 }]);
  expect(textsAbout(revealed).join()).not.toMatch(/34\.7|10\.26/);
  expect(verdictAt(link, REVEAL.nothing)).toContain('which way');
});

test('results are taken from the later start', () => {
  const scene = sceneAt(`${AT_SEA}&vx1=4&x2=4&y2=3&start2=2&within=13`);
  expect(
    ['closest.t', 'closest.distance', 'within.from', 'within.length'].flatMap((name) =>
      published(scene, name),
    ),
  ).toEqual(near([2, 5, 2, Math.sqrt(160) / 4 - 1]));
});

test('measured data is worked in decimals and decided exactly, and a speed comes back as typed', () => {
  const texts = textsAbout(revealedOf(sceneAt(`${AT_SEA}&x2=10.9&y2=5.1&speed1=6.3&angle1=75`))).join('\n');
  expect(texts).not.toMatch(/√\d/);
  expect(texts).toContain('‖w‖ = 6.3 km/h');
  expect(plain(textsAbout(revealedOf(sceneAt(`${AT_SEA}&x2=3&speed1=10&angle1=40`))).join())).toContain(
    '‖w‖ = 10 km/h',
  );
  const aimed = `${AT_SEA}&speed1=6.3&angle1=75&range2=4&bearing2=75`;
  expect([verdictAt(aimed), verdictAt(`${aimed}&vx2=1e-60`)]).toEqual([
    expect.stringContaining('They meet'),
    expect.stringContaining('They miss'),
  ]);
});

const edited = (scene, edit) => editScene(scene, edit).value;
const typed = (scene, field, text, language = 'en') => {
  const { value, refusal } = readFieldBox(field, text, scene.values, language);
  return refusal ? { refusal } : editScene(scene, value);
};

test('a start given by the clock keeps its time of day, and its t when the clock goes', () => {
  const scene = sceneAt(`${AT_SEA}&x2=5&clock=10:00`);
  for (const text of ['12:30', '12:30 pm', '1230', '12 h 30', '2.5', '2 h 30 min', '150 min'])
    expect(typed(scene, 'start2', text).value.spheres[1].start, text).toBe(2.5);
  const late = typed(scene, 'start2', '12:30').value;
  expect(
    [typed(late, 'clock', '1 pm'), typed(late, 'clock', ''), typed(late, 'clock', '23:45')].map(
      ({ value }) => value.spheres[1].start,
    ),
  ).toEqual([-0.5, 2.5, -11.25]);
  expect(edited(late, { coords: 'maths' }).values).toMatchObject({ clock: null, start2: 2.5 });
  expect(
    [
      typed(scene, 'start2', '12.30'),
      typed(scene, 'start2', '14 h', 'fr'),
      typed(sceneAt(AT_SEA), 'start2', '12:30'),
      typed(sceneAt('#x2=5&duration=2'), 'start2', '3'),
    ].map(({ refusal }) => refusal?.kind),
  ).toEqual(['twoReadings', 'twoReadings', 'noClock', 'startsTooLate']);
});

test('every new key is written, and read back the same', () => {
  const values = sceneValues(
    sceneAt(
      `${AT_SEA}&range2=8&bearing2=S60E&clock=9:05 am&start2=10:00&start1=-20 min&steer=2&speed2=5&name1=H.M.S. X.&name2=$b$`,
    ),
  );
  expect(values).toMatchObject({
    bearing2: 120,
    clock: '09:05',
    start2: '10:00',
    start1: '-20 min',
    steer: 2,
    name1: 'H.M.S. X.',
    name2: '$b$',
  });
  expect(
    sceneValues(
      sceneAt(
        `#${Object.entries(values)
          .map(([key, value]) => `${key}=${encodeURIComponent(value)}`)
          .join('&')}`,
      ),
    ),
  ).toEqual(values);
});

test('another form keeps the places and the motion, and a drag moves only what is dragged', () => {
  const scene = sceneAt(`${AT_SEA}&x2=3&y2=4&speed2=10&angle2=0&speed1=26&steer=1`);
  const numbers = ({ spheres }) =>
    spheres.flatMap(({ position, velocity }) => [position.x, position.y, velocity.x, velocity.y]);
  for (const edit of [
    positionEdit(scene.values, 'bearing'),
    positionEdit(scene.values, 'angle'),
    formEdit(scene.values, 0, 'angle'),
    formEdit(scene.values, 0, 'components'),
    { coords: 'screen' },
  ])
    expect(numbers(edited(scene, edit))).toEqual(near(numbers(scene), 6));
  const polar = edited(scene, positionEdit(scene.values, 'bearing'));
  const drag = { from: { x: 0, y: 0 }, to: { x: 3, y: -2 }, step: 0.1, arrowTime: 1, fromSphere2: false };
  const moved = edited(polar, dragEdit(polar, 'sphere1', drag));
  expect(numbers(moved)).toEqual(near([3, -2, 0, 26, 3, 4, 0, 10]));
});

test('a course at the limits of size is still put into words, drawn, and written in LaTeX', () => {
  const size = fc.constantFrom(0, 1, 3, 1e12, 1e-9, 5e-324);
  const keys = fc.record({
    range2: size,
    bearing2: bearings,
    speed1: size,
    speed2: size,
    angle1: bearings,
    angle2: bearings,
    start1: fc.constantFrom(0, 0, 1e12, -1e12, 1e-9),
    r1: size,
    steer: fc.constantFrom(0, 1, 2),
    dims: fc.constantFrom(2, 2, 3),
  });
  holds(
    keys,
    (given) => {
      const scene = sceneAt(`#r2=0&duration=any&units=km&clock=12:00&${new URLSearchParams(given)}`);
      const revealed = revealedOf(scene);
      expect(textsAbout(revealed).filter((text) => NONSENSE.test(text))).toEqual([]);
      expect(latexOfSteps(stepsOf(revealed, 'en', 1, 'usual'), 'en')).not.toMatch(/[^\n -~’]/);
      const figures = [
        exploreThumbnail(plainView(scene), { shapes: whenShapes }, LOCALES.en),
        hasTriangle(scene) && triangleFigure(scene, { width: 400, height: 200 }, 14, LOCALES.en),
      ];
      expect(numbersIn(figures).every(Number.isFinite)).toBe(true);
    },
    Number(process.env.RUNS ?? 40),
  );
});

test('a course found with a root leaves no surds in the quadratic that follows', () => {
  const steps = stepsOf(revealedOf(sceneAt('#speed1=10&steer=1&r1=2&x2=9&y2=3&vy2=4&r2=3')));
  const lines = steps.find(({ id }) => id === 'coefficients').lines();
  expect(lines.map(({ row }) => textOfRow(row, 'en')).join()).not.toContain('√');
});
