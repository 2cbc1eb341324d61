export const abs = (n: bigint): bigint => (n < 0n ? -n : n);
export const signOf = (n: bigint): number => (n > 0n ? 1 : n < 0n ? -1 : 0);
export const digitCount = (n: bigint): number => abs(n).toString().length;

/** Enough for the product of two approximations, and for the smallest 64-bit number. */
const POWERS_OF_TEN = Array.from<bigint | undefined>({ length: 400 });

export function powerOfTen(exponent: number): bigint {
  if (exponent >= POWERS_OF_TEN.length) return 10n ** BigInt(exponent);
  return (POWERS_OF_TEN[exponent] ??= 10n ** BigInt(exponent));
}

/** log₂|n| in floating point, even when n itself is too large for that. */
export function log2(n: bigint): number {
  const size = Math.abs(Number(n));
  if (size < Infinity) return Math.log2(size);
  const shift = n.toString(16).length * 4 - 64;
  return Math.log2(Math.abs(Number(n >> BigInt(shift)))) + shift;
}

export const log10 = (n: bigint): number => log2(n) * Math.LOG10E * Math.LN2;

/** Rounds down, where BigInt's own division rounds towards zero. The divisor is positive. */
function floorDivide(n: bigint, divisor: bigint): bigint {
  return n < 0n ? (n - divisor + 1n) / divisor : n / divisor;
}

/** ⌊n × 10^places / divisor⌋ */
export function floorScaled(n: bigint, divisor: bigint, places: number): bigint {
  return places < 0
    ? floorDivide(n, divisor * powerOfTen(-places))
    : floorDivide(n * powerOfTen(places), divisor);
}

/** ⌊√n⌋ by Newton's method, which descends to it from any start above. */
export function floorRoot(n: bigint): bigint {
  if (n < 2n) return n;
  // The root of the leading half is right in half its digits, so that a step or two finish a long one.
  const bits = Math.ceil(log2(n));
  const shift = BigInt(bits >> 2);
  let root =
    bits < 100 ? BigInt(Math.ceil(Math.sqrt(Number(n))) + 1) : (floorRoot(n >> (2n * shift)) + 1n) << shift;
  do root = (root + n / root) >> 1n;
  while (root * root > n);
  return root;
}

/** √n when that is whole. */
export function wholeRoot(n: bigint): bigint | null {
  if (n < 0n) return null;
  const root = floorRoot(n);
  return root * root === n ? root : null;
}
