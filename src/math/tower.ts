// Whole numbers and their sums and products with square roots. The roots form a tower: each is the root of a
// number made from those below it, and is not itself such a number. So a value has one spelling in a tower,
// and is zero only when it is spelled 0n. The operands of every function here lie in one tower.
import { gcd } from './gcd.ts';
import { log2 } from './integers.ts';

export interface Root {
  /** Positive. */
  readonly radicand: Whole;
  readonly below: Root | null;
  /** How many roots the tower has up to this one. */
  readonly level: number;
  /** The closest bounds worked out so far, times 2^bits. */
  bounds: { readonly bits: number; readonly low: bigint; readonly high: bigint } | null;
}

/** p + q √root.radicand, where p and q use only lower roots and q is not 0. */
export interface WithRoot {
  readonly root: Root;
  readonly p: Whole;
  readonly q: Whole;
}

export type Whole = bigint | WithRoot;

export const topRoot = (x: Whole): Root | null => (typeof x === 'bigint' ? null : x.root);
export const levelOf = (x: Whole): number => (typeof x === 'bigint' ? 0 : x.root.level);
const withRoot = (root: Root, p: Whole, q: Whole): Whole => (q === 0n ? p : { root, p, q });

export function newRoot(radicand: Whole, below: Root | null): WithRoot {
  return { root: { radicand, below, level: (below?.level ?? 0) + 1, bounds: null }, p: 0n, q: 1n };
}

export function add(x: Whole, y: Whole): Whole {
  if (typeof x === 'bigint') return typeof y === 'bigint' ? x + y : add(y, x);
  if (typeof y === 'bigint' || y.root.level < x.root.level) return withRoot(x.root, add(x.p, y), x.q);
  return y.root === x.root ? withRoot(x.root, add(x.p, y.p), add(x.q, y.q)) : add(y, x);
}

export function scale(x: Whole, factor: bigint): Whole {
  if (factor === 1n) return x;
  return typeof x === 'bigint' ? x * factor : withRoot(x.root, scale(x.p, factor), scale(x.q, factor));
}

export function multiply(x: Whole, y: Whole): Whole {
  if (typeof y === 'bigint') return scale(x, y);
  if (typeof x === 'bigint' || x.root.level < y.root.level) return multiply(y, x);
  const { root, p, q } = x;
  if (y.root !== root) return withRoot(root, multiply(p, y), multiply(q, y));
  const [plain, rooted] = [multiply(p, y.p), multiply(q, y.q)];
  // Karatsuba's three products in place of four: the saving compounds at each level.
  const mixed = add(multiply(add(p, q), add(y.p, y.q)), scale(add(plain, rooted), -1n));
  return withRoot(root, add(plain, multiply(rooted, root.radicand)), mixed);
}

/** p − q √r */
export const conjugate = ({ root, p, q }: WithRoot): Whole => withRoot(root, p, scale(q, -1n));

/** p² − q² r: the product with the conjugate, which is rid of the top root. */
export const fieldNorm = ({ root, p, q }: WithRoot): Whole =>
  add(multiply(p, p), scale(multiply(multiply(q, q), root.radicand), -1n));

/** The greatest common divisor of n and all the coefficients. */
export function commonFactor(x: Whole, n: bigint): bigint {
  if (n === 1n) return n;
  return typeof x === 'bigint' ? gcd(x, n) : commonFactor(x.p, commonFactor(x.q, n));
}

/** Divides by a factor of every coefficient. */
export function divide(x: Whole, factor: bigint): Whole {
  return typeof x === 'bigint' ? x / factor : withRoot(x.root, divide(x.p, factor), divide(x.q, factor));
}

/** The length of the longest coefficient. */
export function bitsOf(x: Whole): number {
  return typeof x === 'bigint' ? Math.max(0, log2(x)) : Math.max(bitsOf(x.p), bitsOf(x.q));
}
