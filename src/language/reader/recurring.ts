// Recurring decimals, with their period in brackets, under a bar, or between dots.
import { gcd } from '../../math/gcd.ts';
import { refuse } from './refuse.ts';

const START = String.raw`(?<![\d.,])(\d*)[.,](\d*?)`;
const BRACKETED = new RegExp(String.raw`${START} ?\((\d+)\)`, 'g');
const MARKED = new RegExp(
  String.raw`${START}((?:\d[\u0304\u0305])+|\d\u0307(?:[\d\u0307]*\d\u0307)?)(?![\d.,])`,
  'g',
);

function fraction(whole: string, fixed: string, period: string): string {
  const top = BigInt(whole + fixed + period) - BigInt(whole + fixed);
  const bottom = BigInt('9'.repeat(period.length) + '0'.repeat(fixed.length));
  const divisor = gcd(top, bottom);
  return `(${top / divisor}/${bottom / divisor})`;
}

/** 2.5(3) is also how a product is written, so it is offered both ways. */
export const withRecurringAsFractions = (text: string): string =>
  text
    .replace(MARKED, (_, whole: string, fixed: string, period: string) =>
      fraction(whole, fixed, period.replace(/\D/g, '')),
    )
    .replace(BRACKETED, (found, whole: string, fixed: string, period: string, at: number, all: string) => {
      const value = fraction(whole, fixed, period);
      if (!fixed) return value;
      const inPlace = (reading: string) => all.slice(0, at) + reading + all.slice(at + found.length);
      return refuse({
        kind: 'twoReadings',
        readings: [inPlace(value), inPlace(`${whole}.${fixed}×${period}`)],
      });
    });

/** For a tidy text, in which 2.5(3) is always a product. */
export const withProductsSpelt = (text: string): string => text.replace(/(\.\d+)\((\d+)\)/g, '$1×$2');
