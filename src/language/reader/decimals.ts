// Numbers written in digits, with the marks and groupings of either language.
import { Exact, type Decimal } from '../../math/exact.ts';
import { abs } from '../../math/integers.ts';
import { MOST_POWER_DIGITS } from '../../math/power.ts';
import { CONVENTIONS, type Language } from '../languages.ts';
import { refuse } from './refuse.ts';

export interface Written {
  readonly value: Exact;
  readonly text: string;
}

/** In the layout of `String(number)`, which turns to an exponent below 10⁻⁶ and from 10²¹. */
export function writeDecimal({ units, power }: Decimal): string {
  if (units === 0n) return '0';
  if (units < 0n) return `-${writeDecimal({ units: -units, power })}`;
  const point = units.toString().length + power;
  const digits = units.toString().replace(/0+$/, '');
  if (point > 21 || point < -5) return `${digits.replace(/^(.)(?=.)/, '$1.')}e${point - 1}`;
  if (point <= 0) return `0.${'0'.repeat(-point)}${digits}`;
  return point < digits.length
    ? `${digits.slice(0, point)}.${digits.slice(point)}`
    : digits.padEnd(point, '0');
}

/** As many digits as a 64-bit number prints. */
const SHORT = 10n ** 17n;

/** The value as a decimal, if that is exact and short. */
export function shortDecimal(value: Exact): string | null {
  const decimal = value.toDecimal();
  const isShort = decimal && abs(decimal.units) < SHORT && Math.abs(decimal.power) < MOST_POWER_DIGITS / 2;
  return isShort ? writeDecimal(decimal) : null;
}

/** A short decimal, or else a fraction; null when the value is not rational. */
export function writeRational(value: Exact): string | null {
  const fraction = value.toFraction();
  if (!fraction) return null;
  const [top, bottom] = [fraction.numerator, fraction.denominator].map((units) =>
    writeDecimal({ units, power: 0 }),
  );
  return shortDecimal(value) ?? (bottom === '1' ? `${top}` : `${top}/${bottom}`);
}

/** The last of "." and "," is the decimal mark, unless it is repeated: then it groups thousands. */
function splitAtDecimalMark(text: string): [whole: string, fraction: string] {
  const last = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
  const isDecimalMark = last >= 0 && text.indexOf(text.charAt(last)) === last;
  return isDecimalMark ? [text.slice(0, last), text.slice(last + 1)] : [text, ''];
}

/** Null when the text is not one decimal. */
export function readDecimal(text: string, language: Language): Written | null {
  const [, sign, digits, exponent = '0'] = /^([+-]?) ?([\d.,][\d.,'’ ]*)(?:e([+-]?\d+))?$/.exec(text) ?? [];
  if (digits === undefined || !/\d/.test(digits)) return null;
  if (CONVENTIONS[language].decimalMark === '.' && /^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    refuse({ kind: 'ambiguous', text: digits });
  }
  const [whole, fraction] = splitAtDecimalMark(digits.trim());
  if (!/^(\d*|[1-9]\d{0,2}([.,'’ ])\d{3}(\2\d{3})*)$/.test(whole)) return null;
  if (!/^(\d*|(\d{3} )+\d{1,3})$/.test(fraction)) return null;

  const units = BigInt(`${sign === '-' ? '-' : ''}${digits.replace(/\D/g, '')}`);
  if (units === 0n) return { value: Exact.of(0), text: '0' };
  const power = Number(exponent) - fraction.replaceAll(' ', '').length;
  const magnitude = abs(units).toString().length + power - 1;
  if (Math.abs(magnitude) >= MOST_POWER_DIGITS) refuse({ kind: magnitude < 0 ? 'tooSmall' : 'tooLarge' });
  return { value: Exact.of({ units, power }), text: writeDecimal({ units, power }) };
}

/**
 * A decimal, or one over another: all that format 1 could spell, so these rules must not change. In it a
 * closing "× 10³" belongs to the decimal before it, even under a fraction's bar.
 */
export function readPlain(text: string, language: Language): Written | null {
  const parts = text
    .replace(/ ?[×x*] ?10(?:\^|(?=[⁻⁰¹²³⁴-⁹]))(.+)$/, (_, power: string) => `e${power.normalize('NFKC')}`)
    .replace('−', '-')
    .split(/ ?\/ ?/);
  if (parts.length > 2) return null;
  const [top, bottom] = parts.map((part) => readDecimal(part, language));
  if (!top || bottom === null) return null;
  if (!bottom) return top;
  if (bottom.value.sign === 0) refuse({ kind: 'zeroDivisor' });
  return { value: top.value.over(bottom.value), text: `${top.text}/${bottom.text}` };
}
