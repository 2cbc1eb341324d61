import fc from 'fast-check';
import katex from 'katex';
import { expect, test } from 'vitest';
import { shownImpact } from '../../src/impact/chain.ts';
import { IMPACT_EXAMPLES } from '../../src/impact/examples.ts';
import { diagramMarks } from '../../src/impact/figure/diagram.ts';
import { layOutDiagram } from '../../src/impact/figure/layout.ts';
import { spellGiven } from '../../src/impact/givens.ts';
import { impactResults } from '../../src/impact/results.ts';
import { OPENING_IMPACT } from '../../src/impact/scene.ts';
import { impactSteps } from '../../src/impact/steps/steps.ts';
import { LOCALES } from '../../src/locales.ts';
import { latexOfRow } from '../../src/working/latex.ts';
import { textOfRow } from '../../src/working/plain-text.ts';
import problems from '../samples/problems.json' with { type: 'json' };
import { partsOf } from '../support/by-hand.ts';
import { calculate } from '../support/calculator.ts';
import { forwardImpacts, impactOf } from '../support/impacts.ts';
import { real } from '../support/real.ts';
import { holds } from '../support/scenes.ts';

const { en } = LOCALES;
const LINKS = problems.map(({ link }) => link).filter((link) => link.includes('page=impact'));
const rowsOf = (impact, locale = en) =>
  impactSteps(impact, locale).flatMap((step) => step.lines().map(({ row }) => row));
const linesOf = (impact) => rowsOf(impact).map((row) => textOfRow(row, 'en').replace(/\s+/g, ' '));

/** Every symbol's true value. The letters stand for odd numbers, so that a lost letter shows. */
function symbolsOf({ working: { values, frame }, readings, letters, problem }) {
  const [m, u] = [letters.m ? 7 : 1, letters.u ? 11 : 1];
  const scaled = (value, scale = 1) =>
    value && real(value.round(40).units + 'e' + value.round(40).power).times(scale);
  const n = frame.axis.parts.map((part) => scaled(part));
  const symbols = {
    m: real(7),
    u: real(11),
    n,
    t: [n[1].neg(), n[0]],
    e: scaled(readings.e),
    I: scaled(readings.impulse, m * u),
  };
  for (const when of ['before', 'after', 'lost'])
    symbols[`E${when}`] = scaled(readings[`energy.${when}`], m * u * u);
  for (const name of ['m1', 'm2']) symbols[name] = scaled(readings[name], m);
  for (const name of ['u1', 'u2', 'v1', 'v2', ...(problem.sticks ? ['v'] : [])]) {
    const own = name === 'v' ? 'v1' : name;
    const [x, y] = ['x', 'y'].map((part) => (symbols[name + part] = scaled(readings[`${own}.${part}`], u)));
    for (const part of 'nt') symbols[name + part] = scaled(values[own + part], u);
    symbols[name] = problem.isOblique ? [x, y] : x;
  }
  return { ...symbols, Ix: scaled(values.I, m * u), Iy: scaled(values.K, m * u) };
}

function checkRows(impact, truth = impact) {
  const symbols = symbolsOf(truth);
  let checked = 0;
  for (const whole of rowsOf(impact)) {
    const row = whole.filter(({ text }) => !/\(\d\)$/.test(text ?? ''));
    const text = textOfRow(row, 'en');
    // The calculator has no trigonometry, and reads one equation at a time.
    if (/°|tan|,\s\s|Δ/.test(text)) continue;
    const sides = [[]];
    for (const token of row)
      if (token.kind === 'relation') sides.push([]);
      else sides.at(-1).push(token);
    const [first, ...rest] = sides.map((side) => partsOf(calculate(side, symbols)));
    const tolerance = (part) => (text.includes('≈') ? part.abs().times(5e-4).plus(1e-3) : real(1e-25));
    for (const side of rest)
      expect(
        first.every((part, index) => part.minus(side[index]).abs().lt(tolerance(part))),
        text,
      ).toBe(true);
    checked++;
  }
  expect(checked).toBeGreaterThan(3);
}

test.each(LINKS)('each line of the working is true, and is LaTeX: %s', (link) => {
  const impact = impactOf(link);
  checkRows(impact);
  for (const locale of Object.values(LOCALES))
    for (const row of [
      ...rowsOf(impact, locale),
      ...impactResults(impact, locale).map((result) => result.row),
    ]) {
      const latex = latexOfRow(row, locale.language);
      expect(latex).toMatch(/^[ -~]*$/);
      katex.renderToString(latex, { strict: 'error' });
    }
});

const VARIANTS = {
  forwards: (keys) => keys,
  'at 40°': ({ ux1: _x, uy1: _y, ...rest }) => ({ ...rest, uspeed1: '13', uangle1: '40' }),
  sticking: (keys) => ({ ...keys, stick: 1 }),
  wall: (keys) => ({ ...keys, with: 'wall', ...(keys.cy && { wx: keys.cy, wy: keys.cx }) }),
  'in km/h': (keys) => ({ ...keys, units: 'km' }),
  'in letters': (keys) =>
    Object.fromEntries(
      Object.entries(keys).map(([key, text]) => [
        key,
        /^[mu]/.test(key) ? `(${String(text)})${key[0]}` : text,
      ]),
    ),
  backwards({ ux1: _x1, uy1: _y1, ux2: _x2, uy2: _y2, ...rest }, { readings }) {
    const after = ['1', '2'].flatMap((n) =>
      ['x', 'y'].map((part) => [`v${part}${n}`, spellGiven(readings[`v${n}.${part}`]).text]),
    );
    return { ...rest, ...Object.fromEntries(after) };
  },
};

test.each(Object.keys(VARIANTS))('each line is true for any impact: %s', (name) => {
  holds(
    fc.oneof(forwardImpacts(false), forwardImpacts(true)),
    (keys) => {
      const impact = impactOf(VARIANTS[name](keys, impactOf(keys)));
      // In km/h the lines in letters leave out the factor that the lines in numbers have.
      if (name === 'in km/h') return expect(linesOf(impact).join()).toContain('× (5/18)');
      if (impact.status.kind === 'solved') checkRows(impact);
    },
    40,
  );
});

test('each line in terms of e is true for any e', () => {
  holds(
    fc.oneof(forwardImpacts(false), forwardImpacts(true)),
    ({ e, ...rest }) => checkRows(impactOf(rest), impactOf({ ...rest, e })),
    30,
  );
});

test('the pair is solved by elimination, as a mark scheme has it', () => {
  expect(linesOf(impactOf('m1=2&ux1=6&m2=1&ux2=-3&e=0.5')).slice(1, 12)).toEqual([
    'm1u1 + m2u2 = m1v1 + m2v2',
    '2 × 6 + 1 × (−3) = 2v1 + 1 × v2',
    '2v1 + v2 = 9 (1)',
    'v2 − v1 = e(u1 − u2)',
    'v2 − v1 = 0.5 × (6 − (−3))',
    'v2 − v1 = 4.5 (2)',
    '(2 − (−1))v1 = 9 − 4.5',
    '3v1 = 4.5',
    'v1 = 1.5',
    'v2 − 1.5 = 4.5',
    'v2 = 6',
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
    const marks = diagramMarks(impact, layOutDiagram(impact, { width: 600, height: 420, textSize: 15 }), en);
    return marks.flatMap(({ text }) => text?.replace(/\s/g, ' ') ?? []);
  };
  expect(labelsAt(3)).toEqual(
    expect.arrayContaining(['u₂ = −3 m/s', 'v₁ = 1.5 m/s', 'm₁ = 2 kg', 'e = 0.5', 'positive']),
  );
  expect(labelsAt(1)).toEqual(expect.arrayContaining(['u₂ = −3 m/s', 'v₁ = ?', 'v₂ = ?']));
});

test.each(Object.keys(IMPACT_EXAMPLES))('the example %s is read whole, and has an answer', (name) => {
  expect(IMPACT_EXAMPLES[name].view.scene).not.toBe(OPENING_IMPACT);
  expect(shownImpact(IMPACT_EXAMPLES[name].view.scene).solution).toMatchObject({
    status: { kind: name === 'inTermsOfE' ? name : 'solved' },
    oddities: [],
  });
});
