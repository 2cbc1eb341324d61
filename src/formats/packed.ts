// Text as letters and digits, which mail and chat leave alone: compressed, with a checksum that shows any damage.

import { deflateSync, inflateSync } from 'fflate';
import { USUAL_PHRASES } from './usual-phrases.ts';

/** 32-bit FNV-1a. Issued links and codes depend on it. */
function checksum(text: string): number {
  const step = (hash: number, byte: number) => Math.imul(hash ^ byte, 0x01000193) >>> 0;
  return new TextEncoder().encode(text).reduce(step, 0x811c9dc5);
}

const FINGERPRINT_LENGTH = 6;

export const fingerprint = (text: string): string =>
  checksum(text).toString(36).padStart(FINGERPRINT_LENGTH, '0').slice(-FINGERPRINT_LENGTH);

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** 32 bytes fill 43 digits almost exactly. */
const [BLOCK_BYTES, BLOCK_DIGITS] = [32, 43];
const DIGITS_PER_BYTE = 8 / Math.log2(DIGITS.length);

/** Each block of `size` digits in one base, as `length(its size)` digits in another. */
function rebase(
  digits: readonly number[],
  size: number,
  from: number,
  to: number,
  length: (size: number) => number,
): number[] {
  return Array.from({ length: Math.ceil(digits.length / size) }, (_, place) => {
    const block = digits.slice(place * size, (place + 1) * size);
    let value = block.reduce((sum, digit) => sum * BigInt(from) + BigInt(digit), 0n);
    return Array.from({ length: length(block.length) }, () => {
      const digit = Number(value % BigInt(to));
      value /= BigInt(to);
      return digit;
    }).toReversed();
  }).flat();
}

export const toBase62 = (bytes: Uint8Array): string =>
  rebase([...bytes], BLOCK_BYTES, 256, 62, (size) => Math.ceil(size * DIGITS_PER_BYTE))
    .map((digit) => DIGITS.charAt(digit))
    .join('');

export const fromBase62 = (text: string): Uint8Array =>
  Uint8Array.from(
    rebase(
      Array.from(text, (digit) => DIGITS.indexOf(digit)),
      BLOCK_DIGITS,
      62,
      256,
      (size) => Math.floor(size / DIGITS_PER_BYTE),
    ),
  );

/** The first release wrote plain base 64, which never starts with a digit here. */
const COMPRESSED = '2';
/** Past the longest sheet or code, so that a forged one cannot fill the memory. */
const MOST_BYTES = 2_000_000;
/** Deflate shrinks nothing further than this. */
const MOST_RATIO = 1040;

const dictionary = new TextEncoder().encode(USUAL_PHRASES);

export const pack = (text: string): string =>
  COMPRESSED +
  toBase62(deflateSync(new TextEncoder().encode(fingerprint(text) + text), { level: 9, dictionary }));

function bytesIn(packed: string): Uint8Array {
  if (!packed.startsWith(COMPRESSED)) return Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  const out = new Uint8Array(Math.min(MOST_BYTES, packed.length * MOST_RATIO));
  return inflateSync(fromBase62(packed.slice(1, MOST_BYTES / 4)), { dictionary, out });
}

/** Null when it is damaged. */
export function unpack(packed: string): string | null {
  try {
    const whole = new TextDecoder().decode(bytesIn(packed));
    const text = whole.slice(FINGERPRINT_LENGTH);
    return whole.startsWith(fingerprint(text)) ? text : null;
  } catch {
    return null;
  }
}
