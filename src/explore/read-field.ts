// What is typed into one of a scene's fields, or stands for it in a link.
import { plainWherePossible, type FieldValue } from '../language/given.ts';
import type { Language } from '../language/languages.ts';
import { readValue, readVector } from '../language/read-number.ts';
import type { Reading } from '../language/refusal.ts';
import { systemOf } from '../language/units.ts';
import {
  dimensionOf,
  fieldOf,
  propertyOf,
  sphereOf,
  vectorFields,
  type Choices,
  type Edit,
  type Field,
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
  if (field === 'within' && text.trim() === '') return { value: { within: null } };
  const context = { language, dimension: dimensionOf(field), system: systemOf(choices) };
  const [property, index] = [propertyOf(field), sphereOf(field)];
  const vector = /^[xyz]$/.test(property) ? 'position' : context.dimension === 'speed' ? 'velocity' : null;
  const parts = vector && readVector(text, context);
  if (parts?.refusal) return parts;
  if (vector && parts) {
    const dims = parts.value.length === 3 ? 3 : choices.dims;
    const givens = parts.value.map(plainWherePossible);
    const asComponents = property === 'speed' && { [field]: null, [fieldOf('angle', index)]: null };
    return checked(
      vectorFields(vector, index, dims).map((name, place) => [name, givens[place] ?? 0]),
      { ...(dims === 3 && { dims }), ...asComponents },
    );
  }
  const { value, refusal } = readValue(text, context);
  if (refusal) return refusal.kind === 'tooLarge' ? checked([[field, Infinity]]) : { refusal };
  return checked([[field, plainWherePossible(value)]]);
}
