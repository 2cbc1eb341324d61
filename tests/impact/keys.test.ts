import links from '../samples/links-format-3.json' with { type: 'json' };
import burstLinks from '../samples/links-bursts-and-heights.json' with { type: 'json' };
import { readBox, readFactValue } from '../../src/impact/givens.ts';
import { impactVerdict } from '../../src/impact/verdict.ts';
import { NEWEST_FORMAT } from '../../src/scene/keys.ts';
import { formulaCode } from '../../src/algebra/tree.ts';
import { formulaOfGiven } from '../../src/language/read-letters.ts';
import { revealImpact } from '../../src/impact/revealed.ts';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveScene } from '../../src/explore/solution.ts';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { openSettings, readSceneFile, writeSceneFile } from '../../src/formats/scene-file.ts';
import { TRIALS, trialsAsCsv } from '../../src/formats/trials.ts';
import { impactOfBounce } from '../../src/handover/bounce-to-impact.ts';
import { shownImpact } from '../../src/impact/chain.ts';
import { withLeg, withPolar } from '../../src/impact/edits.ts';
import { impactFrom, impactValues } from '../../src/impact/keys.ts';
import { OPENING_IMPACT, plainGiven, withGivens } from '../../src/impact/scene.ts';
import { tabulateTrials } from '../../src/impact/trials.ts';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import { LOCALES } from '../../src/locales.ts';
import { forwardImpacts, keysOf } from '../support/impacts.ts';
import { holds } from '../support/scenes.ts';

const sample = (name) => readFileSync(`tests/samples/${name}`, 'utf8').replaceAll('\r\n', '\n');
const quantitiesOf = (scene) => revealImpact(shownImpact(scene), { level: 3 }).readings;

test('the sample file must always open, and is written as it was', () => {
  const text = sample('impacts-format-2.json');
  const scenes = readSceneFile(Buffer.from(text)).value;
  const [chain, oblique] = scenes.map(({ settings }) => openSettings(settings).value);
  expect([chain.unknownKeys, oblique.unknownKeys]).toEqual([[], []]);
  expect(quantitiesOf(chain.view.scene)['v1.x'].toNumber()).toBe(-0.244);
  expect(chain.view).toMatchObject({
    time: 'impact',
    reveal: 2,
    display: { panel: 'graphs', plot: 'energy', fromCentre: true },
  });
  expect(quantitiesOf(oblique.view.scene)['v1.y'].toNumber()).toBe(-18);
  expect(JSON.parse(writeSceneFile(scenes))).toEqual({ ...JSON.parse(text), format: NEWEST_FORMAT });
});

test('the sample table of trials must always open; a newer one is refused whole', () => {
  const text = sample('trials-format-2.json');
  expect(JSON.parse(TRIALS.write(TRIALS.read(text)))).toEqual(JSON.parse(text));
  expect(TRIALS.read(text.replace('"format": 2', '"format": 3'))).toBeNull();
  expect(trialsAsCsv(tabulateTrials(TRIALS.read(text), LOCALES.en), LOCALES.en)).toContain(
    '\r\n2,2,1,0.333333333333333,6,-3,2,5,',
  );
});

test('CSV escapes a formula, and not a negative number', () => {
  const [column] = tabulateTrials([impactFrom(keysOf('with=wall&ux1=-2&e=1'))], LOCALES.en).filter(
    ({ id }) => id === 'u1.x',
  );
  expect(trialsAsCsv([{ ...column, title: '=1+1' }], LOCALES.en)).toBe('\ufeffTrial,"\'=1+1"\r\n1,-2\r\n');
});

test('a link reads back as itself, by components and by speed and angle', () => {
  holds(
    fc.tuple(forwardImpacts(true), fc.boolean()),
    ([keys, isPolar]) => {
      const opened = readLink('#page=impact', 'en').value;
      const scene = withPolar(impactFrom(keys), isPolar);
      const back = readLink(writeLink({ ...opened, view: { ...opened.view, scene } }), 'fr').value.view.scene;
      expect(impactValues(back)).toEqual(impactValues(scene));
      expect(quantitiesOf(back)['v1.y'].compare(quantitiesOf(impactFrom(keys))['v1.y'])).toBe(0);
    },
    40,
  );
});

test('a bare link opens the opening impact, and a blank table stays blank', () => {
  const opened = readLink('#page=impact&lang=fr', 'en').value;
  expect(impactValues(opened.view.scene)).toEqual(impactValues(OPENING_IMPACT));
  const blank = { ...OPENING_IMPACT, setups: [{ ...OPENING_IMPACT.setups[0], givens: {} }] };
  expect(impactFrom(impactValues(blank)).setups[0].givens).toEqual({});
});

test.each([
  ['e=1.5', 'e is “1.5”. It must be from 0 to 1.'],
  ['m1=-2', 'm1 is “-2”. It must be from'],
  ['lasts=3 J', 'a time is wanted'],
  ['ux1=(1,2,3)', 'two coordinates'],
  ['m1=-2k', 'It must be from'],
  ['ux1=u/2k', 'two ways'],
  ['ux1=hello', 'not a number'],
  ['fact1=bounces', 'A fact is a word'],
  ['fact1=energy.lots:is:3', 'No quantity is called “energy.lots”'],
  ['fact1=energy.lost:equals:3', 'one of: is, over'],
  ['fact1=energy.lost:is:3 kg', 'an energy is wanted'],
  ['fact10=turns1', 'at most 9 facts'],
  ['find=v1.x,m1.tan', 'No quantity is called “m1.tan”'],
  ['name1=abcdefghijklmnopqrstu', 'longer than 20 characters'],
  ['with=partner', 'one of: sphere, wall'],
  ['m1=1&shown=2', 'shown is'],
])('%s is refused by name', (keys, words) => {
  expect(describeRefusal(readLink(`#page=impact&${keys}`, 'en').refusal, LOCALES.en)).toContain(words);
});

test('a bounce from Explore has the same velocities here', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const links = fc
    .tuple(
      whole(6, 14),
      whole(-2, 2),
      whole(-3, 3),
      whole(-3, 0),
      whole(1, 5),
      whole(0, 10),
      fc.constantFrom('impulse', 'mirror'),
    )
    .map(
      ([vx, vy, y, vx2, m, e, model]) =>
        `#vx1=${vx}&vy1=${vy}&r1=2&r2=2&x2=7&y2=${y}&m2=${m}&e=${e}/10&model=${model}&vx2=${model === 'mirror' ? 0 : vx2}`,
    );
  const solutions = links.map((link) => solveScene(readLink(link, 'en').value.view.scene));
  holds(
    solutions.filter(({ outcome }) => outcome === 'hit'),
    (solution) => {
      const found = quantitiesOf(impactFrom(impactValues(impactOfBounce(solution))));
      const [first] = solution.impact.velocities;
      expect([found['v1.x'].compare(first.x), found['v1.y'].compare(first.y)]).toEqual([0, 0]);
    },
    60,
  );
});

test.each(links)('format 3 must always open, and reads back as itself: $link', ({ link, headline }) => {
  const opened = readLink(link, 'en').value;
  const { scene } = opened.view;
  expect(opened.unknownKeys).toEqual([]);
  expect(
    impactVerdict(revealImpact(shownImpact(scene), { level: 3 }), LOCALES.en)[0].replace(/\s/g, ' '),
  ).toBe(headline);
  expect(impactValues(readLink(writeLink(opened), 'fr').value.view.scene)).toEqual(impactValues(scene));
});

test.each([
  ['m1', 'km', 'k*m'],
  ['m1', '3M', '3*M'],
  ['m1', '200 g', '1/5'],
  ['m1', '2k g', '(1/500)*k'],
  ['ux1', 'v₀/2', 'v0/2'],
  ['ux1', '-ku', '-k*u'],
  ['ux1', 'k', 'k'],
  ['ux1', 'u cos θ', 'u*cos(θ)'],
  ['ux1', 'u(2e-1)', 'u*(2*e-1)'],
  ['ux1', '1/2u', 'u/2'],
  ['e', '2e', '2*e'],
  ['e', '2e-1', '1/5'],
  ['e', '2e - 1', '2*e-1'],
  ['e', "e'", 'e′'],
  ['uangle1', '180°-θ', '180-θ'],
  ['impulse', '15mv', '15*m*v'],
  ['travel', '5a', '5*a'],
  ['travel', '5m', '5'],
])('in the box %s, %s is %s, and its tidy text is the same again', (key, text, code) => {
  const read = (typed) => readBox(key, typed, { language: 'en', units: 'm' }).value[key];
  expect([read(text), read(read(text).text)].map((given) => formulaCode(formulaOfGiven(given)))).toEqual([
    code,
    code,
  ]);
});

test('a prime at the end of a link is kept', () => {
  expect(impactValues(readLink("#page=impact&m1=1&e=e'", 'en').value.view.scene).e).toBe('e′');
});

test('a body at rest is lent no direction on switching to angles', () => {
  const scene = withPolar(impactFrom({ m1: 1, m2: 1, ux1: 3, ux2: 0, oblique: 1 }), true);
  expect(impactValues(scene)).toMatchObject({ uspeed1: '3', uangle1: '0', uspeed2: '0' });
  expect(impactValues(scene)).not.toHaveProperty('uangle2');
});

test('a leg that is switched off takes its givens and asks, and one g serves every impact', () => {
  const scene = impactFrom({ stick: 1, slide1: 2, mu: 0.5, drop1: 1, find: 'mu,v1.x', i2with: 'wall' });
  expect(impactValues(withLeg(scene, 'slide1', false))).toEqual({
    stick: 1,
    drop1: '1',
    find: 'v1.x',
    i2carry: 1,
    i2with: 'wall',
  });
  expect(impactValues(withGivens({ ...scene, shown: 1 }, { g: plainGiven(10) }))).toMatchObject({
    g: '10',
    shown: 2,
  });
});

test.each(burstLinks)('bursts and heights must always open, and read back: $link', ({ link, values }) => {
  const opened = readLink(link, 'en').value;
  expect(opened.unknownKeys).toEqual([]);
  const { scene } = readLink(writeLink(opened), 'fr').value.view;
  const { answers } = revealImpact(shownImpact(scene), { level: 3 });
  expect(answers.map(({ outcome }) => outcome.value.toNumber())).toEqual(values);
});

test.each([
  ['bearing', 'north', '0'],
  ['bearing', 'E', '90'],
  ['bearing', 'S30°W', '210'],
  ['bearing', '30° north of east', '60'],
  ['bearing', '180-θ', '180-θ'],
  ['bearing', 'N100°E', 'badQuadrant'],
  ['axis', 'north', 'bearingForAngle'],
  ['axis', 'E', 'E'],
  ['axis', '2t', '2t'],
  ['axis', 'atan(3/4)', 'atan(3/4)'],
])('with angles by %s, the direction %s gives %s', (angles, typed, expected) => {
  const { value, refusal } = readBox('uangle1', typed, { language: 'en', units: 'm', angles });
  expect(refusal?.kind ?? value.uangle1.text).toBe(expected);
  const fact = readFactValue({ quantity: { id: 'v1.angle' } }, typed, { language: 'en', units: 'm', angles });
  expect(fact.refusal?.kind ?? fact.value.text).toBe(expected);
});
