import type { Exact } from './exact.ts';
import { abs } from './integers.ts';
import { termsOf } from './terms.ts';

/** Beyond this, a rounded decimal says more at a glance. */
const LONGEST = 18;

/** A fraction or a surd as it is typed, such as "1/3", "-5√3" or "(3+2√2)/5"; null when that would not be short. */
export function exactText(value: Exact, longest = LONGEST): string | null {
  const sum = termsOf(value);
  if (!sum) return null;
  const top = sum.terms
    .map(({ coefficient, radicand }, index) => {
      const sign = coefficient < 0n ? '-' : index > 0 ? '+' : '';
      return radicand === 1n
        ? `${sign}${abs(coefficient)}`
        : `${sign}${abs(coefficient) === 1n ? '' : abs(coefficient)}√${radicand}`;
    })
    .join('');
  const text = sum.divisor === 1n ? top || '0' : `${sum.terms.length > 1 ? `(${top})` : top}/${sum.divisor}`;
  return text.length <= longest ? text : null;
}
