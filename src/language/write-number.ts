import { exactText } from '../math/exact-text.ts';
import type { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { abs } from '../math/integers.ts';
import { textOf, type FieldValue } from './given.ts';
import { CONVENTIONS, type Language } from './languages.ts';
import { show, type Precision, type Shown } from './rounding.ts';

export const THIN_SPACE = '\u202f';
const NO_BREAK = '\u00a0';

const grouped = (whole: string) => (whole.length < 5 ? whole : whole.replace(/\B(?=(\d{3})+$)/g, THIN_SPACE));

/** A bearing as books write it: 060, or 007.5. A formula is left as it is. */
export const threeFigures = (text: string): string =>
  text.replace(/^\d+(?=[.,]\d+$|$)/, (whole) => whole.padStart(3, '0'));

/** The digits of a number's size, and its power of ten where zeros would swamp or pad them. */
export function digitsOf(
  { units, power, exact, isBearing }: Shown,
  language: Language,
): { digits: string; exponent?: number } {
  const text = abs(units).toString();
  const point = text.length + power;
  const join = (whole: string, fraction: string) =>
    grouped(isBearing ? threeFigures(whole) : whole) +
    (fraction && CONVENTIONS[language].decimalMark + fraction);

  if (point < -5 || power > (exact ? 8 : 2))
    return { digits: join(text.charAt(0), text.slice(1)), exponent: point - 1 };
  if (point <= 0) return { digits: join('0', '0'.repeat(-point) + text) };
  return { digits: join(text.slice(0, point).padEnd(point, '0'), text.slice(point)) };
}

export const superscript = (exponent: number): string =>
  String(exponent).replace(/./g, (character) => '⁻⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt('-0123456789'.indexOf(character)));

export function writeShown({ offset, ...shown }: Shown, language: Language): string {
  if (offset) {
    const size = writeShown({ ...offset, units: abs(offset.units) }, language);
    return [writeShown(shown, language), offset.units < 0n ? '−' : '+', size].join(NO_BREAK);
  }
  const { digits, exponent } = digitsOf(shown, language);
  const sign = shown.units < 0n ? '−' : '';
  if (exponent === undefined) return sign + digits;
  return `${sign}${digits === '1' ? '' : `${digits}${THIN_SPACE}×${THIN_SPACE}`}10${superscript(exponent)}`;
}

export function numberWriter(language: Language) {
  const { decimalMark, separator } = CONVENTIONS[language];
  const between = separator === ';' ? `${NO_BREAK}; ` : ', ';

  function written(value: Exact | ExactVec, precision?: Precision) {
    const parts = (value instanceof Exact ? [value] : value.parts).map((part) => {
      const shown = show(part, precision);
      // A given that is 1/3 or 5√3 is written so.
      const closed = precision?.full && !shown.exact && !part.isMeasured ? exactText(part) : null;
      return {
        text: closed?.replace(/-/g, '−') ?? writeShown(shown, language),
        exact: closed !== null || (shown.offset ?? shown).exact,
      };
    });
    const text = parts.map((part) => part.text).join(between);
    return {
      text: parts.length > 1 ? `(${text})` : text,
      exact: parts.every((part) => part.exact),
    };
  }

  return {
    /** For a text box. */
    field: (given: FieldValue): string => textOf(given).replaceAll('.', decimalMark),
    /** An input, in full. */
    input: (value: number | Exact | ExactVec): string => {
      const { text, exact } = written(typeof value === 'number' ? Exact.of(value) : value, { full: true });
      return exact ? text : `≈${NO_BREAK}${text}`;
    },
    /** "0.4" or "≈ 0.4618". */
    value: (value: Exact | ExactVec, precision?: Precision): string => {
      const { text, exact } = written(value, precision);
      return exact ? text : `≈${NO_BREAK}${text}`;
    },
    /** "t₀ = 0.4" or "t₀ ≈ 0.4618". */
    named: (name: string, value: Exact | ExactVec, precision?: Precision): string => {
      const { text, exact } = written(value, precision);
      return [name, exact ? '=' : '≈', text].join(NO_BREAK);
    },
  };
}

export const withUnit = (text: string, unit: string): string =>
  unit && unit !== '°' ? text + NO_BREAK + unit : text + unit;

export const betweenParts = (language: Language): string =>
  CONVENTIONS[language].separator === ';' ? '\u00a0; ' : ', ';
