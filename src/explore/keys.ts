// A scene to and from its keys.
import { READERS, readKey, type Entries, type LinkValues } from '../formats/keys.ts';
import { impactFrom, impactValues } from '../impact/keys.ts';
import type { ImpactScene } from '../impact/scene.ts';
import { givenOf } from '../language/given.ts';
import type { Language } from '../language/languages.ts';
import type { Reading } from '../language/refusal.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { BOTH } from '../physics/types.ts';
import { CHOICES, DEFAULTS, fieldOf, FIELDS, SPHERE_FIELDS, type Choices, type Edit } from './fields.ts';
import { readField } from './read-field.ts';
import { editScene, Scene, sceneFrom } from './scene.ts';
import { vectorIn } from './velocity.ts';

/** The keys that format 2 added for a scene. */
export const FORMAT_2_KEYS = /^(v?z[12]|(speed|angle)[12]|duration|within|units|angles|dims)$/;

/** The lowest format that can hold a scene, so that an old offline copy opens all it can and refuses the rest by name. */
export const formatOf = (scene: Scene): 1 | 2 =>
  scene.isBookProblem ||
  scene.values.chosen.includes('duration') ||
  FIELDS.some((field) => typeof scene.values[field] === 'object' && scene.values[field] !== null)
    ? 2
    : 1;

/** `base` gives whatever the keys do not. */
export function readScene(entries: Entries, base: Scene, language: Language): Reading<Scene> {
  let edit: Edit = {};
  for (const name of CHOICES) {
    const { value, refusal } = readKey<Choices[typeof name]>(entries, name, READERS[name], language);
    if (refusal) return { refusal };
    if (value !== undefined) edit = { ...edit, [name]: value };
  }
  if (edit.units) edit = { ...edit, coords: 'physics' };
  for (const field of FIELDS) {
    const { value, refusal } = readKey(
      entries,
      field,
      (text) => readField(field, text, { ...base.values, ...edit }, language),
      language,
    );
    if (refusal) return { refusal };
    edit = { ...edit, ...value };
  }
  for (const index of BOTH) {
    // An angle alone turns the components. Its speed is then spelt out, so that the speed's box has something to show.
    const [speed, values] = [fieldOf('speed', index), { ...base.values, ...edit }];
    if (values[fieldOf('angle', index)] !== null && values[speed] === null)
      edit = { ...edit, [speed]: givenOf(vectorIn(values, 'velocity', index).length()) };
  }
  return editScene(base, edit);
}

/** Only what differs from the defaults, or was chosen. */
export const sceneValues = memoiseByIdentity(({ values }: Scene): Readonly<LinkValues> => {
  const changed = [...FIELDS, ...CHOICES].filter(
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

const isImpactScene = (value: unknown): value is ImpactScene =>
  typeof value === 'object' && value !== null && 'setups' in value;

function unreadable(): never {
  throw new SyntaxError('A stored scene cannot be read.');
}

/** JSON for anything that holds scenes, whose exact values JSON cannot. */
export const stringifyWithScenes = (whole: unknown): string =>
  JSON.stringify(whole, (_, value: unknown) => {
    if (value instanceof Scene) return { sceneKeys: sceneValues(value) };
    return isImpactScene(value) ? { impactKeys: impactValues(value) } : value;
  });

export const parseWithScenes = (text: string): unknown =>
  JSON.parse(text, (_, value: { sceneKeys?: LinkValues; impactKeys?: LinkValues } | null) => {
    if (value?.impactKeys) return impactFrom(value.impactKeys) ?? unreadable();
    if (!value?.sceneKeys) return value;
    const scene = readScene(
      new Map(Object.entries(value.sceneKeys).map(([key, given]) => [key, String(given)])),
      sceneFrom({}),
      'en',
    );
    return scene.value ?? unreadable();
  });
