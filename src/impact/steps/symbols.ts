// How one impact writes its quantities: their symbols, letters and units, and their values as plain text.
import type { Given } from '../../language/given.ts';
import type { Locale } from '../../language/locale.ts';
import { show } from '../../language/rounding.ts';
import { betweenParts, withUnit } from '../../language/write-number.ts';
import type { Exact } from '../../math/exact.ts';
import { unitOf } from '../../math/units.ts';
import type { ImpactAxes, Variable, VelocityName } from '../../physics/impact/types.ts';
import type { SphereIndex } from '../../physics/types.ts';
import type { ImpactHighlight } from '../../working/highlights.ts';
import { textOfRow } from '../../working/plain-text.ts';
import type { Name, Row } from '../../working/tokens.ts';
import type { PosedImpact } from '../chain.ts';
import type { KnownValues, ValueName } from '../readings.ts';
import { givenDimension, type GivenKey } from '../scene.ts';
import { isSum, RIGHT_ANGLES, type Bounds } from './rows.ts';

type Measure = 'mass' | 'speed' | 'momentum' | 'force' | 'energy' | 'angle' | 'number';

export function measureOf(name: ValueName | Variable): Measure {
  if (/angle|deflection/.test(name)) return 'angle';
  if (/^[uv][12]|approach|separation/.test(name)) return 'speed';
  if (name === 'e') return 'number';
  if (name === 'force') return 'force';
  return name.startsWith('energy') ? 'energy' : name.startsWith('m') ? 'mass' : 'momentum';
}

const SPEED_LETTERS: Partial<Record<Measure, string>> = {
  speed: 'u',
  momentum: 'u',
  force: 'u',
  energy: 'u²',
};

export function lettersOf(measure: Measure, { letters }: Pick<PosedImpact, 'letters'>): string {
  const hasMass = ['mass', 'momentum', 'force', 'energy'].includes(measure);
  return (letters.m && hasMass ? 'm' : '') + (letters.u ? (SPEED_LETTERS[measure] ?? '') : '');
}

/** A multiple of a letter has none: the letter carries it. */
export const unitFor = (measure: Measure, impact: Pick<PosedImpact, 'letters' | 'scene'>): string =>
  lettersOf(measure, impact) ? '' : (unitOf(measure, impact.scene.units)?.symbol ?? '');

/** Half-way between two values that differ, which keeps them from being rounded to the same number. */
export const between = (one?: Exact, other?: Exact): Bounds =>
  one && other && one.compare(other) !== 0 ? [one.plus(other).over(2)] : [];

type Impact = PosedImpact & { readonly readings?: KnownValues };

export function boundsOf(measure: Measure, { problem, readings = {} }: Impact): Bounds {
  if (measure === 'number') return [1];
  if (measure === 'angle') return RIGHT_ANGLES;
  if (measure === 'energy') return between(readings['energy.before'], readings['energy.after']);
  return measure === 'speed' && !problem.isOblique ? between(readings['v1.x'], readings['v2.x']) : [];
}

/** The given that has this value, so that it can be written as it was typed. */
function typedAs(value: Exact, measure: Measure, { setup }: PosedImpact): Given | undefined {
  const givens = Object.entries(setup.givens) as [GivenKey, Given][];
  return givens.find(
    ([key, given]) => givenDimension(key) === measure && given.value.compare(value) === 0,
  )?.[1];
}

export const isTypedAsFraction = (value: Exact, measure: Measure, impact: PosedImpact): boolean =>
  /^-?\d+\/\d+$/.test(typedAs(value, measure, impact)?.text ?? '');

/** A sphere keeps its colour along the chain, and the two of one impact always differ. */
export const colourOf = ({ numbers }: PosedImpact, place: number) =>
  ((numbers[0] + 1 + place) % 2) as SphereIndex;

/** A letter with its sphere's number and colour. Spheres that stick share a v, which has no number. */
export function sphereSymbol(impact: PosedImpact, letter: string, place: number, part = ''): Name {
  const { sticks, isWall } = impact.problem;
  const isOne = sticks && !isWall && letter === 'v';
  const highlight = 'uvm'.includes(letter)
    ? (`${letter}${isOne ? 1 : place + 1}` as ImpactHighlight)
    : undefined;
  return isOne
    ? { kind: 'name', letter, highlight, sub: part }
    : {
        kind: 'name',
        letter,
        highlight,
        sub: `${impact.numbers[place]}${part}`,
        sphere: colourOf(impact, place),
      };
}

export const placeOf = (name: string): number => Number(/[12]/.exec(name)?.[0] ?? 1) - 1;

export const velocitySymbol = (impact: PosedImpact, name: VelocityName, part = ''): Name => ({
  ...sphereSymbol(impact, name.charAt(0), placeOf(name), part),
  vector: impact.problem.isOblique && part === '',
});

export const angleSymbol = (impact: PosedImpact, name: VelocityName): Name => ({
  ...sphereSymbol(impact, name.charAt(0), placeOf(name)),
  letter: name.startsWith('u') ? 'θ' : 'φ',
});

export const isAlongX = ({ axis }: ImpactAxes): boolean => axis.y.sign === 0;

export function variableRow(impact: PosedImpact, frame: ImpactAxes, name: Variable): Row {
  const { isOblique, sticks } = impact.problem;
  if (name === 'e') return [{ kind: 'name', letter: 'e', highlight: 'e' }];
  if (name === 'I' || name === 'K')
    return [
      {
        kind: 'name',
        letter: 'I',
        highlight: 'I',
        sub: sticks && isOblique ? (name === 'I' ? 'x' : 'y') : undefined,
      },
    ];
  if (name === 'm1' || name === 'm2') return [sphereSymbol(impact, 'm', placeOf(name))];
  const part = !isOblique ? '' : !isAlongX(frame) ? name.charAt(2) : name.endsWith('n') ? 'x' : 'y';
  return [sphereSymbol(impact, name.charAt(0), placeOf(name), part)];
}

/** "v₁", for a label. */
export const symbolText = ({ letter, sub = '' }: Name): string =>
  letter + sub.replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'.charAt(Number(digit)));

/** A row on one line, without the brackets that only a fraction among other terms needs. */
export function plainRow(row: Row, locale: Locale): string {
  const { language } = locale;
  const last = row.at(-1);
  if (last?.kind === 'tuple' && row.length === 1)
    return `(${last.parts.map((part) => plainRow(part, locale)).join(betweenParts(language))})`;
  if (last?.kind !== 'fraction' || row.length > 1) return textOfRow(row, language);
  const [top, bottom] = [textOfRow(last.first, language), textOfRow(last.second, language)];
  return `${isSum(last.first) ? `(${top})` : top}/${last.second.length > 1 ? `(${bottom})` : bottom}`;
}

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
  measure: Measure,
  impact: Impact,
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
