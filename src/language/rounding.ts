import { Exact, type Decimal } from '../math/exact.ts';
import { digitCount } from '../math/integers.ts';

export const USUAL_DIGITS = 4;
/** A result with more digits than this is rounded even though it ends. */
const LONGEST_EXACT = 8;

/** A number as it appears on screen. */
export interface Shown extends Decimal {
  readonly exact: boolean;
}

export interface Precision {
  /** Every digit, however many: for inputs and for what is made of them by +, − and ×. */
  readonly full?: boolean;
  readonly digits?: number;
  /** Values that the shown number must stay on the right side of: 1.00002 is not "1.000". */
  readonly apartFrom?: readonly (Exact | number)[];
}

export function show(
  value: Exact,
  { full = false, digits = USUAL_DIGITS, apartFrom = [] }: Precision = {},
): Shown {
  const whole = value.toDecimal();
  const sides = apartFrom.map((bound) => ({ bound, side: value.compare(bound) }));
  const isOnBound = sides.some(({ side }) => side === 0);
  for (let count = digits; ; count += count < 20 ? 1 : count >> 1) {
    if (whole && (full || isOnBound || digitCount(whole.units) <= Math.max(count, LONGEST_EXACT))) {
      return { ...whole, exact: true };
    }
    const rounded = value.round(count);
    const keepsItsSide = sides.every(
      ({ bound, side }) => side === 0 || Exact.of(rounded).compare(bound) === side,
    );
    if (keepsItsSide) return { ...rounded, exact: false };
  }
}
