// One typed value: a formula, then perhaps a unit.
import {
  conversion,
  findUnit,
  plainSpellings,
  unitOf,
  type Dimension,
  type Unit,
  type UnitSystem,
} from '../../math/units.ts';
import type { Given } from '../given.ts';
import type { Language } from '../languages.ts';
import { inDegrees, type Amount } from './amount.ts';
import { localiseText } from './characters.ts';
import { readPlain, shortDecimal, writeRational, type Written } from './decimals.ts';
import { inOneTimeUnit, readCompass, readDegreesAndMinutes } from './navigation.ts';
import { Parser } from './parser.ts';
import { withProductsSpelt, withRecurringAsFractions } from './recurring.ts';
import { attempt, refuse } from './refuse.ts';
import { tokenise } from './tokens.ts';
import { refuseTwoReadings } from './two-readings.ts';
import { writeTokens } from './write-tokens.ts';

export interface ValueContext {
  readonly language: Language;
  /** A plain number when missing. */
  readonly dimension?: Dimension;
  /** Metres and seconds when missing. */
  readonly system?: UnitSystem;
  /** How a direction is measured. With bearings it may be given by the compass, as NE or N40°E. */
  readonly angles?: 'axis' | 'bearing';
  /** A letter that the value may be a multiple of, as in 2m or −3u. */
  readonly letter?: 'm' | 'u';
}

/** "kilomètres par milliseconde" and a mass before it would fit. */
const LONGEST_UNIT = 48;

/** The formula, and the longest ending that is a unit. ° and rad stay in the formula: cos 30° is no angle. */
export function splitUnit(
  text: string,
  { letter, dimension, system = 'm' }: ValueContext,
): { formula: string; ending: string; unit?: Unit } {
  for (const { index } of text.matchAll(/(?<![a-zà-œ])[a-z]/gi)) {
    const [formula, written] = [text.slice(0, index).trim(), text.slice(index)];
    if (index === 0 || written.length > LONGEST_UNIT || written.toLowerCase() === letter) continue;
    const [ending = written, other] = plainSpellings(written, system);
    const unit = findUnit(ending, dimension);
    if (!unit || unit.dimension === 'angle') continue;
    if (other && unit.dimension === dimension)
      refuse({ kind: 'twoReadings', readings: [`${formula} ${ending}`, `${formula} ${other}`] });
    return { formula, ending: ` ${ending}`, unit };
  }
  return text.endsWith('%')
    ? { formula: text.slice(0, -1).trim(), ending: '%' }
    : { formula: text, ending: '' };
}

function readFormula(written: string, { language, letter }: ValueContext): Amount & Written {
  const formula = withRecurringAsFractions(written);
  refuseTwoReadings(formula);
  const plain = readPlain(formula, language);
  if (plain) return plain;
  const tokens = tokenise(formula, language);
  const amount = new Parser(tokens, letter).read();
  const text = withProductsSpelt(writeTokens(tokens));
  // Tidying may leave a plain number, as it does of (5×10³), and that has a tidy text of its own.
  return { ...amount, text: readPlain(text, 'en')?.text ?? text };
}

/** The ending goes back on a pair of readings, so that either can be typed as it is offered. */
export function readBeforeEnding(formula: string, ending: string, context: ValueContext): Amount & Written {
  const { value, refusal } = attempt(() => readFormula(formula.toLowerCase(), context));
  if (refusal?.kind !== 'twoReadings') return value ?? refuse(refusal);
  const [first, second] = refusal.readings;
  const offered = (reading: string) => localiseText(reading, context.language) + ending;
  return refuse({ ...refusal, readings: [offered(first), offered(second)] });
}

function percentage({ value, text }: Written): Written {
  const share = value.over(100);
  return { value: share, text: writeRational(share) ?? `(${text})/100` };
}

function converted({ value, text }: Written, unit: Unit, context: ValueContext): Written | null {
  const { dimension = 'number', system = 'm' } = context;
  // A velocity in pixels is commonly given as just "px".
  if (system === 'px' && dimension === 'speed' && unit.symbol === 'px') return { value, text };
  if (unit.dimension !== dimension) return null;
  const wanted = unitOf(dimension, system);
  const factor =
    (wanted && conversion(unit, wanted)) ?? refuse({ kind: 'foreignUnit', unit: unit.symbol, value });
  if (factor.compare(1) === 0) return { value, text };
  const result = value.times(factor);
  return { value: result, text: shortDecimal(result) ?? `${text} ${unit.symbol}` };
}

function navigatorsAngle(text: string, { language, angles }: ValueContext): Written | null {
  const bearing = angles && readCompass(text, language);
  if (bearing && angles === 'axis') refuse({ kind: 'bearingForAngle' });
  return bearing ?? readDegreesAndMinutes(text, language);
}

/** The text has been through `cleaned`. */
export function parseValue(typed: string, context: ValueContext): Given {
  if (typed === '') refuse({ kind: 'empty' });
  const { dimension = 'number', letter } = context;
  const angle = dimension === 'angle' && navigatorsAngle(typed, context);
  if (angle) return angle;
  const { formula, ending, unit } = splitUnit(
    dimension === 'time' ? inOneTimeUnit(typed, context.language) : typed,
    context,
  );
  const amount = readBeforeEnding(formula, ending, context);
  const { value, text, letters, hasAngleUnit } = amount;
  if (letters && letter) return letters > 1 || ending || hasAngleUnit ? refuse() : { value, text, letter };

  const wrongUnit = (found: Dimension) =>
    refuse({ kind: 'wrongUnit', text: typed, value, found, wanted: dimension });
  if (hasAngleUnit && ending) refuse();
  if (hasAngleUnit && dimension !== 'angle') wrongUnit('angle');
  if (unit) return converted({ value, text }, unit, context) ?? wrongUnit(unit.dimension);
  if (dimension !== 'angle') return ending ? percentage(amount) : { value, text };
  return ending
    ? wrongUnit('number')
    : { value: inDegrees(amount), text: text.replace(/^(-?[\d.]+)°$/, '$1') };
}
