// What is typed into one of a scene's fields, or stands for it in a link.
import { plainWherePossible, type FieldValue } from '../language/given.ts';
import type { Language } from '../language/languages.ts';
import { readValue, readVector } from '../language/read-number.ts';
import type { Reading } from '../language/refusal.ts';
import { isSurelyTimeOfDay, readTimeOfDay } from '../language/time-of-day.ts';
import { systemOf } from '../language/units.ts';
import { unitOf } from '../math/units.ts';
import {
  DEFAULTS,
  dimensionOf,
  fieldOf,
  propertyOf,
  sphereOf,
  vectorFields,
  type Choices,
  type Edit,
  type Field,
  type Values,
} from './fields.ts';
import { checkField } from './scene.ts';

const NO_LIMIT = /^(any|∞|no limit|sans limite)$/i;

function checked(entries: readonly (readonly [Field, FieldValue])[], more: Edit = {}): Reading<Edit> {
  const refusal = entries.map(([field, given]) => checkField(field, given)).find(Boolean);
  return refusal ? { refusal } : { value: { ...more, ...Object.fromEntries(entries) } };
}

/** A whole vector in any of its boxes fills them all, and three coordinates take the scene into space. */
export function readField(field: Field, text: string, choices: Choices, language: Language): Reading<Edit> {
  if (field === 'duration' && NO_LIMIT.test(text.trim())) return { value: { duration: null } };
  const [property, index] = [propertyOf(field), sphereOf(field)];
  if (['within', 'range', 'clock', 'start'].includes(property) && /^\s*\??\s*$/.test(text))
    return { value: { [field]: DEFAULTS[field] } };
  if (property === 'clock' || (property === 'start' && isSurelyTimeOfDay(text))) {
    const { value, refusal } = readTimeOfDay(text);
    return refusal ? { refusal } : { value: { [field]: value } };
  }
  const context = {
    language,
    dimension: dimensionOf(field),
    system: systemOf(choices),
    angles: choices.angles,
  };
  const vector = /^[xyz]$/.test(property) ? 'position' : context.dimension === 'speed' ? 'velocity' : null;
  const parts = vector && readVector(text, context);
  if (parts?.refusal) return parts;
  if (vector && parts) {
    const dims = parts.value.length === 3 ? 3 : choices.dims;
    const givens = parts.value.map(plainWherePossible);
    const asComponents = property === 'speed' && {
      [field]: null,
      [fieldOf('angle', index)]: null,
      ...(choices.steer === index + 1 && { steer: 0 as const }),
    };
    return checked(
      vectorFields(vector, index, dims).map((name, place) => [name, givens[place] ?? 0]),
      { ...(dims === 3 && { dims }), ...asComponents },
    );
  }
  const { value, refusal } = readValue(text, context);
  if (refusal) return refusal.kind === 'tooLarge' ? checked([[field, Infinity]]) : { refusal };
  return checked([[field, plainWherePossible(value)]]);
}

/**
 * The same for a box, where what was taken then shows. Beside a clock, a start typed as a book prints it, 1330 or 13 h 30,
 * is a time of day. A link's 1330 is always a number, since the app may have written it.
 */
export function readFieldBox(field: Field, text: string, values: Values, language: Language): Reading<Edit> {
  const bare = text.trim();
  const time = propertyOf(field) === 'start' && values.clock !== null && readTimeOfDay(bare).value;
  if (!time) return readField(field, text, values, language);
  const countsHours = unitOf('time', systemOf(values))?.symbol === 'h';
  if (/^\d\d? ?h ?\d\d$|^\d{4} ?h/i.test(bare) || (countsHours && /^\d{4}$/.test(bare)))
    return { value: { [field]: time } };
  const isEither = /^\d\d\.\d0$|^\d\d\.\d5$/.test(bare) || (language === 'fr' && /^\d\d? ?h$/i.test(bare));
  return isEither && countsHours
    ? { refusal: { kind: 'twoReadings', readings: [time.text, `${Number.parseFloat(bare) * 60} min`] } }
    : readField(field, text, values, language);
}
