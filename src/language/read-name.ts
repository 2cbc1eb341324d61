import type { Reading } from './refusal.ts';

const LONGEST_NAME = 20;

/** What a body is called: plain text on one line. */
export function readName(text: string): Reading<string> {
  const value = text.replace(/[\p{C}\s]+/gu, ' ').trim();
  return Array.from(value).length <= LONGEST_NAME
    ? { value }
    : { refusal: { kind: 'textTooLong', limit: LONGEST_NAME } };
}
