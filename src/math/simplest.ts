import { Exact } from './exact.ts';
import { bitsOf } from './surd.ts';
import { levelOf } from './tower.ts';

/** Forty agreeing digits are no accident for a fraction this short. */
const LARGEST_DENOMINATOR = 1e6;
const SHORT_DIGITS = 14;

/** An approximate value that agrees in every trusted digit with a short fraction or decimal is that number. */
export function simplestForm(value: Exact): Exact {
  if (!value.isApproximate) return value;
  const decimal = Exact.of(value.round(SHORT_DIGITS));
  if (decimal.compare(value) === 0) return decimal;
  const target = value.toNumber();
  let [rest, top, bottom, lastTop, lastBottom] = [target, 1, 0, 0, 1];
  while (bottom <= LARGEST_DENOMINATOR && Math.abs(rest) < 1e12) {
    const whole = Math.floor(rest);
    [top, bottom, lastTop, lastBottom] = [whole * top + lastTop, whole * bottom + lastBottom, top, bottom];
    if (Math.abs(top / bottom - target) <= 1e-15 * Math.abs(target)) {
      const fraction = Exact.ratio(top, bottom);
      return fraction.compare(value) === 0 ? fraction : value;
    }
    rest = 1 / (rest - whole);
  }
  return value;
}

const SMALL = 2n ** 32n;

/** Roughly what a sum or a product with this value costs, where one of small fractions costs 1. */
export function effortWith({ form }: Exact): number {
  if (!('top' in form)) return 14;
  if (typeof form.top === 'bigint' && form.divisor < SMALL && form.top < SMALL && form.top > -SMALL) return 1;
  return 4 ** levelOf(form.top) * (1 + (bitsOf(form) / 100) ** 1.5);
}
