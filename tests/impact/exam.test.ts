// Whole questions, from their links to what programs read on the page.

import { impactResults } from '../../src/impact/results.ts';
import { impactSteps } from '../../src/impact/steps/steps.ts';
import { describe, expect, test } from 'vitest';
import { impactAnswers } from '../../src/impact/answers.ts';
import { withNextImpact } from '../../src/impact/edits.ts';
import { impactFrom, impactValues } from '../../src/impact/keys.ts';
import { impactQuestion } from '../../src/impact/questions/questions.ts';
import { impactVerdict } from '../../src/impact/verdict.ts';
import { LOCALES } from '../../src/locales.ts';
import { textOfRow } from '../../src/working/plain-text.ts';
import { PUBLISHED } from '../support/published.ts';
import { WORDED } from '../support/worded-questions.ts';
import { expectAnswer } from '../support/answers.ts';
import { EXAM_STYLE } from '../support/exam-style.ts';
import { impactOf, keysOf } from '../support/impacts.ts';

const { en } = LOCALES;

const answersTo = (link, id) =>
  impactAnswers(impactOf(link), en).flatMap((answer) => (answer.id === id ? answer.data : []));
const check = (link, id, expected) => expectAnswer(expect, answersTo(link, id), id, expected);
const verdictOf = (link) => impactVerdict(impactOf(link), en).join(' ').replace(/\s/g, ' ');

test.each([...PUBLISHED, ...WORDED])('$name', ({ link, expected }) => {
  for (const [id, answer] of Object.entries(expected)) check(link, id, answer);
  expect(impactOf(link).status.kind).toBe(
    Object.values(expected).some(Array.isArray) ? 'twoAnswers' : 'solved',
  );
});

test.each(EXAM_STYLE)('%s', (link, ...answers) => {
  for (const [place, id] of keysOf(link).find.split(',').entries()) {
    const answer = answers[place];
    const kind = /^[[(].*,/.test(answer) ? 'range' : /^(yes|no|depends)$/.test(answer) ? 'word' : 'formula';
    check(link, id, typeof answer === 'string' ? { [kind]: answer } : answer);
  }
});

describe('nothing is assumed', () => {
  const puck = 'm1=1&m2=1&uspeed1=6&uangle1=0&uspeed2=0&vangle1=30&e=1';
  test.each([
    [puck, 'solved', { 'v1.speed': 3 * Math.sqrt(3), 'v2.speed': 3, 'v2.angle': 300 }],
    [`${puck}&vangle2=-60`, 'solved', { 'v2.speed': 3 }],
    ['m1=1&m2=2&ux2=0&vx1=0', 'tooFew', { e: 0.5, 'u1.x': undefined }],
    ['e=1/2&uspeed1=4&ux2=0&vx1=-3', 'tooFew', { 'u1.x': -4, 'v2.x': -5 }],
    ['m1=1&ux1=4&uy1=3&ux2=0&vspeed1=2&stick=1', 'solved', { m2: 1.5 }],
    ['with=wall&wx=1&uspeed1=5&vspeed1=4&e=1/2', 'solved', { 'u1.x': Math.sqrt(13), 'u1.y': Math.sqrt(12) }],
    [
      'with=wall&oblique=1&uspeed1=5&vspeed1=4&e=1/2',
      'solved',
      { 'u1.x': Math.sqrt(12), 'u1.y': Math.sqrt(13) },
    ],
    ['with=wall&wx=1&uspeed1=5&vspeed1=9&e=1/2', 'conflict', {}],
    ['ux1=2&vspeed1=1', 'tooFew', { 'v1.x': undefined }],
    ['m1=1&m2=1&uspeed1=4&ux2=1&e=1', 'twoAnswers', { 'u1.x': undefined, 'v1.x': 1 }],
    ['m1=m&m2=M&ux1=1&ux2=0&e=1', 'solved', { 'v1.x': undefined }],
    ['m1=1&m2=2&uy1=5&ux2=0&e=1/2', 'tooFew', { 'v1.y': undefined }],
    ['m1=1&m2=1&ux1=3&uy1=4&ux2=0&e=1&line=unknown', 'tooFew', { 'v1.x': undefined }],
  ])('%s', (link, status, expected) => {
    const impact = impactOf(link);
    expect(impact.status.kind).toBe(status);
    for (const [id, value] of Object.entries(expected))
      expect(impact.readings[id]?.toNumber(), id).toEqual(
        value === undefined ? value : expect.closeTo(value, 12),
      );
  });

  test('both answers show when a speed has two directions', () => {
    expect(answersTo('m1=1&m2=1&uspeed1=4&ux2=1&e=1', 'u1.x')).toEqual([{ value: 4 }, { value: -4 }]);
  });

  test('where a formula divides by what can be 0, that case is an answer too', () => {
    const answers = impactAnswers(
      impactOf('m1=m&m2=km&ux1=u&ux2=0&e=e&fact1=v1.x:is:u(1-e)/2&find=letter.k'),
      en,
    );
    expect(answers.map(({ data }) => data)).toEqual([{ value: 1 }]);
    const cases = impactAnswers(impactOf('with=wall&ux1=u&e=e&fact1=v1.x:is:-ev&find=letter.u'), en);
    expect(cases.map(({ data, isSpecial }) => [data, isSpecial])).toEqual([
      [{ formula: 'v' }, false],
      [{ range: '(0,Infinity)' }, true],
    ]);
  });
});

describe('a story in a straight line', () => {
  const boxed = 'm1=1&ux1=4&with=wall&e=1&i2m2=3&i2ux2=0&i2e=1&i3carry=2&i3with=wall&i3e=1&shown=3';
  test('an earlier wall can send a sphere back', () => {
    expect(verdictOf(boxed)).toContain('1 and 2 will meet again');
    expect(impactQuestion(impactFrom(keysOf(boxed)), 'i3.again').right).toBe('yes');
    expect(answersTo(`${boxed}&find=i3.notagain`, 'i3.notagain')).toEqual([{ word: 'yes' }]);
    expect(answersTo(`${boxed}&find=i3.done`, 'i3.done')).toEqual([{ word: 'no' }]);
  });

  const trucks = 'm1=20 t&ux1=3&m2=10 t&ux2=0&stick=1';
  test.each([
    ['i2with=wall&i2e=1/2', -1],
    ['i2m2=30 t&i2ux2=0&i2stick=1', 1],
    ['i2m2=30 t&i2ux2=6&i2stick=1', 4],
  ])('after coupling, the next impact is where there can be one: %s', (next, velocity) => {
    expect(impactOf(`${trucks}&${next}&shown=2`).readings['v1.x'].toNumber()).toBe(velocity);
  });

  test('a side that is given is kept', () => {
    expect(impactOf(`${trucks}&i2with=wall&i2e=1&i2side=left&shown=2`).status.kind).toBe('apart');
  });

  test('the next impact has no e, unless the pair has met before', () => {
    const wall = withNextImpact(impactFrom(keysOf('m1=2&m2=1&ux1=3&ux2=0&e=3/4')), 1, 'wall');
    expect(impactValues(wall).i2e).toBeUndefined();
    expect(impactValues(withNextImpact(wall, 0, 'partner')).i3e).toBe('3/4');
  });

  test.each([
    ['with=wall&drop1=3.2&rise1=1.8', 'i2e', '0.75'],
    ['with=wall&drop1=2&e=0.8&i2with=wall&i2side=left&i2e=0.5&i2travel=1&shown=2', 'i3e', '0.8'],
    ['with=wall&ux1=3&e=0.8', 'i2e', undefined],
  ])('a floor that is hit again has its own e, and another wall has none: %s', (link, key, e) => {
    expect(impactValues(withNextImpact(impactFrom(keysOf(link)), 0, 'wall'))[key]).toBe(e);
  });

  test('nine impacts carry six letters', () => {
    const later = [2, 3, 4, 5, 6, 7, 8, 9].map(
      (n) => `i${n}carry=2&i${n}m2=m&i${n}ux2=0&i${n}e=${'efgh'[n % 4]}`,
    );
    check(`m1=m&m2=m&ux1=u&ux2=0&e=1&${later.join('&')}&find=i9.v2.x`, 'i9.v2.x', {
      formula: 'u*((1+e)*(1+f)*(1+g)*(1+h))^2/256',
    });
  });
});

test.each([
  ['m1=m&m2=2m&uspeed1=u&uangle1=θ/2&ux2=0&e=1', 'beyond', 'whole multiples'],
  ['m1=θ&m2=1&uspeed1=1&uangle1=θ&ux2=0&e=1', 'beyond', 'both for an angle'],
  ['m1=1/(k-k)&m2=1&ux1=1&ux2=0', 'beyond', 'divides by 0'],
  ['with=wall&ux1=u&e=e&fact1=v1.x:is:e^3-k&find=e', 'beyond', 'higher degree'],
  [
    `m1=m&m2=m&ux1=u&ux2=0&${[2, 3, 4, 5, 6, 7, 8, 9].map((n) => `i${n}carry=2&i${n}m2=${n}m&i${n}ux2=0`).join('&')}&find=i9.total.lost`,
    'beyond',
    'too long',
  ],
  // Reducing one equation by another went round in a circle here.
  [
    'with=wall&e=e^2&m1=M&uspeed1=2u&line=unknown&i2e=2e&i2m2=(k+1)m&i2uspeed2=ku&i2uangle2=2θ&fact1=i2.again',
    'unposed',
    'meet',
  ],
  ['with=wall&ux1=6&e=1&mu=0.5&i2with=wall&i2e=1&i2travel=5&shown=2', 'conflict', 'come to rest before'],
  ['with=wall&ux1=6&e=1&mu=0.5&i2with=wall&i2e=1&shown=2', 'tooFew', 'the distance'],
  ['with=wall&ux1=6&uy1=1&e=1&mu=0.5&i2with=wall&i2e=1&shown=2', 'beyond', 'only in a straight line'],
  [
    'm1=2&m2=1&ux1=6&ux2=0&e=1&mu=0.1&i2carry=2&i2with=wall&i2e=1&i2travel=1&i3with=partner&shown=3',
    'beyond',
    'one of the two',
  ],
  ['with=wall&drop1=1&rise1=2&e=0.5', 'conflict', 'the height reached by sphere 1 is 0.25 m'],
  ['with=wall&drop1=2&ux1=7&e=0.5', 'conflict', 'the drop of sphere 1 is 2.5 m'],
  ['with=wall&thrown1=5&ux1=3&e=0.5', 'conflict', 'comes down cannot slow'],
  ['burst=1&mass=3&m1=1&m2=1&ux1=0&vx1=2', 'conflict', 'the mass of the whole is 2 kg'],
  ['burst=1&m1=1&m2=1&ux1=0&vx1=2&released=3', 'conflict', 'the energy released is 4 J'],
  ['burst=1&m1=1&m2=1&ux1=2&vx1=2', 'conflict', 'would not move apart'],
  ['stick=1&m1=1&m2=1&ux1=5&ux2=0&legs=slide1', 'tooFew', 'the coefficient of friction'],
  ['m1=1&m2=1&uspeed1=4&uangle1=0&uspeed2=0&vangle1=20&vangle2=50', 'conflict', 'against the direction'],
  ['with=wall&ux1=1&e=1&fact1=stops2', 'unposed', 'sphere 2 stops'],
  ['m1=1&m2=1&ux1=1&ux2=0&e=1&i2with=partner&shown=2', 'unposed', 'no sphere to meet again'],
  ['m1=2&m2=1&ux1=6&ux2=-3&e=0.5&vx1=2', 'conflict', 'Correct e, m₁, m₂, u₁, u₂ or v₁'],
  ['name1=P&m1=3&m2=1&ux1=4&ux2=0&fact1=turns1&fact2=e:under:1', 'conflict', 'the fact that'],
])('%s says why it has no answer', (link, status, words) => {
  expect(impactOf(link).status.kind).toBe(status);
  expect(verdictOf(link)).toContain(words);
});

test.each([
  ['m1=200g&m2=1&ux1=6&ux2=0&fact1=energy.lost:is:3J', 'e', 0],
  ['with=wall&drop1=2m&rise1=50cm', 'e', 0.5],
  ['with=wall&drop1=2&e=1&g=9.81 m/s²', 'u1.x', Math.sqrt(4 * 9.81)],
  ['with=wall&drop1=250&e=1&units=cm', 'u1.x', 700],
])('a unit that fits its box is kept, with or without a space: %s', (link, id, value) => {
  expect(impactOf(link).readings[id].toNumber()).toBeCloseTo(value, 12);
});

test('a question given by angles is worked by momentum alone', () => {
  const impact = impactOf('m1=0.2&m2=0.3&uspeed1=4&uangle1=0&uspeed2=0&vangle1=40&vangle2=-35');
  const words = [
    ...impactVerdict(impact, en),
    ...impactResults(impact, en).map(({ label }) => label),
    ...impactSteps(impact, en).flatMap(({ title, reason }) => [title, reason]),
  ].join(' ');
  expect(words).toContain('Conservation of momentum, y');
  expect(words).not.toMatch(/restitution|line of/i);
});

describe('an answer that depends on a letter says how', () => {
  const chase = 'm1=m&m2=3m&ux1=4u&ux2=0&e=e&i2carry=2&i2with=wall&i2e=1/2';
  test.each([
    [`${chase}&find=i2.again`, 'yes if e < 3/5, and otherwise no'],
    [`${chase}&find=stops1`, 'yes if e = 1/3'],
    [`${chase}&shown=2`, 'will meet again if e < 3/5'],
    ['m1=1&ux1=4&ux2=0&e=1/2&find=turns1', 'yes if m₂ > 2'],
  ])('%s', (link, words) => expect(verdictOf(link)).toContain(words));
});

test.each([
  [
    'm1=3m&m2=m&ux1=u&ux2=0&e=1/2&i2carry=2&i2with=wall&i2e=f&fact1=i2.again&find=letter.f',
    /momentum.*holds for all/s,
  ],
  ['m1=2m&m2=3m&ux1=2u&ux2=-u&e=e&fact1=v1.speed:is:u&find=e', /Drop the case .*e = −4\/9/],
  ['m1=3m&m2=4m&ux1=2u&ux2=-u&e=e&fact1=impulse:is:9mu', /^Choose a positive direction/],
  ['with=wall&m1=0.15&drop1=1.8&rise1=1.25&lasts=0.1&find=force', /resultant.*weight/],
  ['with=wall&ux1=u&e=e&i2with=wall&i2e=e&i2travel=d&i3with=wall&find=i3.time', /displacements add up to 0/],
])('the working of %s says what a class needs', (link, words) => {
  const steps = impactSteps(impactOf(link), en).map(({ title, reason }) => `${title} ${reason}`);
  expect(steps.join(' ').replace(/\s/g, ' ')).toMatch(words);
});

test('a letter that meets itself in a substitution has a sign of multiplication', () => {
  const steps = impactSteps(impactOf('with=wall&drop1=h&g=g&e=e&i2with=wall&i2e=e&find=i2.v1.x'), en);
  const lines = steps.flatMap((step) => step.lines()).map(({ row }) => textOfRow(row, 'en'));
  expect(lines.join().replace(/\s/g, '')).toContain('−e×e√(2gh)');
});
