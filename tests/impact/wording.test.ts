import { expect, test } from 'vitest';
import { evaluateFormula } from '../../src/algebra/tree.ts';
import { impactAnswers, sampleLetters } from '../../src/impact/answers.ts';
import { shownImpact, withBodyName } from '../../src/impact/chain.ts';
import { readAsks } from '../../src/impact/ids.ts';
import { impactFrom, impactValues } from '../../src/impact/keys.ts';
import { IMPACT_ASKING } from '../../src/impact/questions/asking.ts';
import { cutAfter } from '../../src/impact/scene.ts';
import { impactSteps, storySteps } from '../../src/impact/steps/steps.ts';
import { plainRow } from '../../src/impact/steps/symbols.ts';
import { impactVerdict } from '../../src/impact/verdict.ts';
import { listAssumptions, listLetters, offerQuantities, offerWords } from '../../src/impact/wording.ts';
import { LOCALES } from '../../src/locales.ts';
import { impactOf, keysOf } from '../support/impacts.ts';

const { en, fr } = LOCALES;
const spaced = (text) => text.replace(/\s/g, ' ');
const CHAIN = 'name1=P&name2=Q&m1=3m&m2=m&ux1=u&ux2=0&e=0.6&i2carry=2&i2with=wall&i3with=partner&i3e=0.6';
const QUESTION = `${CHAIN}&fact1=i3.stops2&find=i2.e,i3.energy.lost`;

test('a sheet states the names and the facts, and asks what the scene finds', () => {
  const posed = { page: 'impact', scene: impactFrom(keysOf(QUESTION)) };
  const asks = IMPACT_ASKING.usualAsks(posed, IMPACT_ASKING.asks(posed));
  expect(asks).toEqual(['i2.e', 'i3.energy.lost']);
  expect(IMPACT_ASKING.question(posed, 'i2.e').answer.toNumber()).toBe(0.75);
  const [english, french] = [en, fr].map((locale) =>
    spaced(IMPACT_ASKING.givens({ ...posed, asks: ['i2.e'] }, locale)),
  );
  expect(english).toMatch(
    /P and Q collide directly.*Q hits a fixed wall.*Q and P collide.*It is given that P stops/,
  );
  expect(french).toMatch(/P et Q subissent.*On sait que P s’arrête/);
  expect(english + french).not.toMatch(/sph[eè]re/i);
});

test('nothing that is asked shows before its level', () => {
  const at = (level) => impactOf(QUESTION, level);
  expect([0, 1, 2, 3].map((level) => impactAnswers(at(level), en).length)).toEqual([0, 0, 1, 2]);
  const shown = [
    ...impactVerdict(at(1), en),
    ...impactSteps(at(1), en).flatMap((step) => [
      step.reason,
      ...step.lines().map(({ row }) => plainRow(row, en)),
    ]),
  ];
  expect(shown.join(' ')).not.toMatch(/0\.75|3\/4/);
  expect(impactOf(`${QUESTION}&shown=2`, 1).readings.e).toBeUndefined();
});

test('all that is offered reads back from its id, and has its own label', () => {
  for (const link of [`${CHAIN}&i2e=f`, 'm1=m&m2=2m&uspeed1=u&uangle1=θ&ux2=0&e=1/2&lasts=0.1']) {
    const impact = impactOf(link);
    const offers = [...offerQuantities(impact, en), ...offerWords(impact, en)];
    expect(new Set(offers.map(({ label }) => label)).size).toBe(offers.length);
    for (const { id, item } of offers) {
      const [ask] = readAsks(id).value;
      expect(ask.quantity ?? ask).toEqual(item);
    }
    expect(offers.map(({ id }) => id).includes('done')).toBe(!impact.problem.isOblique);
  }
});

test('letters come with their bounds, an assumed line is stated, and sample values fit the facts', () => {
  const impact = impactOf('m1=m&m2=km&uspeed1=u&uangle1=θ&ux2=0&fact1=turns1');
  expect(listLetters(impact).map(({ row }) => spaced(plainRow(row, en)))).toEqual([
    'm > 0',
    'k > 0',
    'u > 0',
    '0° < θ < 90°',
    '0 ≤ e ≤ 1',
  ]);
  expect(listAssumptions(impact, en)).toEqual([
    { impact: 0, sentence: 'The line of centres is parallel to the x axis.' },
  ]);
  expect(evaluateFormula(impact.formulas['v1.x'], sampleLetters(impact)).sign).toBe(-1);
});

test('a name goes to the impact that brings the sphere in, and a removed impact takes its facts and asks', () => {
  const scene = impactFrom(
    keysOf('m1=1&m2=1&ux1=1&ux2=0&i2carry=2&i2m2=1&i2ux2=0&fact1=i2.done&fact2=keeps1&find=e,i2.e'),
  );
  expect(shownImpact(withBodyName(scene, 3, 'truck')).names).toEqual(new Map([[3, 'truck']]));
  expect(impactValues(cutAfter(scene, 0))).toMatchObject({ fact1: 'keeps1', find: 'e' });
});

test('paper has every impact of a chain, whichever is on screen', () => {
  const titles = storySteps(impactOf(`${CHAIN}&i2e=0.9`), en).map(({ title }) => title);
  expect(titles.filter((title) => title.startsWith('Impact '))).toEqual(['Impact 1', 'Impact 2', 'Impact 3']);
});

test('French contracts and elides before a name, but not before a letter', () => {
  const { quantities, question, results, words } = fr.text.impact;
  expect(['le camion', 'les wagons', 'Anne', 'un palet', 'A', 'la sphère 1'].map(results.mass)).toEqual(
    ['du camion', 'des wagons', 'd’Anne', 'd’un palet', 'de A', 'de la sphère 1'].map((of) => `Masse ${of}`),
  );
  expect(quantities.deflection('Anne et le camion')).toBe('la déviation d’Anne et du camion');
  expect(question.statement(question.facts, words.done)).toBe('Sachant qu’il n’y a plus de choc.');
  expect(question.statement(question.facts, words.stops('A'))).toBe('Sachant que A s’arrête.');
  expect(question.statement(question.find, question.whether(words.done))).toBe(
    'Trouver s’il n’y a plus de choc.',
  );
});
