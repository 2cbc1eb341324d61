// A whole vector typed into one box: (3, −2), (3 ; −2) or 3i − 2j, perhaps with a factor and a unit.
import type { Given } from '../given.ts';
import { CONVENTIONS, type Language } from '../languages.ts';
import { writeRational } from './decimals.ts';
import { refuse } from './refuse.ts';
import { parseValue, splitUnit, type ValueContext } from './value.ts';

/** Not the i of "pi", "sin" or "mi"; but "2ui" is 2u times i. */
const AXIS = /(?<![a-tv-zà-œA-Z])[ijk](?![a-zà-œA-Z])/g;
/** A + or − between terms, as opposed to a sign in an exponent or after an operator. */
const BETWEEN_TERMS = /[^e^×*/ ] ?[+-]/i;
const DIGIT_COMMA = /(?<=\d),(?=\d)/;
const OTHER_COMMA = /(?<!\d),|,(?!\d)/g;
const THOUSANDS_COMMA = /(?<=\d),(?=\d{3}(?!\d))/g;

/** The text with whatever is inside brackets blanked out, so that a search sees only the outer level. */
function outerLevel(text: string): string {
  let depth = 0;
  return text.replace(/[^]/g, (character) => {
    if (character === ')') depth--;
    const shown = depth > 0 ? '_' : character;
    if (character === '(') depth++;
    return shown;
  });
}

function splitAt(text: string, separator: RegExp): string[] {
  const cuts = [...outerLevel(text).matchAll(separator)].map(({ index }) => index);
  return [-1, ...cuts].map((cut, place) => text.slice(cut + 1, cuts[place]).trim());
}

/** The coefficients of i, j and perhaps k; null when there is none of them. */
function alongAxes(text: string): string[] | null {
  const axes = outerLevel(text).match(AXIS);
  if (!axes) return null;
  const coefficients = splitAt(text, AXIS);
  const isSum = coefficients.pop() === '' && coefficients.slice(1).every((part) => /^[+-]/.test(part));
  if (!isSum || new Set<string>(axes).size < axes.length) refuse();
  return ['i', 'j', ...(axes.includes('k') ? ['k'] : [])].map((axis) => {
    const coefficient = coefficients[axes.indexOf(axis)] ?? '0';
    if (BETWEEN_TERMS.test(outerLevel(coefficient))) refuse();
    return /^[+-]?$/.test(coefficient) ? `${coefficient}1` : coefficient.replace(/ ?[×*·]$/, '');
  });
}

/** A comma between digits may part two coordinates or lie within one. */
function betweenCommas(text: string, language: Language): string[] {
  const outer = outerLevel(text);
  const [atEvery, atOthers] = [splitAt(text, /,/g), splitAt(text, OTHER_COMMA)];
  if (!DIGIT_COMMA.test(outer)) return atEvery;
  const { decimalMark, separator } = CONVENTIONS[language];
  const isSpaced = outer.includes(', ');
  if (decimalMark === ',' && isSpaced) return atOthers;
  const isClear =
    decimalMark === ','
      ? outer.includes('.') && !/\.\d{3},/.test(outer)
      : !isSpaced && outer.search(THOUSANDS_COMMA) < 0;
  if (isClear) return atEvery;

  const numbers = atOthers.flatMap((part) =>
    decimalMark === ','
      ? (part.match(/[^,]+(,[^,]+)?/g) ?? [])
      : part.replace(THOUSANDS_COMMA, '').replaceAll(',', '.'),
  );
  const written = (parts: string[]) =>
    parts.length > 1 ? `(${parts.join(separator === ';' ? ' ; ' : ', ')})` : parts.join('');
  return refuse({ kind: 'twoReadings', readings: [written(atEvery), written(numbers)] });
}

const listed = (text: string) => (outerLevel(text).includes(';') ? splitAt(text, /;/g) : alongAxes(text));

interface Coordinates {
  readonly parts: readonly string[];
  /** What stands before and after the brackets, as in −2(3, 4) or (i + 2j)/3. */
  readonly before: string;
  readonly after: string;
}

function coordinatesOf(text: string, language: Language): Coordinates | null {
  const bare = listed(text);
  if (bare) return { parts: bare, before: '', after: '' };
  const match = /^(.*)\((_*)\) ?(\/ ?√?[\d.,]+|[mu])?$/.exec(outerLevel(text));
  if (!match) return null;
  const [, start = '', blank = '', after = ''] = match;
  const before = text.slice(0, start.length).trim();
  const inside = text.slice(start.length + 1, start.length + 1 + blank.length).trim();
  // In 2(0,5 + 1) and √(0,5) the comma is a decimal mark.
  const mayBeList = !(before || after) || outerLevel(inside).search(OTHER_COMMA) >= 0;
  const parts = listed(inside) ?? (mayBeList ? betweenCommas(inside, language) : []);
  if (parts.length < 2) return null;
  return BETWEEN_TERMS.test(start) ? refuse() : { parts, before, after };
}

/** A text for each coordinate, with the vector's factor and unit. Null when it is not a vector. */
export function coordinateTexts(
  typed: string,
  context: ValueContext,
): { texts: string[]; hasFactor: boolean } | null {
  const split = splitUnit(typed, context);
  // The j of "3i + 2j" is no joule.
  const { formula, ending } = split.ending === ' j' ? { formula: typed, ending: '' } : split;
  const coordinates = coordinatesOf(formula, context.language);
  if (!coordinates) return null;
  const { parts, before, after } = coordinates;
  if (parts.length > 3) refuse({ kind: 'tooManyCoordinates' });

  if (!before && !after) return { texts: parts.map((part) => part && part + ending), hasFactor: false };
  const factor = /^[+-]?$/.test(before) ? before : `(${before.replace(/ ?[×*·]$/, '')})`;
  return { texts: parts.map((part) => `${factor}(${part})${after}${ending}`), hasFactor: true };
}

/** The text has been through `cleaned`. Null when it is not a vector. */
export function parseVector(typed: string, context: ValueContext): Given[] | null {
  const coordinates = coordinateTexts(typed, context);
  if (!coordinates) return null;
  return coordinates.texts.map((text) => {
    const read = parseValue(text, context);
    const number = coordinates.hasFactor && writeRational(read.value);
    return number ? parseValue(number + (read.letter ?? ''), context) : read;
  });
}
