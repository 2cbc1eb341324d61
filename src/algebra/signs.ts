// The sign that a polynomial has throughout its variables' domains, where its coefficients show it.

import { memoiseByIdentity } from '../math/memoise.ts';
import type { Polynomial } from './polynomial.ts';

export interface KnownSign {
  readonly sign: number;
  /** It is never 0. */
  readonly isStrict: boolean;
}

/** Rewrites in powers of x and 1 − x, which are never negative from 0 to 1 (Bernstein's basis). */
function overUnitInterval(coefficients: readonly Polynomial[]): Polynomial[] {
  return coefficients.reduce<Polynomial[]>(
    (sofar, next) => [...sofar, next].map((each, place) => sofar[place - 1]?.plus(each) ?? each),
    [],
  );
}

/** Null when it may take both signs, or that is not plain to see. */
export const evidentSign: (polynomial: Polynomial) => KnownSign | null = memoiseByIdentity((polynomial) => {
  const [variable] = polynomial.variables;
  if (!variable) return { sign: polynomial.leading.coefficient.sign, isStrict: !polynomial.isZero };
  const { domain } = variable;
  const plain = polynomial.coefficients(variable);
  if (domain === 'any' && plain.some(({ isZero }, power) => power % 2 === 1 && !isZero)) return null;
  const parts: KnownSign[] = [];
  let sign = 0;
  for (const coefficient of domain === 'unit' ? overUnitInterval(plain) : plain) {
    const part = evidentSign(coefficient);
    if (!part || part.sign * sign < 0) return null;
    sign ||= part.sign;
    parts.push(part);
  }
  const ends = domain === 'unit' ? [parts[0], parts.at(-1)] : [parts[0]];
  const isStrict =
    domain === 'positive' ? parts.some((part) => part.isStrict) : ends.every((end) => end?.isStrict);
  return { sign, isStrict };
});
