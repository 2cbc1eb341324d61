// Limits and spelling of the keys that links, files and stored scenes hold. docs/formats.md lists them.

export const LONGEST_LINK = 8000;
export const LONGEST_TITLE = 120;

/** A key is its letters and digits. Whatever else has crept in, from a "?" to a zero-width space, is dropped. */
export const keyOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
