// An impact's givens to and from their text.
import type { Given, Letters } from '../language/given.ts';
import type { Language } from '../language/languages.ts';
import { readValue, readVector, type ValueContext } from '../language/read-number.ts';
import { shortDecimal, writeDecimal } from '../language/reader/decimals.ts';
import type { Reading } from '../language/refusal.ts';
import { exactText } from '../math/exact-text.ts';
import type { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { angleOfVector } from './problem.ts';
import {
  GIVEN_KEYS,
  givenDimension,
  givenRange,
  groupOf,
  keysOf,
  partOf,
  type GivenKey,
  type GivensEdit,
  type ImpactScene,
} from './scene.ts';
import type { WaitingEntry } from './surplus.ts';

export interface GivenContext {
  readonly language: Language;
  readonly units: ImpactScene['units'];
}

function contextOf(key: GivenKey, { language, units }: GivenContext): ValueContext {
  const dimension = givenDimension(key);
  const letter = dimension === 'mass' ? 'm' : dimension === 'speed' ? 'u' : undefined;
  // A contact is timed in seconds even where speeds are per hour.
  return { language, dimension, letter, system: dimension === 'time' ? 'm' : units };
}

function checked(key: GivenKey, given: Given): Reading<Given> {
  const range = givenRange(key);
  const isWithin = given.value.compare(range.min) >= 0 && given.value.compare(range.max) <= 0;
  return isWithin ? { value: given } : { refusal: { kind: 'outOfRange', range } };
}

/** The reader knows one letter at a time, so an impulse's "mu" passes through it as "u". */
function readImpulse(text: string, context: ValueContext): Reading<Given> {
  const [letter] = (/(?<![a-z])(mu|m|u)(?![a-z])/i.exec(text) ?? []).map(
    (found) => found.toLowerCase() as Letters,
  );
  const plain = readValue(text, context);
  if (!letter || plain.value) return plain;
  const { value } = readValue(text.toLowerCase().replace(letter, 'u'), { ...context, letter: 'u' });
  return value?.letter ? { value: { ...value, text: value.text.replace('u', letter), letter } } : plain;
}

export function readGiven(key: GivenKey, text: string, context: GivenContext): Reading<Given> {
  const reading = (key === 'impulse' ? readImpulse : readValue)(text, contextOf(key, context));
  return reading.refusal ? reading : checked(key, reading.value);
}

/** What typing into one box sets: that box, or both components when the text is a whole vector. */
export function readBox(key: GivenKey, text: string, context: GivenContext): Reading<GivensEdit> {
  const [x, y, ...polar] = keysOf(groupOf(key));
  const vector = x && y && partOf(key) ? readVector(text, contextOf(x, context)) : null;
  if (vector?.refusal) return vector;
  if (!vector || !x || !y) {
    const reading = readGiven(key, text, context);
    return reading.refusal ? reading : { value: { [key]: reading.value } };
  }
  const [first, second, third] = vector.value.map((part) => checked(x, part));
  if (third && third.value?.value.sign !== 0) return { refusal: { kind: 'notInPlane' } };
  const refusal = first?.refusal ?? second?.refusal;
  const cleared = Object.fromEntries(polar.map((other) => [other, null]));
  return refusal ? { refusal } : { value: { ...cleared, [x]: first?.value, [y]: second?.value } };
}

/** A waiting entry as plain text, which a reload can keep. */
export interface EntryText {
  readonly key: GivenKey;
  readonly texts: readonly (readonly [GivenKey, string | null])[];
}

export const entryText = ({ key, edit }: WaitingEntry): EntryText => ({
  key,
  texts: GIVEN_KEYS.flatMap((each) => (each in edit ? [[each, edit[each]?.text ?? null] as const] : [])),
});

export function readEntryText({ key, texts }: EntryText, units: ImpactScene['units']): WaitingEntry {
  const read = (each: GivenKey, text: string | null) =>
    (text && readGiven(each, text, { language: 'en', units }).value) || null;
  return { key, edit: Object.fromEntries(texts.map(([each, text]) => [each, read(each, text)])) };
}

/** As many digits as a 64-bit number has, for a value that no short text spells. */
const DIGITS = 17;
/** A long exact text is better than a short wrong one, while it can still be read. */
const LONGEST_EXACT = 60;

/** A given for a computed value. `formula` is tried before the value is rounded. */
export function spellGiven(value: Exact, letter: Letters = '', formula?: string): Given {
  const context = { language: 'en', dimension: 'angle' } as const;
  const text = [shortDecimal(value), exactText(value, LONGEST_EXACT), formula].find(
    (each) => each && readValue(each, context).value?.value.compare(value) === 0,
  );
  const { value: given = { text: '0', value: Exact.of(0) } } = readValue(
    text ?? writeDecimal(value.round(DIGITS)),
    context,
  );
  if (!letter || value.sign === 0) return given;
  const multiple = /^-?[\d.]+$/.test(given.text) ? given.text.replace(/^(-?)1$/, '$1') : `(${given.text})`;
  return { ...given, text: multiple + letter, letter };
}

/** The angle of a vector, by its tangent where it is not a round one. */
export function givenAngle(vector: ExactVec, angles: ImpactScene['angles']): Given {
  const [along, across] = angles === 'bearing' ? [vector.y, vector.x] : [vector.x, vector.y];
  const tangent = along.sign === 0 ? null : exactText(across.over(along).abs());
  const start = along.sign < 0 ? (across.sign < 0 ? '180+' : '180-') : across.sign < 0 ? '360-' : '';
  return spellGiven(angleOfVector(vector, angles), '', tangent ? `${start}atan(${tangent})` : undefined);
}
