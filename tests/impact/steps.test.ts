import { revealImpact } from '../../src/impact/revealed.ts';
import { PUBLISHED } from '../support/published.ts';
import { WORDED } from '../support/worded-questions.ts';
import { EXAM_STYLE } from '../support/exam-style.ts';
import { checkLines } from '../support/true-lines.ts';
import { seededRandom } from '../../src/math/random.ts';
import { plainRow } from '../../src/impact/steps/symbols.ts';
import { impactAnswers } from '../../src/impact/answers.ts';
import { latexOfSteps } from '../../src/working/latex.ts';
import fc from 'fast-check';
import katex from 'katex';
import { expect, test } from 'vitest';
import { shownImpact } from '../../src/impact/chain.ts';
import { IMPACT_EXAMPLES } from '../../src/impact/examples.ts';
import { drawDiagram } from '../../src/impact/figure/whole-diagram.ts';
import { spellGiven } from '../../src/impact/givens.ts';
import { impactResults } from '../../src/impact/results.ts';
import { OPENING_IMPACT } from '../../src/impact/scene.ts';
import { impactSteps } from '../../src/impact/steps/steps.ts';
import { LOCALES } from '../../src/locales.ts';
import { latexOfRow } from '../../src/working/latex.ts';
import problems from '../samples/problems.json' with { type: 'json' };
import { forwardImpacts, impactOf } from '../support/impacts.ts';
import { holds } from '../support/scenes.ts';

const { en, fr } = LOCALES;
const LINKS = problems.map(({ link }) => link).filter((link) => link.includes('page=impact'));
const QUESTIONS = [...[...PUBLISHED, ...WORDED].map(({ link }) => link), ...EXAM_STYLE.map(([link]) => link)];

const rowsOf = (impact, locale = en) =>
  impactSteps(impact, locale).flatMap((step) => step.lines().map(({ row }) => row));
const linesOf = (impact) => rowsOf(impact).map((row) => plainRow(row, en).replace(/\s+/g, ' '));
const wordsOf = (link, locale = en) =>
  impactSteps(impactOf(link), locale)
    .map(({ title, reason }) => `${title}. ${reason}`)
    .join('\n')
    .replace(/[^\S\n]/g, ' ');

function checkWorking(link) {
  const impact = impactOf(link);
  return checkLines(impact, impactSteps(impact, en), seededRandom(JSON.stringify(link)));
}

test.each([...LINKS, ...QUESTIONS])('each line of the working is true, and is LaTeX: %s', (link) => {
  expect(checkWorking(link)).toBeGreaterThan(1);
  const impact = impactOf(link);
  for (const row of [
    ...rowsOf(impact, fr),
    ...[...impactResults(impact, fr), ...impactAnswers(impact, en)].map((result) => result.row),
  ]) {
    const latex = latexOfRow(row, 'fr');
    expect(latex).toMatch(/^[ -~éèà’]*$/);
    katex.renderToString(latex.replaceAll('\\mbox', '\\text'), { strict: 'error' });
  }
  expect(latexOfSteps(impactSteps(impact, en), 'en')).toMatch(/^[ -~\n’]*$/);
});

const VARIANTS = {
  forwards: (keys) => keys,
  'at 40°': ({ ux1: _x, uy1: _y, ...rest }) => ({ ...rest, uspeed1: '13', uangle1: '40' }),
  'at θ': ({ ux1: _x, uy1: _y, cx: _cx, cy: _cy, ...rest }) => ({ ...rest, uspeed1: 'u', uangle1: 'θ' }),
  sticking: (keys) => ({ ...keys, stick: 1, lasts: 0.02 }),
  wall: (keys) => ({ ...keys, with: 'wall', ...(keys.cy && { wx: keys.cy, wy: keys.cx }) }),
  'in km/h': (keys) => ({ ...keys, units: 'km', angles: 'bearing' }),
  'in terms of e': ({ e: _e, ...rest }) => rest,
  'in letters': (keys) =>
    Object.fromEntries(
      Object.entries(keys).map(([key, text]) => [
        key,
        /^[mu]/.test(key) ? `(${String(text)})${key === 'm2' ? 'M' : key[0]}` : text,
      ]),
    ),
  'with names, and on to a wall': (keys) => ({
    ...keys,
    name1: 'P',
    name2: 'red truck',
    i2carry: 2,
    i2with: 'wall',
    shown: 2,
  }),
  backwards({ ux1: _x1, uy1: _y1, ux2: _x2, uy2: _y2, ...rest }, { readings }) {
    const after = ['1', '2'].flatMap((n) =>
      ['x', 'y'].map((part) => [`v${part}${n}`, spellGiven(readings[`v${n}.${part}`]).text]),
    );
    return { ...rest, ...Object.fromEntries(after) };
  },
};

test.each(Object.keys(VARIANTS))('each line is true for any impact: %s', (name) => {
  let checked = 0;
  holds(
    fc.oneof(forwardImpacts(false), forwardImpacts(true)),
    (keys) => void (checked += checkWorking(VARIANTS[name](keys, impactOf(keys)))),
    Number(process.env.STORY_RUNS ?? 4),
  );
  expect(checked).toBeGreaterThan(10);
});

test('a root that is dropped is named, with the reason', () => {
  const ninth = 'name1=P&m1=2m&m2=3m&ux1=u&ux2=0&fact1=energy1.after:is:1/9:energy1.before&find=e';
  expect(wordsOf(ninth)).toMatch(/Drop e = 11\/9: .*over 1/);
  expect(wordsOf(ninth, fr)).toMatch(/énergie cinétique de P après[^]*On écarte e = 11\/9/);
  expect(wordsOf('e=1/2&uspeed1=4&ux2=0&vx1=-3')).toMatch(/Drop the positive root: a mass is positive/);
  expect(wordsOf('m1=1&m2=1&uspeed1=6&uangle1=0&uspeed2=0&vangle1=30&e=1')).toContain(
    'at rest has no direction',
  );
});

test('an inequality is solved with the reason for each sign, and only what is asked is worked', () => {
  const link = 'm1=3m&m2=km&ux1=u&ux2=0&e=1/9&fact1=turns1&find=letter.k';
  expect(wordsOf(link)).toContain('Since u > 0 and 3 + k > 0');
  expect(linesOf(impactOf(link)).slice(-7)).toEqual([
    '(3 + k)v₁ = 3u − ku/9',
    'v₁ = u(27 − k)/(9(3 + k))',
    'v₁ < 0',
    'u(27 − k)/(9(3 + k)) < 0',
    '27 − k < 0',
    'k > 27',
    'k > 27',
  ]);
});

test('the pair is solved by elimination, as a mark scheme has it', () => {
  expect(linesOf(impactOf('m1=2&ux1=6&m2=1&ux2=-3&e=0.5')).slice(2, 11)).toEqual([
    'm₁u₁ + m₂u₂ = m₁v₁ + m₂v₂',
    '2 × 6 + 1 × (−3) = 2v₁ + 1 × v₂',
    '2v₁ + v₂ = 9 (1)',
    'v₂ − v₁ = e(u₁ − u₂)',
    'v₂ − v₁ = 0.5 × (6 − (−3))',
    'v₂ − v₁ = 4.5 (2)',
    '3v₁ = 9 − 4.5',
    'v₁ = 1.5',
    'v₂ = 4.5 + 1.5 = 6',
  ]);
});

test.each(LINKS)('each level of revealing only adds lines, and the first has no result: %s', (link) => {
  const levels = [0, 1, 2, 3].map((level) => linesOf(impactOf(link, level)));
  for (const level of [0, 1, 2])
    expect(levels[level + 1].slice(0, levels[level].length - 1)).toEqual(levels[level].slice(0, -1));
  expect(impactResults(impactOf(link, 1), en)).toEqual([]);
});

test('the diagram labels what is revealed, and no more', () => {
  const labelsAt = (level) => {
    const impact = impactOf('m1=2&ux1=6&m2=1&ux2=-3&e=0.5', level);
    const { marks } = drawDiagram(impact, { width: 600, textSize: 15 }, en);
    return marks.flatMap(({ text }) => text?.replace(/\s/g, ' ') ?? []);
  };
  expect(labelsAt(3)).toEqual(
    expect.arrayContaining(['u₂ = −3 m/s', 'v₁ = 1.5 m/s', 'm₁ = 2 kg', 'e = 0.5', 'positive →']),
  );
  expect(labelsAt(1)).toEqual(expect.arrayContaining(['u₂ = −3 m/s', 'v₁ = ?', 'v₂ = ?']));
});

test.each(Object.keys(IMPACT_EXAMPLES))('the example %s is read whole, and has an answer', (name) => {
  expect(IMPACT_EXAMPLES[name].view.scene).not.toBe(OPENING_IMPACT);
  expect(revealImpact(shownImpact(IMPACT_EXAMPLES[name].view.scene), { level: 3 })).toMatchObject({
    status: { kind: name === 'inTermsOfE' ? name : 'solved' },
    gainsEnergy: false,
  });
});

test('on a board, a value shows with its own line and no sooner', () => {
  const impact = impactOf('m1=3&ux1=4&ux2=-1&vx1=1&vx2=3.5');
  const lines = impactSteps(impact, en).flatMap((step) => step.lines());
  const texts = linesOf(impact);
  for (const [id, line] of [
    ['m2', 'm₂ = 2'],
    ['e', 'e = 0.5'],
    ['impulse', 'I = '],
    ['energy.before', 'E(before) = '],
  ]) {
    const shows = (count) =>
      !!revealImpact(impact.working.impact, {
        level: 3,
        found: new Set(lines.slice(0, count).flatMap(({ finds }) => finds)),
      }).readings[id];
    const place = texts.findIndex((text) => text.startsWith(line));
    expect([shows(place), shows(place + 1)], id).toEqual([false, true]);
  }
});

test('a name with TeX’s own signs stays text', () => {
  const impact = impactOf({ name1: '5% $a_b', m1: '1', m2: '1', ux1: '1', ux2: '0', e: '1' });
  expect(latexOfSteps(impactSteps(impact, en), 'en')).toContain('5\\% \\$a\\_b');
});
