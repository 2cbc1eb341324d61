import { Exact } from '../math/exact.ts';
import { within, type Range } from '../math/range.ts';
import { CONVENTIONS, type Language } from './languages.ts';
import type { Reading } from '../scene/refusal.ts';

const LONGEST_TEXT = 400;
const LARGEST_EXPONENT = 400;
const NOT_A_NUMBER = { refusal: { kind: 'notANumber' } } as const;

export interface NumberContext {
  readonly language: Language;
  /** The spellings of the one unit that may follow the number. */
  readonly units?: readonly string[];
}

function tidy(text: string, units: readonly string[]): string {
  const clean = text
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
  const unit = units.find((spelling) => spelling && clean.endsWith(spelling.toLowerCase()));
  return (unit ? clean.slice(0, -unit.length).trim() : clean)
    .replace(
      / ?[×x*] ?10(?:\^|(?=[⁻⁰¹²³⁴-⁹]))(.+)$/,
      (_, exponent: string) => `e${exponent.normalize('NFKC')}`,
    )
    .replace('−', '-');
}

/** The last of "." and "," is the decimal mark, unless it is repeated: then it groups thousands. */
function splitAtDecimalMark(text: string): [whole: string, fraction: string] {
  const last = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
  const isDecimalMark = last >= 0 && text.indexOf(text.charAt(last)) === last;
  return isDecimalMark ? [text.slice(0, last), text.slice(last + 1)] : [text, ''];
}

function readDecimal(text: string, language: Language): Reading<Exact> {
  const [, sign, digits, exponent = '0'] = /^([+-]?) ?([\d.,][\d.,'’ ]*)(?:e([+-]?\d+))?$/.exec(text) ?? [];
  if (digits === undefined || !/\d/.test(digits)) return NOT_A_NUMBER;
  if (CONVENTIONS[language].decimalMark === '.' && /^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    return { refusal: { kind: 'ambiguous', text: digits } };
  }
  const [whole, fraction] = splitAtDecimalMark(digits.trim());
  if (!/^(\d*|[1-9]\d{0,2}([.,'’ ])\d{3}(\2\d{3})*)$/.test(whole)) return NOT_A_NUMBER;
  if (!/^(\d*|(\d{3} )+\d{1,3})$/.test(fraction)) return NOT_A_NUMBER;

  const units = BigInt(`${sign === '-' ? '-' : ''}${digits.replace(/\D/g, '')}`);
  if (units === 0n) return { value: Exact.of(0) };
  if (Math.abs(Number(exponent)) > LARGEST_EXPONENT) {
    return { refusal: { kind: Number(exponent) < 0 ? 'tooSmall' : 'tooLarge' } };
  }
  return { value: Exact.of({ units, power: Number(exponent) - fraction.replaceAll(' ', '').length }) };
}

/** A decimal or a fraction, as people write them, with nothing rounded. */
export function readExact(text: string, { language, units = [] }: NumberContext): Reading<Exact> {
  if (text.length > LONGEST_TEXT) return { refusal: { kind: 'numberTooLong' } };
  if (text.trim() === '') return { refusal: { kind: 'empty' } };
  const [top = '', bottom = '1', ...rest] = tidy(text, units).split(/ ?[/⁄] ?/);
  if (rest.length > 0) return NOT_A_NUMBER;
  const numerator = readDecimal(top, language);
  if (numerator.refusal) return numerator;
  const denominator = readDecimal(bottom, language);
  if (denominator.refusal) return denominator;
  if (denominator.value.sign === 0) return { refusal: { kind: 'zeroDivisor' } };
  return { value: numerator.value.over(denominator.value) };
}

export function readNumber(text: string, range: Range, context: NumberContext): Reading<number> {
  const reading = readExact(text, context);
  if (reading.refusal && reading.refusal.kind !== 'tooLarge') return reading;
  const value = reading.value?.toNumber();
  if (!within(value, range)) return { refusal: { kind: 'outOfRange', range } };
  if (value === 0 && reading.value?.sign !== 0) return { refusal: { kind: 'tooSmall' } };
  return { value };
}

export function readWholeNumber(text: string, range: Range, context: NumberContext): Reading<number> {
  const reading = readNumber(text, range, context);
  const refused = reading.refusal ? reading.refusal.kind === 'outOfRange' : !Number.isInteger(reading.value);
  return refused ? { refusal: { kind: 'notWhole', range } } : reading;
}
