// The one reader of typed numbers, for fields, links, files and answers. It parses; it never runs text as code.
import type { Exact } from '../math/exact.ts';
import { within, type Range } from '../math/range.ts';
import type { Given } from './given.ts';
import type { Language } from './languages.ts';
import { cleaned, LONGEST_TEXT } from './reader/characters.ts';
import { attempt, refuse } from './reader/refuse.ts';
import { parseValue, type ValueContext } from './reader/value.ts';
import { parseVector } from './reader/vector.ts';
import type { Reading } from './refusal.ts';

export { localiseText } from './reader/characters.ts';
export type { ValueContext };

/** Tidying can lengthen a text, and what is kept must be readable again. */
const storable = (typed: Given) =>
  typed.text.length > LONGEST_TEXT ? refuse({ kind: 'numberTooLong' }) : typed;

/**
 * The value in the scene's units (an angle in degrees), and the text tidied. That text is the same in every
 * language, fits in a link, and reads back as itself.
 */
export const readValue = (text: string, context: ValueContext): Reading<Given> =>
  attempt(() => storable(parseValue(cleaned(text), context)));

/** Two or three coordinates; null when the text is not a vector, and so is for `readValue`. */
export function readVector(text: string, context: ValueContext): Reading<Given[]> | null {
  const { value, refusal } = attempt(() => parseVector(cleaned(text), context)?.map(storable));
  return refusal ? { refusal } : value ? { value } : null;
}

export interface NumberContext {
  readonly language: Language;
  /** The spellings of the one unit that may follow the number. */
  readonly units?: readonly string[];
}

/** A value with no conversion: any unit but the given one makes it no number. */
function readExact(text: string, { language, units = [] }: NumberContext): Reading<Exact> {
  const reading = attempt(() => {
    const clean = cleaned(text);
    const unit = units.find((spelling) => spelling && clean.toLowerCase().endsWith(spelling.toLowerCase()));
    return parseValue(unit ? clean.slice(0, -unit.length).trim() || refuse() : clean, { language }).value;
  });
  return reading.refusal?.kind === 'wrongUnit' ? { refusal: { kind: 'notANumber' } } : reading;
}

export function readNumber(text: string, range: Range, context: NumberContext): Reading<number> {
  const reading = readExact(text, context);
  if (reading.refusal && reading.refusal.kind !== 'tooLarge') return reading;
  const value = reading.value?.toNumber();
  if (!within(value, range)) return { refusal: { kind: 'outOfRange', range } };
  if (value === 0 && reading.value?.sign !== 0) return { refusal: { kind: 'tooSmall' } };
  return { value };
}

export function readWholeNumber(text: string, range: Range, context: NumberContext): Reading<number> {
  const reading = readNumber(text, range, context);
  const refused = reading.refusal ? reading.refusal.kind === 'outOfRange' : !Number.isInteger(reading.value);
  return refused ? { refusal: { kind: 'notWhole', range } } : reading;
}
