// Reads the working's rows as a pupil would, in floating point, with each symbol at its value in a solution.

import { expect } from 'vitest';
import { Ratio } from '../../src/algebra/ratio.ts';
import { allowsSign } from '../../src/algebra/regions.ts';
import { leavesOf } from '../../src/algebra/tree.ts';
import { workOut } from '../../src/algebra/work-out.ts';
import { QUANTITY_IDS } from '../../src/impact/ids.ts';
import { namedSymbol } from '../../src/impact/steps/named.ts';
import { letterName } from '../../src/impact/steps/rows.ts';
import { plainRow } from '../../src/impact/steps/symbols.ts';
import { referenceSymbol } from '../../src/impact/wording.ts';
import { LOCALES } from '../../src/locales.ts';
import { Exact } from '../../src/math/exact.ts';
import { measureAt } from '../../src/physics/impact/facts.ts';
import { isExactRow, rowKey } from '../../src/working/tokens.ts';

const RADIANS = Math.PI / 180;

/** Random values of whatever is free, at which the solution's conditions hold; null if none turns up. */
function rollPoint({ posed, known, conditions }, random) {
  const free = [
    ...posed.letters.values(),
    ...[...posed.blanks.values()].map(({ variable }) => variable),
  ].filter(({ name }) => !known.has(name));
  for (let tries = 0; tries < 300; tries++) {
    const roll = ({ domain, name }) =>
      Exact.ratio(
        random.between(1, 96) * (domain === 'any' ? random.pick([1, -1]) : 1),
        domain === 'unit' || name.startsWith('e?') ? 97 : random.pick([2, 31, 97]),
      );
    const point = new Map(free.map((variable) => [variable.name, Ratio.of(roll(variable))]));
    if (conditions.every(({ value, relation }) => allowsSign(relation, value.substitute(point)?.number.sign)))
      return new Map([...point, ...[...known].map(([name, value]) => [name, value.substitute(point)])]);
  }
  return null;
}

/** Each symbol's value, worked out when it is wanted. Two things that share a symbol must agree. */
function symbolsAt(impact, solution, known) {
  const { posed, lent } = solution;
  const [own, symbols] = [{ ...impact, posed, lent }, new Map()];
  const add = (row, value) => symbols.set(rowKey(row), [...(symbols.get(rowKey(row)) ?? []), value]);
  const valueOf = (formula) => workOut(formula, { letters: posed.letters, known }).number.toNumber();
  for (const { name, isAngle } of posed.letters.values()) {
    const value = known.get(name).number.toNumber();
    add([letterName(name)], () => (isAngle ? Math.atan(value) / RADIANS : value));
  }
  for (const { masses, values, velocities, index, frame } of posed.scenarios) {
    const formulas = [
      ...masses,
      ...Object.values(values),
      ...Object.values(velocities).flatMap(({ xy, parts, speed }) => [
        ...xy,
        ...parts,
        ...(speed ? [speed] : []),
      ]),
    ];
    const isDerived = ({ role, given }) =>
      !given && /^(impulse|force|travel|released|drop|rise|slide)/.test(role);
    for (const leaf of formulas.flatMap(leavesOf).filter((each) => !isDerived(each)))
      add(namedSymbol(leaf, own), () => valueOf({ op: 'leaf', leaf }));
    if (frame.parts[0] === 'n' && index === 0)
      symbols.set(
        'units',
        frame.units.map((unit) => unit.map(valueOf)),
      );
    for (const id of QUANTITY_IDS) {
      const measure = measureAt({ ...solution, known }, { id, impact: index });
      const angle = () => {
        const [x, y] = measure.vector.map(valueOf);
        return (Math.atan2(y, x) / RADIANS + 360) % (measure.span === 'axis' ? 180 : 360);
      };
      if (measure)
        add(
          referenceSymbol(own, { id, impact: index }, LOCALES.en),
          'span' in measure ? angle : () => valueOf(measure),
        );
    }
  }
  return symbols;
}

function calculate(row, symbols) {
  let place = 0;
  const inner = (body) => calculate(body, symbols);
  function lookUp(tokens) {
    const [first, ...rest] = symbols.get(rowKey(tokens)).map((value) => value());
    for (const other of rest) expect(other, `two meanings of ${rowKey(tokens)}`).toBeCloseTo(first, 6);
    return first;
  }
  function atom() {
    const token = row[place++];
    const { kind, text, body } = token;
    if (token.letter === 'Δ') return lookUp([token, row[place++]]);
    if (kind === 'name' || kind === 'norm') return lookUp([token]);
    if (kind === 'number') return Number(`${token.size.units}e${token.size.power}`);
    if (kind === 'fraction') return inner(token.first) / inner(token.second);
    if (kind === 'word')
      return text.startsWith('arc')
        ? Math[text.replace('arc', 'a')](atom()) / RADIANS
        : Math[text](factor() * RADIANS);
    if (kind === 'square' || kind === 'power')
      return (
        (body.length === 1 && body[0].kind === 'word'
          ? Math[body[0].text](factor() * RADIANS)
          : inner(body)) ** (token.exponent ?? 2)
      );
    return { brackets: (x) => x, abs: Math.abs, root: Math.sqrt }[kind](inner(body));
  }
  function factor() {
    const value = atom();
    if (row[place]?.text === '°') place++;
    return value;
  }
  function term() {
    let value = factor();
    while (place < row.length && !['+', '−'].includes(row[place].text)) {
      if (row[place].text === '×') place++;
      else if (row[place].kind === 'number') throw new Error('Two numbers stand side by side.');
      value *= factor();
    }
    return value;
  }
  let value = row[0].kind === 'negative' ? (place++, -term()) : term();
  while (place < row.length) value += row[place++].text === '+' ? term() : -term();
  return value;
}

const cutAt = (row, isCut) =>
  row.reduce(
    (parts, token) => (isCut(token) ? [...parts, []] : parts.with(-1, [...parts.at(-1), token])),
    [[]],
  );

const sizesIn = (row, symbols) =>
  cutAt(row, ({ text }) => ['+', '−'].includes(text)).map((term) => Math.abs(calculate(term, symbols)));

function holds(row, symbols) {
  const sides = cutAt(row, ({ kind }) => kind === 'relation');
  const signs = row.filter(({ kind }) => kind === 'relation').map(({ text }) => text);
  return signs.every((sign, place) => {
    const pair = sides.slice(place, place + 2);
    const whole = calculate(pair[0], symbols) - calculate(pair[1], symbols);
    // A direction in letters may be a whole turn out.
    const gap = pair[1].some(({ text }) => text === 'arctan') ? whole - 360 * Math.round(whole / 360) : whole;
    const room =
      Math.max(...pair.flatMap((side) => sizesIn(side, symbols))) * (isExactRow(pair.flat()) ? 1e-9 : 3e-3) +
      (isExactRow(pair.flat()) ? 1e-11 : 1e-5);
    if (sign === '=' && !isExactRow(pair.flat())) return false;
    return (
      { '>': gap > 0, '<': gap < 0, '≥': gap >= -room, '≤': gap <= room, '≠': gap !== 0 }[sign] ??
      Math.abs(gap) <= room
    );
  });
}

/** Checks every line against each solution that it belongs to, and counts them. */
export function checkLines(impact, steps, random) {
  const { solutions } = impact.working.impact.solved;
  const tables = solutions.flatMap((solution) => {
    const known = rollPoint(solution, random);
    return known ? [symbolsAt(impact, solution, known)] : [];
  });
  const sections = steps.reduce(
    (all, step) =>
      step.id.endsWith('-solution') ? [...all, []] : all.with(-1, [...all.at(-1), ...step.lines()]),
    [[]],
  );
  const rowsOf = (lines) =>
    lines
      .map(({ row }) => row.filter(({ kind }) => kind !== 'tag'))
      .filter((row) => !row.some(({ kind }) => kind === 'tuple'));
  const firstFalse = (rows, symbols) =>
    rows.find((row) => !cutAt(row, ({ text }) => text?.trim() === 'or').some((each) => holds(each, symbols)));
  if (tables.length < solutions.length || tables.length === 0) return 0;
  for (const section of sections.length > 1 ? sections.slice(1) : sections) {
    const rows = rowsOf([...new Set([...sections[0], ...section])]);
    const wrong = tables.map((symbols) => firstFalse(rows, symbols));
    expect(wrong.includes(undefined) ? '' : wrong.map((row) => plainRow(row, LOCALES.en)).join(' | ')).toBe(
      '',
    );
  }
  return rowsOf(sections.flat()).length;
}
