import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { spellGiven } from '../../src/impact/givens.ts';
import { impactVerdict } from '../../src/impact/verdict.ts';
import { solve } from '../../src/index.ts';
import { LOCALES } from '../../src/locales.ts';
import { Exact } from '../../src/math/exact.ts';
import { evaluateFormula } from '../../src/algebra/tree.ts';
import { QUANTITY_IDS } from '../../src/impact/ids.ts';
import problems from '../samples/problems.json' with { type: 'json' };
import { forwardImpacts, impactOf } from '../support/impacts.ts';
import { holds } from '../support/scenes.ts';

const entriesOf = ({ readings }) => QUANTITY_IDS.map((id) => [id, readings[id]]);
const numbersOf = (link) =>
  new Proxy(impactOf(link).readings, { get: (readings, id) => readings[id]?.toNumber() });
const verdictOf = (link) => impactVerdict(impactOf(link), LOCALES.en).join(' ').replaceAll('\u00a0', ' ');

describe('published problems', () => {
  test.each(problems.filter(({ link }) => link.includes('page=impact')))('$about', ({ link, expected }) => {
    const found = numbersOf(link);
    expect(impactOf(link).status.kind).toBe('solved');
    for (const [name, value] of Object.entries(expected)) expect(found[name], name).toBeCloseTo(value, 9);
  });
});

const SLOTS = ['m1', 'm2', 'e', 'impulse', 'u1', 'u2', 'v1', 'v2'];

/** Three equations settle three unknowns exactly when their Jacobian in those unknowns is regular. */
function isDetermined(blanks, { m1, m2, e, u1, u2, v1, v2 }) {
  const columns = {
    m1: [v1.minus(u1), 0, 0],
    m2: [0, u2.minus(v2), 0],
    e: [0, 0, u2.minus(u1)],
    impulse: [1, 1, 0],
    u1: [m1.negated(), 0, e.negated()],
    u2: [0, m2, e],
    v1: [m1, 0, -1],
    v2: [0, m2.negated(), 1],
  };
  const [a, b, c] = blanks.map((slot) => columns[slot].map((part) => Exact.of(part)));
  const minor = (i, j, k) => a[i].times(b[j].times(c[k]).minus(b[k].times(c[j])));
  return (
    minor(0, 1, 2)
      .plus(minor(1, 2, 0))
      .plus(minor(2, 0, 1)).sign !== 0
  );
}

describe.each([false, true])('blanking, oblique: %s', (isOblique) => {
  test('any three values that the rest determine come back exactly, and no others', () => {
    holds(
      fc.tuple(forwardImpacts(isOblique), fc.subarray(SLOTS, { minLength: 3, maxLength: 3 })),
      ([keys, blanks]) => {
        const { readings, frame } = impactOf(keys);
        const { line } = frame;
        const given = { cx: spellGiven(line.x).text, cy: spellGiven(line.y).text };
        for (const slot of SLOTS.filter((each) => !blanks.includes(each)))
          if (!/^[uv]/.test(slot)) given[slot] = spellGiven(readings[slot]).text;
          else
            for (const part of 'xy')
              given[slot[0] + part + slot[1]] = spellGiven(readings[`${slot}.${part}`]).text;

        const part = (name) => readings[`${name}.x`].times(line.x).plus(readings[`${name}.y`].times(line.y));
        const along = Object.fromEntries(
          SLOTS.map((slot) => [slot, /^[uv]/.test(slot) ? part(slot) : readings[slot]]),
        );
        const losesAcross =
          isOblique && [1, 2].some((n) => blanks.includes(`u${n}`) && blanks.includes(`v${n}`));
        const back = impactOf(given);
        if (!isDetermined(blanks, along)) return expect(back.status.kind).toMatch(/tooFew|inTermsOfE/);
        if (losesAcross && back.problem.isOblique) return expect(back.status.kind).toBe('tooFew');
        if (losesAcross) return;
        expect(back.status.kind).toBe('solved');
        for (const [name, value] of entriesOf({ readings }).filter(
          ([id]) => !/angle|slant|deflection|between/.test(id),
        ))
          if (value) expect(back.readings[name]?.compare(value), name).toBe(0);
      },
      isOblique ? 25 : 80,
    );
  });

  test('the velocities agree with the swept solver', () => {
    holds(
      forwardImpacts(isOblique),
      (keys) => {
        const { frame, readings } = impactOf(keys);
        const { x, y } = frame.line.toVec();
        const of = (name) => readings[name].toNumber();
        const spheres = [1, 2].map((n) => {
          const velocity = { x: of(`u${n}.x`), y: of(`u${n}.y`) };
          const position = { x: (n - 1) * 2 * x - velocity.x / 2, y: (n - 1) * 2 * y - velocity.y / 2 };
          return { position, velocity, radius: 1, mass: of(`m${n}`) };
        });
        const { velocities } = solve({ spheres, model: 'impulse', restitution: of('e') }).impact;
        for (const n of [1, 2])
          for (const part of 'xy') expect(of(`v${n}.${part}`)).toBeCloseTo(velocities[n - 1][part], 6);
      },
      30,
    );
  });

  test('the formulas in e give the answers for that e', () => {
    holds(
      forwardImpacts(isOblique),
      ({ e, ...rest }) => {
        const [{ formulas, status }, { readings }] = [impactOf(rest), impactOf({ ...rest, e })];
        expect(status.kind).toBe('inTermsOfE');
        for (const name of ['v1.y', 'v2.y'].filter(() => isOblique).concat('impulse', 'energy.lost'))
          expect(evaluateFormula(formulas[name], { e: readings.e }).compare(readings[name]), name).toBe(0);
      },
      15,
    );
  });
});

test.each([
  ['with=wall&wx=1&uangle1=60&vangle1=-30', { e: 1 / 3, deflection1: 90 }],
  ['m1=1&m2=1&uspeed1=4&uangle1=60&ux2=0&vangle1=atan(4√3)', { e: 0.5 }],
  ['with=wall&wx=1&ux1=4&uy1=-6&vspeed1=5', { e: 0.5, 'v1.y': 3 }],
  ['m1=1000&m2=1500&uy1=10&uy2=-5&stick=1', { 'v2.y': 1, impulse: 9000 }],
  ['m1=1&m2=1&ux1=6&uy2=8&stick=1', { 'v1.speed': 5, impulse: 5, 'energy.lost': 25 }],
  [
    'm1=1000&m2=1000&ux1=72&ux2=0&stick=1&units=km&lasts=0.1',
    { 'v1.x': 36, impulse: 1e4, force: 1e5, 'energy.lost': 1e5 },
  ],
  ['m1=2m&m2=m&ux1=u&impulse=3mu&e=1/2', { 'v1.x': -0.5, 'u2.x': -2 }],
  ['m1=2&m2=1&ux1=-6&ux2=3&e=0.5', { 'v1.x': -1.5, impulse: 9 }],
  ['m1=2&m2=2&impulse=6&e=0.5', { 'energy.lost': 6 }],
  ['with=wall&wx=1&angles=bearing&uspeed1=2&uangle1=150&e=1', { 'v1.angle': 30 }],
])('%s', (link, expected) => {
  const found = numbersOf(link);
  for (const [name, value] of Object.entries(expected)) expect(found[name], name).toBeCloseTo(value, 9);
});

test.each([
  ['m1=2&ux1=6&ux2=-3&e=0.5', 'One more would settle the rest: m₂, v₁, v₂ or the impulse'],
  ['m1=2&ux1=6', '3 more would settle the rest'],
  ['m1=2&m2=1&ux1=6&ux2=-3&e=0.5&vx1=2', 'This fails: Newton’s law of restitution'],
  ['m1=2&m2=1&ux1=6&ux2=-3&vx1=2&vx2=3', 'The momentum after would differ from the momentum before'],
  ['m1=1&m2=1&cx=1&ux1=2&uy1=1&ux2=0&vx1=1&vy1=2', 'This fails: Across the line of centres'],
  ['m1=2&m2=1&ux1=3&ux2=3&e=0.5', 'They never collide'],
  ['with=wall&wx=1&ux1=3&e=0.5', 'never reaches the wall'],
  ['m1=1&m2=1&ux1=2&ux2=0&vx1=-1', 'e = 2. Over 1'],
  ['m1=1&ux1=4&ux2=2&vx1=0&vx2=1', 'm₂ = −4, and a mass is positive'],
  ['m1=2m&m2=3&ux1=1&ux2=0&e=1', 'in terms of m'],
  ['m1=1&m2=1&ux1=5&uspeed2=3&e=1', 'Two answers fit. u₂ = 3 m/s'],
  ['m1=3&m2=2&ux1=4&ux2=-1&e=0.5', 'Sphere 1 keeps its direction. Sphere 2 reverses.'],
])('%s is explained', (link, words) => expect(verdictOf(link)).toContain(words));

describe('a chain', () => {
  const first = 'm1=0.3&m2=0.2&ux1=3&ux2=-2&e=0.8&i2carry=2&i2with=wall';

  test('a wall returns sphere 2, and says whether they meet again', () => {
    expect(numbersOf(`${first}&i2e=0.7&shown=2`)['v1.x']).toBe(-2.38);
    expect(verdictOf(`${first}&i2e=0.7&shown=2`)).toContain('1 and 2 will meet again');
    // At exactly 0.6 m/s it keeps its distance.
    expect(verdictOf(`${first}&i2e=3/17&shown=2`)).toContain('1 and 2 will not meet again');
  });

  test('the first partner is met with both exact velocities, from the right side', () => {
    const found = numbersOf(`${first}&i2e=0.7&i3with=partner&i3e=1&shown=3`);
    expect([found['u1.x'], found['u2.x'], found['v1.x'], found['v2.x']]).toEqual([
      -2.38, -0.6, -0.244, -2.024,
    ]);
    expect(verdictOf(`${first}&i2e=0.1&i3with=partner&i3e=1&shown=3`)).toContain('never collide');
  });

  test('spheres that stuck go on with both masses', () => {
    const found = numbersOf('m1=1&m2=2&ux1=1&ux2=0&stick=1&i2carry=2&i2m2=1&i2ux2=0&i2stick=1&shown=2');
    expect([found.m1, found['v1.x']]).toEqual([3, 0.25]);
  });
});
