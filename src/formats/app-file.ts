// What all of the app's files share: JSON that names the app and a format.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import isUtf8 from 'isutf8';
import { visit } from 'jsonc-parser';
import * as v from 'valibot';
import type { Reading, Refusal } from '../language/refusal.ts';
import { NEWEST_FORMAT } from '../scene/keys.ts';

export const APP = 'sphere-collision';
/** Enough for all that a browser's storage holds, which takes more room as a file. */
const LARGEST_FILE_MB = 20;
export const LARGEST_FILE = LARGEST_FILE_MB * 1024 * 1024;

const Envelope = v.looseObject({ app: v.literal(APP) });
const Versioned = v.looseObject({
  format: v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.integer(), v.minValue(1)),
});

export const badEntry = (issues: [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]], whole: string) =>
  ({ refusal: { kind: 'badEntry', path: v.getDotPath(issues[0]) ?? whole } }) as const;

export const tooLong = (key: string, text: string, limit: number): Refusal => ({
  kind: 'badValue',
  key,
  text,
  cause: { kind: 'textTooLong', limit },
});

/** A byte-order mark decides. Statistical detectors take UTF-8 prose with one accent for Latin-1, so none is used. */
export const decode = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');

/** It is one of the app's files, even if it is damaged. */
export const namesApp = (text: string): boolean => text.includes(`"${APP}"`);

/** Browsers word JSON.parse's errors differently, and Safari's give no place. */
function damageIn(text: string): Refusal {
  let place: { line: number; column: number } | undefined;
  const onError = (_error: number, _offset: number, _length: number, line: number, column: number) => {
    place = { line: line + 1, column: column + 1 };
    throw new SyntaxError();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The first error is all that is wanted. Nesting too deep to visit ends here too.
  }
  return place ? { kind: 'fileDamaged', ...place } : { kind: 'fileForeign' };
}

export function readAppFile(bytes: Uint8Array): Reading<Record<string, unknown>> {
  if (bytes.length > LARGEST_FILE) return { refusal: { kind: 'fileTooLarge', limit: LARGEST_FILE_MB } };
  const text = decode(bytes).trimEnd();
  if (text === '') return { refusal: { kind: 'fileEmpty' } };
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return {
      refusal: /^\s*\{/.test(text) || namesApp(text) ? damageIn(text) : { kind: 'fileForeign' },
    };
  }
  if (!v.is(Envelope, data)) return { refusal: { kind: 'fileForeign' } };
  const versioned = v.safeParse(Versioned, data);
  if (!versioned.success) return badEntry(versioned.issues, 'format');
  if (versioned.output.format > NEWEST_FORMAT)
    return { refusal: { kind: 'newerFile', format: versioned.output.format } };
  return { value: data };
}
