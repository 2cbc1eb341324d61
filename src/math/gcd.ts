import { abs, log2 } from './integers.ts';

const LARGEST_SAFE = BigInt(Number.MAX_SAFE_INTEGER);
/** Few enough that every sum and product in `euclidSteps` is exact in floating point. */
const LEADING_BITS = 50;

/** The steps of Euclid's algorithm that the leading bits x and y settle, as one matrix. */
function euclidSteps(x: number, y: number): [number, number, number, number] {
  let [a, b, c, d] = [1, 0, 0, 1];
  while (y + c !== 0 && y + d !== 0) {
    const quotient = Math.floor((x + a) / (y + c));
    if (quotient !== Math.floor((x + b) / (y + d))) break;
    const nextC = a - quotient * c;
    const nextD = b - quotient * d;
    const nextY = x - quotient * y;
    a = c;
    b = d;
    x = y;
    c = nextC;
    d = nextD;
    y = nextY;
  }
  return [a, b, c, d];
}

function smallGcd(m: number, n: number): number {
  while (n !== 0) {
    const rest = m % n;
    m = n;
    n = rest;
  }
  return m;
}

/**
 * Lehmer's method (Knuth, The Art of Computer Programming, 4.5.2, Algorithm L). It takes some 25 bits off
 * in each pass over the long numbers, where Euclid's takes under two.
 */
export function gcd(first: bigint, second: bigint): bigint {
  let m = abs(first);
  let n = abs(second);
  if (m < n) [m, n] = [n, m];
  let bits = 0;
  while (n > LARGEST_SAFE) {
    // Measuring a long number is slow, so its length is followed from its leading bits.
    const leading = bits && Number(m >> BigInt(bits - LEADING_BITS));
    bits = Math.ceil(leading ? bits - LEADING_BITS + Math.log2(leading + 1) : log2(m));
    const shift = BigInt(bits - LEADING_BITS);
    const [a, b, c, d] = euclidSteps(Number(m >> shift), Number(n >> shift));
    const next = b === 0 ? m % n : BigInt(c) * m + BigInt(d) * n;
    m = b === 0 ? n : BigInt(a) * m + BigInt(b) * n;
    n = next;
  }
  return n === 0n ? m : BigInt(smallGcd(Number(n), Number(m % n)));
}
