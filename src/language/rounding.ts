import { Exact, type Decimal } from '../math/exact.ts';
import { digitCount } from '../math/integers.ts';

export const USUAL_DIGITS = 4;
/** A result with more digits than this is rounded even though it ends. */
const LONGEST_EXACT = 8;

/** Inputs of 17 digits give a discriminant of about 70. More than this comes only of mixing 10⁻³⁰⁰ with 1. */
const LONGEST_FULL = 80;
/** Beyond this, a number is told from its bound by their difference. */
const LONGEST_ROUNDED = 30;

/** A number as it appears on screen. */
export interface Shown extends Decimal {
  readonly exact: boolean;
  /** Written after it: 1 + 2.5 × 10⁻³⁰⁰. */
  readonly offset?: Shown;
  /** Written with three figures. */
  readonly isBearing?: boolean;
}

export interface Precision {
  /** Every digit, however many: for inputs and for what is made of them by +, − and ×. */
  readonly full?: boolean;
  readonly digits?: number;
  /** Values that the shown number must stay on the right side of: 1.00002 is not "1.000". */
  readonly apartFrom?: readonly (Exact | number)[];
}

/** A speed of 10 that has been through a sine and a cosine comes back approximate, and is still 10. */
function endingDecimal(value: Exact): Decimal | null {
  if (!value.isApproximate) return value.toDecimal();
  const number = value.toNumber();
  if (Number(number.toPrecision(LONGEST_EXACT)) !== number) return null;
  const short = Exact.of(value.round(LONGEST_EXACT));
  return value.compare(short) === 0 ? short.toDecimal() : null;
}

export function show(
  value: Exact,
  { full = false, digits = USUAL_DIGITS, apartFrom = [] }: Precision = {},
): Shown {
  const whole = endingDecimal(value);
  const sides = apartFrom.map((bound) => ({ bound: Exact.of(bound), side: value.compare(bound) }));
  const isOnBound = sides.some(({ side }) => side === 0);
  for (let count = digits; ; count++) {
    const longest = full || isOnBound ? LONGEST_FULL : Math.max(count, LONGEST_EXACT);
    if (whole && digitCount(whole.units) <= longest) return { ...whole, exact: true };
    const rounded = value.round(count);
    const crossed = sides.find(({ bound, side }) => side !== 0 && Exact.of(rounded).compare(bound) !== side);
    if (!crossed) return { ...rounded, exact: false };
    if (count >= LONGEST_ROUNDED) return besideBound(value, crossed.bound);
  }
}

function besideBound(value: Exact, bound: Exact): Shown {
  const base = show(bound);
  return base.exact ? { ...base, offset: show(value.minus(bound)) } : show(value);
}
