// What navigators write: 1 h 30 min, 40°30′, N40°E, NE and 036.9°T.
import { Exact } from '../../math/exact.ts';
import type { Language } from '../languages.ts';
import { readDecimal, shortDecimal, writeRational, type Written } from './decimals.ts';
import { refuse } from './refuse.ts';

const NUMBER = String.raw`(\d{1,6}(?:[.,]\d{1,12})?)`;

/** Units of sixty, the largest first, as a count of the smallest. */
function sixties(parts: readonly (string | undefined)[], language: Language): Exact {
  const first = parts.findIndex(Boolean);
  return parts.reduce((total, part = '0', place) => {
    const { value } = readDecimal(part, language) ?? refuse();
    return place > first && value.compare(60) >= 0
      ? refuse({ kind: 'overSixty' })
      : total.times(60).plus(value);
  }, Exact.of(0));
}

const DURATION = new RegExp(
  String.raw`^(-?) ?(?:(\d{1,6}) ?(?:h|hrs?|hours?|heures?),? ?(?:(?:and|et) )?)?` +
    String.raw`(?:${NUMBER} ?(?:(?:mn|mins?|minutes?),? ?(?:(?:and|et) )?|$))?(?:${NUMBER} ?(?:s|secs?|seconde?s?))?$`,
  'i',
);

/** "2 h 18 min" as "138 min": in its last unit. Any other text is left alone. */
export function inOneTimeUnit(text: string, language: Language): string {
  const [, sign, hours, minutes, seconds] = DURATION.exec(text) ?? [];
  if ([hours, minutes, seconds].filter(Boolean).length < 2) return text;
  const total = sixties(seconds ? [hours, minutes, seconds] : [hours, minutes], language);
  return `${sign}${writeRational(total)} ${seconds ? 's' : 'min'}`;
}

const DEGREES_AND_MINUTES = new RegExp(
  String.raw`^(-?)(\d{1,4}) ?° ?${NUMBER} ?(?:[′'’] ?(?:${NUMBER} ?(?:[″"”]|[′'’]{2})?)?)?$`,
);

/** As a decimal where that ends, and otherwise in degrees and minutes. */
function writeDegrees(value: Exact): Written {
  const seconds = value.abs().times(3600);
  const [whole, minutes] = [seconds.over(3600).floor(), seconds.over(60).floor()];
  const rest = seconds.minus(Exact.ratio(60n * minutes));
  const spelt = `${whole}°${minutes % 60n}′${rest.sign > 0 ? `${writeRational(rest)}″` : ''}`;
  return { value, text: shortDecimal(value) ?? `${value.sign < 0 ? '-' : ''}${spelt}` };
}

/** 40°30′; null for anything else. */
export function readDegreesAndMinutes(text: string, language: Language): Written | null {
  const [, sign, degrees, minutes, seconds] = DEGREES_AND_MINUTES.exec(text) ?? [];
  return degrees
    ? writeDegrees(sixties([degrees, minutes, seconds], language).over(sign ? -3600 : 3600))
    : null;
}

const POINTS = 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW'.split(' ');
const COMPASS_WORDS = /north|south|east|west|nord|sud|ouest|est/gi;
/** N40°E, and 40° E of N. Both turn from the first point towards the second. */
const QUADRANT = /^(?<from>[NSEW]) ?(?<size>\d.*?) ?(?<to>[NSEW])$/;
const QUADRANT_IN_WORDS = /^(?<size>\d.*?) ?(?<to>[NSEW]) (?:OF|DU|DE) (?<from>[NSEW])$/;

function readDegrees(text: string, language: Language): Written | null {
  return (
    readDegreesAndMinutes(text, language) ?? readDecimal(text.replace(/ ?(°|DEG(REE|RÉ)?S?)$/, ''), language)
  );
}

/** A direction by the compass, as a bearing; null for anything else. */
export function readCompass(typed: string, language: Language): Written | null {
  const text = typed
    .replace(/^(due|plein) /i, '')
    .replace(COMPASS_WORDS, (word) => word.charAt(0))
    .toUpperCase()
    .replace(/O(?!F)/g, 'W');
  const point = POINTS.indexOf(text.replace(/[ -]/g, ''));
  if (point >= 0 && !text.startsWith('-')) return writeDegrees(Exact.ratio(45 * point, 2));

  const [, fromTrueNorth] = /^(\d.*?) ?\(?(?:T|TRUE|V|VRAI)\)?$/.exec(text) ?? [];
  if (fromTrueNorth) return readDegrees(fromTrueNorth, language);

  const {
    from = '',
    size = '',
    to = '',
  } = (QUADRANT.exec(text) ?? QUADRANT_IN_WORDS.exec(text))?.groups ?? {};
  const angle = readDegrees(size, language)?.value;
  if (!angle) return null;
  const start = 90 * 'NESW'.indexOf(from);
  const turn = (90 * 'NESW'.indexOf(to) - start + 360) % 360;
  if (turn % 180 === 0 || angle.compare(90) > 0) refuse({ kind: 'badQuadrant' });
  const bearing = angle.times(turn === 90 ? 1 : -1).plus(start);
  return writeDegrees(
    bearing.sign < 0 ? bearing.plus(360) : bearing.compare(360) === 0 ? Exact.of(0) : bearing,
  );
}
