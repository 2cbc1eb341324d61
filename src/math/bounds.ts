// The sign and the digits of a number with roots in it, from bounds that are tightened until they agree.
// They always come to agree, because such a number is irrational: it is never on the line between two answers.
import type { Decimal } from './decimal.ts';
import { abs, floorRoot, floorScaled, log10, signOf } from './integers.ts';
import type { Root, Whole } from './tower.ts';

/** Enough for a 64-bit number's digits at the first try, unless terms cancel. */
const FIRST_BITS = 128;

interface Bounds {
  readonly low: bigint;
  readonly high: bigint;
}

function boundsOfRoot(root: Root, bits: number): Bounds {
  if (!root.bounds || root.bounds.bits < bits) {
    const { low, high } = boundsOf(root.radicand, bits);
    const least = low > 0n ? floorRoot(low << BigInt(bits)) : 0n;
    root.bounds = { bits, low: least, high: (high === low ? least : floorRoot(high << BigInt(bits))) + 1n };
  }
  if (root.bounds.bits === bits) return root.bounds;
  const spare = BigInt(root.bounds.bits - bits);
  return { low: root.bounds.low >> spare, high: (root.bounds.high >> spare) + 1n };
}

/** low ≤ x × 2^bits ≤ high */
function boundsOf(x: Whole, bits: number): Bounds {
  const shift = BigInt(bits);
  if (typeof x === 'bigint') return { low: x << shift, high: x << shift };
  const [p, q, root] = [boundsOf(x.p, bits), boundsOf(x.q, bits), boundsOfRoot(x.root, bits)];
  return {
    low: p.low + ((q.low * (q.low < 0n ? root.high : root.low)) >> shift),
    high: p.high + ((q.high * (q.high < 0n ? root.low : root.high)) >> shift) + 1n,
  };
}

export function signOfWhole(x: Whole): number {
  if (typeof x === 'bigint') return signOf(x);
  for (let bits = FIRST_BITS; ; bits *= 2) {
    const { low, high } = boundsOf(x, bits);
    if (low > 0n) return 1;
    if (high < 0n) return -1;
  }
}

/** ⌊x / divisor × 10^places⌋ */
export function floorOf(x: Whole, divisor: bigint, places: number): bigint {
  if (typeof x === 'bigint') return floorScaled(x, divisor, places);
  for (let bits = FIRST_BITS; ; bits *= 2) {
    const { low, high } = boundsOf(x, bits);
    const bottom = divisor << BigInt(bits);
    const floor = floorScaled(low, bottom, places);
    if (floor === floorScaled(high, bottom, places)) return floor;
  }
}

/** At least `count` leading digits of x / divisor, cut off and not rounded. */
export function leadingDigits(x: Whole, divisor: bigint, count: number): Decimal {
  if (x === 0n) return { units: 0n, power: 0 };
  for (let bits = FIRST_BITS; ; bits *= 2) {
    const { low, high } = typeof x === 'bigint' ? { low: x, high: x } : boundsOf(x, bits);
    if (low <= 0n && high >= 0n) continue;
    const bottom = typeof x === 'bigint' ? divisor : divisor << BigInt(bits);
    const places = count - Math.floor(log10(low) - log10(bottom));
    const size = floorScaled(abs(low), bottom, places);
    if (low === high || size === floorScaled(abs(high), bottom, places)) {
      return { units: low < 0n ? -size : size, power: 0 - places };
    }
  }
}
