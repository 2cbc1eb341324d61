export const abs = (n: bigint): bigint => (n < 0n ? -n : n);
export const signOf = (n: bigint): number => (n > 0n ? 1 : n < 0n ? -1 : 0);
export const digitCount = (n: bigint): number => abs(n).toString().length;
export const powerOfTen = (exponent: number): bigint => 10n ** BigInt(exponent);

export function gcd(m: bigint, n: bigint): bigint {
  while (n !== 0n) {
    const rest = m % n;
    m = n;
    n = rest;
  }
  return abs(m);
}

/** Rounds down, where BigInt's own division rounds towards zero. The divisor is positive. */
export function floorDivide(n: bigint, divisor: bigint): bigint {
  return n < 0n ? (n - divisor + 1n) / divisor : n / divisor;
}

/** ⌊√n⌋ by Newton's method, which descends to it from any start above. */
export function floorRoot(n: bigint): bigint {
  if (n < 2n) return n;
  const shift = BigInt(Math.max(0, n.toString(16).length * 2 - 48));
  let root = BigInt(Math.ceil(Math.sqrt(Number(n >> (2n * shift)))) + 1) << shift;
  for (;;) {
    const next = (root + n / root) >> 1n;
    if (next >= root) return root;
    root = next;
  }
}
