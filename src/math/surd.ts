// Fractions whose numerator may hold square roots. The operands of every function here lie in one tower.
import { gcd } from './gcd.ts';
import * as tower from './tower.ts';
import type { Whole } from './tower.ts';

/** In lowest terms, with a positive divisor. */
export interface Surd {
  readonly top: Whole;
  readonly divisor: bigint;
}

export const whole = (top: Whole): Surd => ({ top, divisor: 1n });

/** Cancels what the top has in common with `factor`, which divides the divisor. */
function cancelled(top: Whole, divisor: bigint, factor: bigint): Surd {
  const common = tower.commonFactor(top, factor);
  return common === 1n ? { top, divisor } : { top: tower.divide(top, common), divisor: divisor / common };
}

export function fraction(top: Whole, divisor: bigint): Surd {
  if (divisor === 0n) throw new RangeError('Division by zero.');
  return divisor < 0n ? fraction(tower.scale(top, -1n), -divisor) : cancelled(top, divisor, divisor);
}

export const negate = ({ top, divisor }: Surd): Surd => ({ top: tower.scale(top, -1n), divisor });

/** Only a factor of both divisors can cancel (Knuth, The Art of Computer Programming, 4.5.1). */
export function add(x: Surd, y: Surd): Surd {
  if (x.divisor === y.divisor) return cancelled(tower.add(x.top, y.top), x.divisor, x.divisor);
  const shared = gcd(x.divisor, y.divisor);
  const [forX, forY] = [y.divisor / shared, x.divisor / shared];
  return cancelled(tower.add(tower.scale(x.top, forX), tower.scale(y.top, forY)), x.divisor * forX, shared);
}

export function multiply(x: Surd, y: Surd): Surd {
  if (typeof x.top !== 'bigint' && typeof y.top !== 'bigint') {
    return fraction(tower.multiply(x.top, y.top), x.divisor * y.divisor);
  }
  if (x === y) return { top: tower.multiply(x.top, x.top), divisor: x.divisor * x.divisor };
  // With a plain fraction, cancelling crosswise leaves lowest terms, and works on shorter numbers.
  const first = cancelled(x.top, y.divisor, y.divisor);
  const second = cancelled(y.top, x.divisor, x.divisor);
  return { top: tower.multiply(first.top, second.top), divisor: first.divisor * second.divisor };
}

/** Rationalises the denominator, one root at a time. */
export function divide(x: Surd, y: Surd): Surd {
  if (y.top === 0n) throw new RangeError('Division by zero.');
  if (typeof y.top === 'bigint') {
    return multiply(
      x,
      y.top < 0n ? { top: -y.divisor, divisor: -y.top } : { top: y.divisor, divisor: y.top },
    );
  }
  const shared = gcd(x.divisor, y.divisor);
  let top = tower.scale(x.top, y.divisor / shared);
  let bottom: Whole = y.top;
  while (typeof bottom !== 'bigint') {
    top = tower.multiply(top, tower.conjugate(bottom));
    bottom = tower.fieldNorm(bottom);
  }
  return fraction(top, bottom * (x.divisor / shared));
}

/** A number with the sign of x − y, found without cancelling anything. */
export const scaledDifference = (x: Surd, y: Surd): Whole =>
  tower.add(tower.scale(x.top, y.divisor), tower.scale(y.top, -x.divisor));

export const bitsOf = ({ top, divisor }: Surd): number => Math.max(tower.bitsOf(top), tower.bitsOf(divisor));
