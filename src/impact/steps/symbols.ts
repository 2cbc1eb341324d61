// How one impact writes its quantities: their symbols, letters and units, and their values as plain text.
import { formulaCode, type LetterFormula } from '../../algebra/tree.ts';
import { BALL_INKS, SPHERE_INKS, type Ink } from '../../drawing/palette.ts';
import type { Given } from '../../language/given.ts';
import type { Locale } from '../../language/locale.ts';
import { show } from '../../language/rounding.ts';
import { betweenParts, withUnit } from '../../language/write-number.ts';
import type { Exact } from '../../math/exact.ts';
import { unitOf, type Dimension } from '../../math/units.ts';
import { MEASURES, type QuantityId } from '../../physics/impact/measures.ts';
import {
  MASSES,
  placesOf,
  VELOCITIES,
  VELOCITY_AT,
  type Place,
  type VelocityName,
} from '../../physics/impact/story.ts';
import type { NamedVelocity } from '../../physics/impact/velocities.ts';
import { textOfRow } from '../../working/plain-text.ts';
import { primeMarks, word, type Name, type Row, type Token } from '../../working/tokens.ts';
import type { PosedImpact } from '../chain.ts';
import { scaleFormula } from '../readings.ts';
import type { RevealedImpact } from '../revealed.ts';
import { givenDimension, type GivenKey } from '../scene.ts';
import { withFewDigits } from './digits.ts';
import { formulaRow, isSum, RIGHT_ANGLES, type Bounds } from './rows.ts';

type Scaled = Pick<RevealedImpact, 'letters' | 'scene'>;

/** "mu²": what a number of this dimension is a multiple of. */
export const lettersOf = (dimension: Dimension, { letters }: Pick<RevealedImpact, 'letters'>): string =>
  formulaCode(scaleFormula(dimension, letters))
    .replace(/^1$|\*/g, '')
    .replace(/(?<!\^)\d/g, subscripted)
    .replace('^2', '²');

/** A multiple of a letter has none: the letter carries it. */
export const unitFor = (dimension: Dimension, impact: Scaled): string =>
  lettersOf(dimension, impact) ? '' : (unitOf(dimension, impact.scene.units)?.symbol ?? '');

/** Half-way between two values that differ, which keeps them from being rounded to the same number. */
const between = (one?: Exact, other?: Exact): Bounds =>
  one && other && one.compare(other) !== 0 ? [one.plus(other).over(2)] : [];

export function boundsOf(measure: Dimension, { problem, readings }: RevealedImpact): Bounds {
  if (measure === 'number') return [1];
  if (measure === 'angle') return RIGHT_ANGLES;
  if (measure === 'energy') return between(readings['energy.before'], readings['energy.after']);
  return measure === 'speed' && !problem.isOblique ? between(readings['v1.x'], readings['v2.x']) : [];
}

/** The given that has this value, so that it can be written as it was typed. */
function typedAs(value: Exact, measure: Dimension, { setup }: PosedImpact): Given | undefined {
  const givens = Object.entries(setup.givens) as [GivenKey, Given][];
  return givens.find(
    ([key, given]) => givenDimension(key) === measure && given.value.compare(value) === 0,
  )?.[1];
}

const isTypedAsFraction = (value: Exact, measure: Dimension, impact: PosedImpact): boolean =>
  /^-?\d+\/\d+$/.test(typedAs(value, measure, impact)?.text ?? '');

/** A sphere keeps its colour along the chain, and the first two of one impact always differ. */
export const sphereInk = (number: number): Ink => SPHERE_INKS[(number - 1) % 3] ?? 'd';

export const ballInk = (number: number): Ink => BALL_INKS[(number - 1) % 3] ?? 'ball3';

export const inkAt = (impact: PosedImpact, place: number): Ink => sphereInk(numberAt(impact, place));

/** In the working, every third sphere is in plain ink. */
const colourInWorking = (number: number) => ([0, 1] as const)[(number - 1) % 3];

/** Its name, or "sphere 1". A message would take a dollar sign for the start of a formula. */
export const nameInSentence = (
  impact: PosedImpact,
  number: number,
  words: Record<'sphere' | 'piece', (number: number) => string>,
): string =>
  impact.names.get(number)?.replaceAll('$', '＄') ??
  words[isPiece(impact, number) ? 'piece' : 'sphere'](number);

/** It comes into the story by a burst. */
export const isPiece = ({ posed }: PosedImpact, number: number): boolean =>
  !!posed.scenarios.find((scenario) => placesOf(scenario).some((place) => scenario.numbers[place] === number))
    ?.bursts;

/** Short names serve as subscripts, as long as no two spheres would get the same. */
export function subscriptOf({ names }: PosedImpact, numbers: readonly number[]): string {
  const all = [...names.values()];
  const own = (number: number) => {
    const name = names.get(number) ?? '';
    return /^[A-Za-z][A-Za-z\d]{0,5}$/.test(name) && all.indexOf(name) === all.lastIndexOf(name)
      ? name
      : number;
  };
  return numbers.map(own).join('+');
}

/** A velocity after the second impact has one prime, after the third two, and so on. */
export function bodySymbol(
  { role, impact: index, bodies = [] }: NamedVelocity['name'],
  impact: PosedImpact,
  part = '',
): Name {
  const { scenario, posed, numbers } = impact;
  const isSame = (other: NamedVelocity['name']) =>
    other.role === role && other.impact === index && other.bodies?.join() === bodies.join();
  const place = ([0, 1, 2] as const).find((at) => bodies.includes(numbers[at] ?? 0));
  const isCarriedIn =
    role === 'u' && posed.scenarios[index]?.carried.some((body) => body?.numbers.join() === bodies.join());
  const velocity =
    isCarriedIn && index === impact.index
      ? VELOCITIES[place ?? 0]
      : VELOCITIES.find((name) => isSame(scenario.velocities[name].name));
  const isAlone =
    bodies.length > 1 &&
    (role === 'u' ? index === 0 : role === 'v' && posed.scenarios.length === 1) &&
    !posed.letters.has(role);
  // A piece that keeps the number of what burst has a mass of its own.
  const isLighter = role === 'm' && posed.scenarios[index]?.numbers[0] === bodies[0];
  const isWhole = bodies.length > 1 && role === 'u' && index === 0 && !posed.letters.has('u0');
  const owner = isAlone ? '' : isWhole ? '0' : subscriptOf(impact, bodies);
  return {
    kind: 'name',
    letter: role,
    sub: /[a-z]$/i.test(owner) && part ? `${owner},${part}` : owner + part,
    prime: role === 'v' || isCarriedIn || isLighter ? index : 0,
    highlight: role !== 'm' ? velocity : place === undefined ? undefined : MASSES[place],
    sphere: bodies.length > 1 ? undefined : colourInWorking(bodies[0] ?? numberAt(impact, place ?? 0)),
  };
}

/** A letter with its sphere's name and colour. For u and v, it is whatever the story calls that velocity. */
export function sphereSymbol(impact: PosedImpact, letter: string, place: number, part = ''): Name {
  const { velocities, carried, masses, bursts } = impact.scenario;
  const bodies = (bursts ? undefined : carried[place]?.numbers) ?? [impact.numbers[place] ?? 1];
  if (letter === 'u' || letter === 'v')
    return bodySymbol(
      velocities[VELOCITY_AT[letter === 'u' ? 'before' : 'after'][place] ?? 'u1'].name,
      impact,
      part,
    );
  const own = masses[place];
  const mass = bodySymbol(own?.op === 'leaf' ? own.leaf : { role: 'm', impact: 0, bodies }, impact, part);
  return letter === 'm' ? mass : { ...mass, letter, highlight: undefined };
}

export const numberAt = ({ numbers }: Pick<PosedImpact, 'numbers'>, place: number): number =>
  numbers[place] ?? place + 1;

export const placeOf = (id: QuantityId): Place => MEASURES[id].place ?? 0;

export const velocitySymbol = (impact: PosedImpact, name: VelocityName, part = ''): Name => ({
  ...bodySymbol(impact.scenario.velocities[name].name, impact, part),
  vector: impact.scenario.isOblique && part === '',
});

export function angleSymbol(impact: PosedImpact, name: VelocityName): Name {
  const symbol = velocitySymbol(impact, name);
  const letter = symbol.letter === 'u' ? 'θ' : 'φ';
  return {
    ...symbol,
    vector: false,
    letter,
    sub: symbol.sub || (impact.posed.letters.has(letter) ? 'v' : ''),
  };
}

export const sizeSymbol = (symbol: Name): Row => [{ kind: symbol.vector ? 'norm' : 'abs', body: [symbol] }];

const subscripted = (digit: string) => '₀₁₂₃₄₅₆₇₈₉'.charAt(Number(digit));

/** "v₁", for a label. Plain text has no small letters, so a name goes in brackets: v(P). */
export function symbolText(name: Name): string {
  const { letter, sub = '' } = name;
  const index = /^[\d+]*[xynt]?$/.test(sub)
    ? sub.replace(/\d/g, subscripted).replaceAll('+', '₊')
    : `(${sub})`;
  return letter + index + primeMarks(name);
}

/** A row on one line, without the brackets that only a fraction among other terms needs. */
export function plainRow(row: Row, locale: Locale): string {
  const inner = (part: Row) => plainRow(part, locale);
  const grouped = (part: Row, isNeeded: boolean) => (isNeeded ? `(${inner(part)})` : inner(part));
  const isEdge = (token?: Token) =>
    !token || ['relation', 'negative', 'operator', 'word', 'tag'].includes(token.kind);
  const texts = row.map((token, place) => {
    const before = row[place - 1];
    if (token.kind === 'name') return symbolText(token);
    if (token.kind === 'tuple') return `(${token.parts.map(inner).join(betweenParts(locale.language))})`;
    if (token.kind === 'word' && /^\p{L}+$/u.test(token.text))
      return `${isEdge(before) ? '' : ' '}${token.text}${row[place + 1]?.kind === 'brackets' || row.length === 1 ? '' : ' '}`;
    if (token.kind === 'fraction') {
      const hasBar = (part: Row) => part.some(({ kind }) => kind === 'fraction');
      const text = `${grouped(token.first, isSum(token.first) || hasBar(token.first))}/${grouped(token.second, token.second.length > 1 || hasBar(token.second))}`;
      const next = row[place + 1];
      return isEdge(before) && isEdge(next) && !(next?.kind === 'word' && /^\p{L}/u.test(next.text))
        ? text
        : `(${text})`;
    }
    if (token.kind === 'square' && token.body[0]?.kind === 'word')
      return `${isEdge(before) ? '' : ' '}${token.body[0].text}²`;
    if (!('body' in token)) return textOfRow([token], locale.language);
    const body = grouped(
      token.body,
      token.kind === 'root' && (token.body.length > 1 || token.body[0]?.kind === 'fraction'),
    );
    const text = textOfRow([{ ...token, body: [word(body)] }], locale.language);
    // √30u would be read as the root of 30u.
    return token.kind === 'root' && !text.endsWith(')') && row[place + 1]?.kind === 'name'
      ? `(${text})`
      : text;
  });
  return texts.join('');
}

/** A formula as short plain text, for a box or the diagram. */
export const formulaText = (
  formula: LetterFormula,
  { style }: PosedImpact,
  locale: Locale,
  isAngle = false,
): string => plainRow(withFewDigits(formulaRow(formula, style, isAngle)), locale);

/** "1.5", "1/3", "−2u/3" or, rounded, "47.06". */
export function valueText(
  value: Exact,
  letters: string,
  { numbers }: Locale,
  apartFrom: Bounds = [],
  prefersFraction = false,
): { text: string; isExact: boolean } {
  if (value.sign === 0) return { text: '0', isExact: true };
  const { exact } = show(value, { apartFrom });
  const fraction = value.toFraction();
  const top = (text: string) => (letters ? text.replace(/^(−?)1$/, '$1') : text) + letters;
  const isShort = fraction && `${fraction.numerator}${fraction.denominator}`.replace('-', '').length <= 4;
  if (fraction && fraction.denominator > 1n && (prefersFraction || (isShort && (letters || !exact))))
    return {
      text: `${top(numbers.input(Number(fraction.numerator)))}/${fraction.denominator}`,
      isExact: true,
    };
  return { text: top(numbers.value(value, { apartFrom }).replace(/^≈\s/, '')), isExact: exact };
}

/** "v₁ = 1.5 m/s", or with no name "≈ 47.06 m/s". */
export function statement(
  name: string,
  parts: readonly Exact[],
  measure: Dimension,
  impact: RevealedImpact,
  locale: Locale,
  apartFrom = boundsOf(measure, impact),
) {
  const letters = lettersOf(measure, impact);
  const texts = parts.map((part) => {
    const written = valueText(part, letters, locale, apartFrom, isTypedAsFraction(part, measure, impact));
    // A given is never rounded where it can be written in full, as 5√3 or 0.123456789.
    const full = !written.isExact && !letters && typedAs(part, measure, impact) && locale.numbers.input(part);
    return full && !full.startsWith('≈') ? { text: full, isExact: true } : written;
  });
  const joined = texts.map(({ text }) => text).join(betweenParts(locale.language));
  const value = withUnit(parts.length > 1 ? `(${joined})` : joined, unitFor(measure, impact));
  const isExact = texts.every((each) => each.isExact);
  return name ? `${name}\u00a0${isExact ? '=' : '≈'}\u00a0${value}` : isExact ? value : `≈\u00a0${value}`;
}
