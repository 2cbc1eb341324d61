// A value as books write it: whole multiples of simplified roots, over one divisor.
import type { Exact } from './exact.ts';
import { gcd } from './gcd.ts';
import { digitCount, wholeRoot } from './integers.ts';
import type { Whole } from './tower.ts';

/** coefficient × √radicand. The radicand is square-free, and 1 for the whole-number term. */
export interface Term {
  readonly coefficient: bigint;
  readonly radicand: bigint;
}

export interface Terms {
  /** The whole number first, then the roots, those added before those subtracted. None for 0. */
  readonly terms: readonly Term[];
  readonly divisor: bigint;
}

const LARGEST_TRIAL = 300n;
const LONGEST_RADICAND = 30;

/** √n simplified; null when what stays under the root would be too long to print. */
function simplified(n: bigint): Term | null {
  if (digitCount(n) > LONGEST_RADICAND) return null;
  let [outside, inside, rest] = [1n, 1n, n];
  for (
    let factor = 2n;
    factor <= LARGEST_TRIAL && factor * factor <= rest;
    factor += factor === 2n ? 1n : 2n
  ) {
    for (; rest % (factor * factor) === 0n; rest /= factor * factor) outside *= factor;
    if (rest % factor === 0n) [inside, rest] = [inside * factor, rest / factor];
  }
  const root = wholeRoot(rest);
  if (root) return { coefficient: outside * root, radicand: inside };
  return rest < LARGEST_TRIAL ** 2n ? { coefficient: outside, radicand: inside * rest } : null;
}

/** The terms of x √under. A tower's roots are independent, so no two terms are alike. */
function expand(x: Whole, under: bigint): Term[] | null {
  if (x === 0n) return [];
  if (typeof x === 'bigint') {
    const root = simplified(under);
    return root && [{ coefficient: x * root.coefficient, radicand: root.radicand }];
  }
  const { radicand } = x.root;
  const rooted = typeof radicand === 'bigint' ? expand(x.q, under * radicand) : null;
  const plain = rooted && expand(x.p, under);
  return plain && rooted && [...plain, ...rooted];
}

const rank = ({ coefficient, radicand }: Term) => (radicand === 1n ? 0 : coefficient > 0n ? 1 : 2);

/** Null for an approximate value, a root within a root, or a radicand too long to simplify. */
export function termsOf({ form }: Exact): Terms | null {
  if (!('top' in form)) return null;
  const terms = expand(form.top, 1n);
  if (!terms) return null;
  const common = terms.reduce((factor, { coefficient }) => gcd(factor, coefficient), form.divisor);
  return {
    terms: terms
      .map(({ coefficient, radicand }) => ({ coefficient: coefficient / common, radicand }))
      .toSorted((one, other) => rank(one) - rank(other) || Number(one.radicand - other.radicand)),
    divisor: form.divisor / common,
  };
}
