import { spellValue } from '../language/given.ts';
import { readName } from '../language/read-name.ts';
import { COORDS } from '../language/units.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { PHYSICAL_SYSTEMS } from '../math/units.ts';
import { BOTH, MODELS } from '../physics/types.ts';
import {
  isBare,
  KeyReader,
  NEWEST_FORMAT,
  oneOf,
  wholeNumber,
  type LinkValues,
  type Reader,
} from '../scene/keys.ts';
import { angleGiven } from './directions.ts';
import { DEMO_SCENE, OPENING_SCENE } from './examples.ts';
import {
  ANGLES,
  CHOICES,
  DEFAULTS,
  fieldOf,
  FIELDS,
  NAMES,
  SPHERE_FIELDS,
  vectorIn,
  type Choices,
  type Edit,
} from './fields.ts';
import { readField } from './read-field.ts';
import { editScene, Scene, sceneFrom } from './scene.ts';
// A scene to and from its keys.

/** The keys of a scene that format 1 did not have. */
const LATER_KEYS = /^(v?z[12]|(speed|angle|name)[12]|duration|within|units|angles|dims|clock|steer)$/;

/** Only what differs from the defaults, or was chosen. */
export const sceneValues = memoiseByIdentity(({ values }: Scene): Readonly<LinkValues> => {
  const changed = [...FIELDS, ...CHOICES, ...NAMES].filter(
    (key) =>
      values.chosen.some((name) => name === key) ||
      (values[key] !== DEFAULTS[key] && !(key === 'coords' && values.units !== DEFAULTS.units)),
  );
  const written: LinkValues = Object.fromEntries(
    changed.map((key) => {
      const value = values[key];
      return [key, value === null ? 'any' : typeof value === 'object' ? value.text : value];
    }),
  );
  // With no sphere key at all, another scene would show instead.
  return SPHERE_FIELDS.some((field) => field in written) ? written : { r1: 1, ...written };
});

const CHOICE_READERS = {
  model: oneOf(MODELS),
  coords: oneOf(COORDS),
  units: oneOf(PHYSICAL_SYSTEMS),
  angles: oneOf(ANGLES),
  dims: wholeNumber({ min: 2, max: 3 }) as Reader<2 | 3>,
  steer: wholeNumber({ min: 0, max: 2 }) as Reader<0 | 1 | 2>,
};

export const hasSphereKey = (keys: readonly string[]): boolean =>
  SPHERE_FIELDS.some((field) => keys.includes(field));

/** What shows when no sphere key is given. Links of format 1 were written for the demo's scene. */
function usualScene(keys: KeyReader): Scene {
  const format = keys.take('format', wholeNumber({ min: 1, max: NEWEST_FORMAT })) ?? 1;
  return format > 1 || isBare(keys.names) || keys.names.some((key) => LATER_KEYS.test(key))
    ? OPENING_SCENE
    : DEMO_SCENE;
}

export function readScene(keys: KeyReader): Scene {
  const base = hasSphereKey(keys.names) ? sceneFrom({}) : usualScene(keys);
  let edit: Edit = {};
  for (const name of CHOICES) {
    const value = keys.take<Choices[typeof name]>(name, CHOICE_READERS[name]);
    if (value !== undefined) edit = { ...edit, [name]: value };
  }
  if (edit.units) edit = { ...edit, coords: 'physics' };
  for (const name of NAMES) edit = { ...edit, [name]: keys.take(name, readName, true) ?? '' };
  for (const field of FIELDS) {
    const values = { ...base.values, ...edit };
    edit = { ...edit, ...keys.take(field, (text, language) => readField(field, text, values, language)) };
  }
  for (const index of BOTH) {
    // An angle alone turns the components. Its speed is then spelt out, so that the speed's box has something to show.
    const [speed, values] = [fieldOf('speed', index), { ...base.values, ...edit }];
    if (values[fieldOf('angle', index)] !== null && values[speed] === null)
      edit = { ...edit, [speed]: spellValue(vectorIn(values, 'velocity', index).length()) };
  }
  if (edit.range2 && !edit.bearing2 && edit.bearing2 !== 0) {
    // Likewise a range alone keeps the coordinates' direction.
    const values = { ...base.values, ...edit };
    const towards = vectorIn(values, 'position', 1).minus(vectorIn(values, 'position', 0));
    if (!towards.isZero) edit = { ...edit, bearing2: angleGiven(towards, values) };
  }
  const { value: scene = base, refusal } = editScene(base, edit);
  keys.refuse(refusal);
  if (scene.values.dims === 2) for (const key of ['z1', 'z2', 'vz1', 'vz2']) keys.ignore(key);
  return scene;
}
