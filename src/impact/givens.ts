// An impact's givens to and from their text.
import type { Given } from '../language/given.ts';
import type { Language } from '../language/languages.ts';
import { readWithLetters } from '../language/read-letters.ts';
import { readValue, readVector, type ValueContext } from '../language/read-number.ts';
import { cleaned } from '../language/reader/characters.ts';
import { shortDecimal, writeDecimal } from '../language/reader/decimals.ts';
import { attempt, refuse } from '../language/reader/refuse.ts';
import { coordinateTexts } from '../language/reader/vector.ts';
import type { Reading } from '../language/refusal.ts';
import { exactText } from '../math/exact-text.ts';
import type { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { MEASURES, type QuantityId } from '../physics/impact/measures.ts';
import { VELOCITIES, type FactRelation, type Measurement } from '../physics/impact/story.ts';
import { MASS } from '../physics/limits.ts';
import { angleOfVector } from './problem.ts';
import {
  givenDimension,
  givenRange,
  groupOf,
  keysOf,
  quantityOfKey,
  type GivenKey,
  type GivensEdit,
  type ImpactScene,
} from './scene.ts';

export interface GivenContext {
  readonly language: Language;
  readonly units: ImpactScene['units'];
  /** For text that is being typed, which may name a direction by the compass. */
  readonly angles?: ImpactScene['angles'];
}

function contextOf(key: GivenKey, { language, units }: GivenContext): ValueContext {
  const dimension = givenDimension(key);
  const letter = dimension === 'mass' ? 'm' : dimension === 'speed' ? 'u' : undefined;
  return { language, dimension, letter, system: systemFor(quantityOfKey(key), units) };
}

/** Only a velocity's direction is read by the compass. Without bearings, a lone N or E is a letter like any other. */
const compassFor = (id: QuantityId | undefined, text: string, { angles }: GivenContext) =>
  VELOCITIES.some((name) => id === `${name}.angle`) && (angles === 'bearing' || /\p{L}.*\p{L}/u.test(text))
    ? angles
    : undefined;

/** The range is that of a number, or of a multiple of letters; 2e may still be under 1. */
function checked(key: GivenKey, given: Given): Reading<Given> {
  const range = givenRange(key);
  const isWithin =
    given.value.compare(range.min) >= 0 && given.value.compare(given.letter ? MASS.max : range.max) <= 0;
  return isWithin ? { value: given } : { refusal: { kind: 'outOfRange', range } };
}

const UNIT_OF_G =
  /(?<=\d)\s*(m ?\/ ?s(²|\^?2)|m[ .·]?s(⁻²|\^?\(?[-−]2\)?)|N ?\/ ?kg|N[ .·]?kg(⁻¹|\^?[-−]1))\s*$/;

export function readGiven(key: GivenKey, text: string, context: GivenContext): Reading<Given> {
  const bare = key === 'g' ? text.replace(UNIT_OF_G, '') : text;
  // Any other unit of acceleration would be read as letters.
  if (key === 'g' && /\/ ?s|s[⁻^-]/.test(bare)) return { refusal: { kind: 'notANumber' } };
  const angles = compassFor(quantityOfKey(key), text, context);
  const reading = readWithLetters(bare, { ...contextOf(key, context), angles });
  return reading.refusal ? reading : checked(key, reading.value);
}

/** From Unicode's private use area. */
const STAND_IN = '\ue000';

/** Null when the text is no vector. A k with no i or j is a letter. */
function readComponents(text: string, context: ValueContext): Reading<Given[]> | null {
  if (
    !/[ij,;]/.test(text.normalize('NFKC').replace(/sin|pi/g, '')) ||
    /^[^ij(;]*$/.test(text.normalize('NFKC'))
  )
    return null;
  const plain = /[MU]/.test(text) ? null : readVector(text, context);
  if (plain?.value || plain?.refusal.kind === 'twoReadings') return plain;
  const lettered = attempt(() => {
    const spaced = cleaned(text).replace(/(?<=[^\d\sp()+-])(?=[ij](?: ?[-+]|$))/g, ' ');
    // The reader of vectors would take a letter k for the third axis.
    return coordinateTexts(spaced.replace(/k(?!m\/|no?t|n\b)/g, STAND_IN), context)?.texts.map((part) => {
      const { value, refusal } = readWithLetters(part.replaceAll(STAND_IN, 'k'), context);
      return value ?? refuse(refusal);
    });
  });
  return lettered.value ? { value: lettered.value } : plain;
}

/** What typing into one box sets: that box, or both components when the text is a whole vector. */
export function readBox(key: GivenKey, text: string, context: GivenContext): Reading<GivensEdit> {
  const [x, y, ...polar] = keysOf(groupOf(key));
  const vector = x && y ? readComponents(text, contextOf(x, context)) : null;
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

/** A contact is timed in seconds even where speeds are per hour. */
export const systemFor = (id: QuantityId | undefined, units: ImpactScene['units']): ImpactScene['units'] =>
  id === 'lasts' ? 'm' : units;

/** The value of a fact about this quantity: a plain number when it multiplies a second one. */
export function readFactValue(
  { quantity: { id, ratio }, times }: Pick<Measurement, 'quantity' | 'times'>,
  text: string,
  context: GivenContext,
): Reading<Given> {
  const { language, units } = context;
  // A letter may be an angle.
  const dimension =
    times || ratio ? 'number' : id ? MEASURES[id].dimension : /°|rad/.test(text) ? 'angle' : 'number';
  const reading = readWithLetters(text, {
    language,
    dimension,
    system: systemFor(id, units),
    angles: compassFor(id, text, context),
  });
  const isWithin = !reading.value || reading.value.value.abs().compare(FACT_RANGE.max) <= 0;
  return isWithin ? reading : { refusal: { kind: 'outOfRange', range: FACT_RANGE } };
}

const TYPED_RELATIONS = [
  [/^\s*(≤|⩽|<=)/, 'atmost'],
  [/^\s*(≥|⩾|>=)/, 'atleast'],
  [/^\s*</, 'under'],
  [/^\s*>/, 'over'],
  [/^\s*=/, 'is'],
] as const;

/** A fact's value may be typed with its sign, as "< 3/4". */
export function splitRelation(text: string): { relation?: FactRelation; rest: string } {
  const [sign, relation] = TYPED_RELATIONS.find(([pattern]) => pattern.test(text)) ?? [];
  return { relation, rest: sign ? text.replace(sign, '') : text };
}

/** The energy of the largest mass at the highest speed. */
const FACT_RANGE = { min: -1e54, max: 1e54 };

/** As many digits as a 64-bit number has, for a value that no short text spells. */
const DIGITS = 17;
/** A long exact text is better than a short wrong one, while it can still be read. */
const LONGEST_EXACT = 60;

/** A given for a computed value. `formula` is tried before the value is rounded. */
export function spellGiven(value: Exact, letter = '', formula?: string): Given {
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
