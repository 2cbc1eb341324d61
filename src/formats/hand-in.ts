// The code that a pupil hands in: SC2-Name-…-END. Its two ends find it in an e-mail, and name it when it is damaged.
import { LANGUAGES, type Language } from '../language/languages.ts';
import type { PupilWork } from '../teaching/assignment.ts';
import type { Attempt } from '../teaching/attempts.ts';
import { fingerprint, fromBase62, pack, toBase62, unpack } from './packed.ts';

/** The first was not compressed. */
const VERSION = 2;
export const LONGEST_PUPIL_NAME = 60;
const LONGEST_LABEL = 12;

export interface HandIn extends PupilWork {
  /** A generated sheet's number, or the id of a teacher's own. */
  readonly sheet: string;
  /** Drawn at random for one pupil's turn at this sheet, to tell namesakes apart. */
  readonly pupil: string;
  /** In seconds since 1970. */
  readonly time: number;
}

/** What parts the code's text. JSON would make it half as long again. */
const BETWEEN = { lines: '\n', fields: '\t', attempts: '\v', boxes: '\f', languageAndBoxes: '\r' };

const tidied = (text: string) => text.replace(/\s+/g, ' ').trim();

/** Ids this short were drawn once for a browser, so only the name tells its pupils apart. */
export const isSharedId = (pupil: string): boolean => pupil.length <= 5;

/** An id that stays the pupil's own, whatever name she goes on to give. */
export const lastingPupilId = (pupil: string, name: string): string =>
  isSharedId(pupil) ? pupil + fingerprint(tidied(name).toLowerCase()) : pupil;

/** Starts a label that spells a name in bytes. */
const SPELT = '0';
const LONGEST_SPELT = 20;

/**
 * Mail leaves plain letters alone, and a name that has others is spelt in digits. No capital follows the first letter,
 * so that it is never "END".
 */
function labelOf(name: string): string {
  const letters = name.normalize('NFD').replace(/\P{L}/gu, '');
  if (!/^[a-z]+$/i.test(letters))
    return (
      SPELT + toBase62(new TextEncoder().encode(Array.from(tidied(name)).slice(0, LONGEST_SPELT).join('')))
    );
  return letters.charAt(0).toUpperCase() + letters.slice(1, LONGEST_LABEL).toLowerCase();
}

const nameOnLabel = (label: string) =>
  label.startsWith(SPELT) ? new TextDecoder().decode(fromBase62(label.slice(1))) : label;

export function writeHandIn({ sheet, variant, pupil, name, time, answers }: HandIn): string {
  const usual = [...answers.values()].flat(2)[0]?.language ?? LANGUAGES[0];
  const attemptText = ({ language, texts }: Attempt) =>
    (language === usual ? '' : language + BETWEEN.languageAndBoxes) + texts.map(tidied).join(BETWEEN.boxes);
  const lines = [
    [sheet, variant, pupil, time.toString(36), usual, tidied(name)],
    ...[...answers].map(([key, questions]) => [
      key,
      ...questions.map((attempts) => attempts.map(attemptText).join(BETWEEN.attempts)),
    ]),
  ];
  const text = lines.map((fields) => fields.join(BETWEEN.fields)).join(BETWEEN.lines);
  return `SC${VERSION}-${labelOf(name)}-${pack(text)}-END`;
}

const languageNamed = (name?: string) => LANGUAGES.find((language) => language === name);

function readAttempts(field: string, usual: Language): Attempt[] {
  return (field ? field.split(BETWEEN.attempts) : []).map((attempt) => {
    const [boxes = '', language] = attempt.split(BETWEEN.languageAndBoxes).toReversed();
    return { language: languageNamed(language) ?? usual, texts: boxes.split(BETWEEN.boxes) };
  });
}

/** Null when it is damaged. */
export function readHandIn(code: string): HandIn | null {
  const [, , packed = ''] = code.split('-');
  const text = Number(/^SC([1-9])-/.exec(code)?.[1]) <= VERSION ? unpack(packed) : null;
  const [head = [], ...problems] = text?.split(BETWEEN.lines).map((line) => line.split(BETWEEN.fields)) ?? [];
  const [sheet = '', variant, pupil = '', time = '', language, name] = head;
  const usual = languageNamed(language);
  if (!usual || !name || name.length > LONGEST_PUPIL_NAME) return null;
  if (!/^[1-4]$/.test(variant ?? '') || !/^[\da-z]{1,8}$/.test(time)) return null;
  const answers = new Map(
    problems.map(([key = '', ...fields]) => [key, fields.map((field) => readAttempts(field, usual))]),
  );
  return { sheet, variant: Number(variant), pupil, name, time: parseInt(time, 36), answers };
}

export interface CodedHandIn extends HandIn {
  readonly code: string;
}

/** A code that cannot be read has the name on its outside, unless its start is lost. */
export type FoundCode =
  | { readonly handIn: CodedHandIn }
  | { readonly handIn?: undefined; readonly fault: 'damaged' | 'newer'; readonly label: string };

/** A whole code; else the start of one; else the end of one. */
const CODE =
  /SC(\d{1,2})-([A-Za-z]{1,12}|0[A-Za-z\d]{1,110})-([A-Za-z\d+/]*-END)?|(?<=[A-Za-z\d+/]{24})-END/g;

/** Every code in a text, whatever words stand around it, and however mail has wrapped and quoted it. */
export function findCodes(text: string): FoundCode[] {
  const joined = text
    // Outlook's HTML writes "+" as "&#43;".
    .replace(/<\/?[a-z][a-z\d:]*(?:\s[^<>]*)?\/?>|&(?:gt|nbsp);/gi, '')
    .replace(/&#(\d{1,5});/g, (_, code: string) => String.fromCharCode(Number(code)))
    .replace(/[\s>|=\p{Cc}\p{Cf}]+/gu, '')
    .replace(/\p{Pd}/gu, '-');
  const found: FoundCode[] = [];
  let awaitsEnd = false;
  for (const [code, version, label = '', rest] of joined.matchAll(CODE)) {
    const handIn = rest && readHandIn(code);
    if (handIn) found.push({ handIn: { ...handIn, code } });
    else if (version || !awaitsEnd)
      found.push({
        fault: rest && Number(version) > VERSION ? 'newer' : 'damaged',
        label: nameOnLabel(label),
      });
    awaitsEnd = version !== undefined && !rest;
  }
  return found;
}
