import fc from 'fast-check';
import { shownImpact } from '../../src/impact/chain.ts';
import { impactFrom } from '../../src/impact/keys.ts';
import { revealImpact } from '../../src/impact/revealed.ts';

export const keysOf = (link) => Object.fromEntries(link.split('&').map((pair) => pair.split('=')));

export const impactOf = (link, level = 3) =>
  revealImpact(shownImpact(impactFrom(typeof link === 'string' ? keysOf(link) : link)), {
    level,
    isPredicting: true,
  });

const fraction = (min, max) =>
  fc
    .tuple(fc.integer({ min, max }), fc.constantFrom(1, 1, 2, 3, 10))
    .map(([top, bottom]) => `${top}/${bottom}`);

/** The keys of an impact with everything before it given. */
export const forwardImpacts = (isOblique) =>
  fc
    .record({
      m1: fraction(1, 12),
      m2: fraction(1, 12),
      ux1: fraction(-12, 12),
      ux2: fraction(-12, 12),
      e: fc.integer({ min: 1, max: 12 }).map((top) => `${top}/12`),
      ...(isOblique && {
        uy1: fraction(-9, 9),
        uy2: fraction(-9, 9),
        cx: fc.integer({ min: -3, max: 3 }),
        cy: fc.integer({ min: 1, max: 3 }),
      }),
    })
    .filter((keys) => impactOf(keys).status.kind === 'solved');

const RADIANS = Math.PI / 180;
const FUNCTIONS = {
  sqrt: Math.sqrt,
  abs: Math.abs,
  ...Object.fromEntries(
    ['sin', 'cos', 'tan'].flatMap((name) => [
      [name, (x) => Math[name](x * RADIANS)],
      [`a${name}`, (x) => Math[`a${name}`](x) / RADIANS],
    ]),
  ),
};

/** A `data-formula` in floating point, as another program would read it. */
export function runFormula(code, letters) {
  const tokens = code.match(/[\d.]+|a?(?:sin|cos|tan)\(|sqrt\(|abs\(|\p{L}[\d′]?|./gu);
  const take = (...texts) => texts.includes(tokens[0]) && tokens.shift();
  function power() {
    const token = tokens.shift();
    const inside = token.endsWith('(') && [sum(), tokens.shift()][0];
    const base =
      token === '('
        ? inside
        : token.endsWith('(')
          ? FUNCTIONS[token.slice(0, -1)](inside)
          : (letters[token] ?? Number(token));
    return take('^') ? base ** power() : base;
  }
  function product() {
    let value = power();
    for (let sign; (sign = take('*', '/'));) value = sign === '*' ? value * power() : value / power();
    return value;
  }
  function sum() {
    let value = take('-') ? -product() : product();
    for (let sign; (sign = take('+', '-'));) value += sign === '+' ? product() : -product();
    return value;
  }
  return sum();
}

export const stretchesIn = (range) =>
  range.split(' ').map((text) => {
    const [from, to] = text.slice(1, -1).split(',').map(Number);
    return { from, to, hasFrom: text[0] === '[', hasTo: text.at(-1) === ']' };
  });

export const isInRange = (range, x) =>
  stretchesIn(range).some(
    ({ from, to, hasFrom, hasTo }) =>
      (x > from || (hasFrom && x === from)) && (x < to || (hasTo && x === to)),
  );
