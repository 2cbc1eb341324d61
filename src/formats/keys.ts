// A scene and its view as flat keys: what links and scene files both hold. docs/formats.md lists them.
import { LANGUAGES, type Language } from '../language/languages.ts';
import type { Refusal, Reading } from '../scene/refusal.ts';
import { readNumber, readWholeNumber } from '../language/read-number.ts';
import { SUBSTEPS } from '../physics/sweep/sampling.ts';
import { MODELS } from '../physics/types.ts';
import { LESSONS } from '../teaching/lessons.ts';
import { readSheetNumber, VARIANTS, writeSheetNumber } from './sheet-number.ts';
import { OPENING_SCENE } from '../scene/examples.ts';
import { withoutClosingPunctuation } from './link-text.ts';
import {
  COORDS,
  DEFAULTS,
  editScene,
  FIELDS,
  rangeOf,
  sceneFrom,
  SPHERE_FIELDS,
  valuesOf,
  type Edit,
  type Scene,
} from '../scene/scene.ts';
import { unitSpellings } from '../language/units.ts';
import { DEFAULT_VIEW, PAGES, REVEAL, TABS, type View } from '../scene/view.ts';

export const LONGEST_TITLE = 120;

export interface Setup {
  readonly scene: Scene;
  readonly view: View;
  readonly language?: Language;
}

export type Settings = Record<string, string | number>;
type Reader<T> = (text: string, language: Language) => Reading<T>;

function word<T extends string>(words: readonly T[]): Reader<T> {
  return (text) => {
    const value = words.find((candidate) => candidate === text.trim().toLowerCase());
    return value ? { value } : { refusal: { kind: 'unknownWord', words } };
  };
}

const whole =
  (min: number, max: number): Reader<number> =>
  (text, language) =>
    readWholeNumber(text, { min, max }, { language });

const flag: Reader<boolean> = (text, language) => {
  const reading = word(['1', '0', 'true', 'false'])(text, language);
  return reading.refusal ? reading : { value: reading.value === '1' || reading.value === 'true' };
};

const time: Reader<View['time']> = (text, language) =>
  text.trim().toLowerCase() === 'impact'
    ? { value: 'impact' }
    : readNumber(text, { min: 0, max: 1 }, { language });

const sheet: Reader<string> = (text) => {
  const reading = readSheetNumber(text);
  return reading.refusal ? reading : { value: writeSheetNumber(reading.value) };
};

const title: Reader<string> = (value) =>
  value.length > LONGEST_TITLE ? { refusal: { kind: 'textTooLong', limit: LONGEST_TITLE } } : { value };

const VIEW_KEYS: { [Name in keyof View]: readonly [key: string, read: Reader<View[Name]>] } = {
  page: ['page', word(PAGES)],
  tab: ['tab', word(TABS)],
  time: ['t', time],
  pauseAtImpact: ['pause', flag],
  passThrough: ['through', flag],
  fromSphere2: ['from2', flag],
  aimRegion: ['aim', flag],
  momentumArrows: ['momentum', flag],
  centreOfMass: ['centre', flag],
  substeps: ['substeps', whole(SUBSTEPS.min, SUBSTEPS.max)],
  codeStep: ['line', whole(1, 99)],
  reveal: ['reveal', whole(REVEAL.nothing, REVEAL.where)],
  lesson: ['lesson', whole(1, LESSONS.length)],
  step: ['step', whole(1, 99)],
  sheet: ['sheet', sheet],
  title: ['title', title],
  onScreen: ['onscreen', flag],
  variant: ['variant', whole(VARIANTS.min, VARIANTS.max)],
  embedded: ['embed', flag],
};
const VIEW_NAMES = Object.keys(VIEW_KEYS) as (keyof View)[];

export const KEYS: readonly string[] = [
  ...FIELDS,
  'model',
  'coords',
  'lang',
  'format',
  ...VIEW_NAMES.map((name) => VIEW_KEYS[name][0]),
];

export function readSettings(entries: ReadonlyMap<string, string>, readerLanguage: Language): Reading<Setup> {
  const refusals: Refusal[] = [];
  let language = readerLanguage;

  function take<T>(key: string, read: Reader<T>): T | undefined {
    const text = entries.get(key);
    if (text === undefined) return undefined;
    const reading = read(key === 'title' ? text : withoutClosingPunctuation(text) || text, language);
    if (reading.refusal) refusals.push({ kind: 'badValue', key, text, cause: reading.refusal });
    return reading.value;
  }

  const namedLanguage = take('lang', word(LANGUAGES));
  language = namedLanguage ?? language;

  const given: Partial<View> = Object.fromEntries(
    VIEW_NAMES.map((name) => [name, take<unknown>(VIEW_KEYS[name][0], VIEW_KEYS[name][1])] as const).filter(
      ([, value]) => value !== undefined,
    ),
  );
  const view = { ...DEFAULT_VIEW, ...given };
  const steps = view.lesson === null ? undefined : LESSONS[view.lesson - 1]?.steps;
  if (steps) take('step', whole(1, steps.length));

  const usual = steps?.[view.step - 1]?.scene ?? OPENING_SCENE;
  const base = SPHERE_FIELDS.some((field) => entries.has(field)) ? sceneFrom({}) : usual;
  const coords = take('coords', word(COORDS)) ?? base.coords;
  const edit: { -readonly [Key in keyof Edit]: Edit[Key] } = {
    coords,
    model: take('model', word(MODELS)) ?? base.model,
  };
  for (const field of FIELDS) {
    const value = take(field, (text) =>
      readNumber(text, rangeOf(field), { language, units: unitSpellings(field, coords) }),
    );
    if (value !== undefined) edit[field] = value;
  }

  if (refusals[0]) return { refusal: refusals[0] };
  const scene = editScene(base, edit);
  if (scene.refusal) return scene;

  // A lesson's or a sheet's number is enough to open it.
  const implied = view.lesson !== null ? 'lessons' : view.sheet !== null ? 'worksheet' : view.page;
  const page = given.page ?? implied;
  // A bare link to a step opens it as the step begins.
  const start = base === usual ? steps?.[view.step - 1]?.view : undefined;
  return {
    value: { scene: scene.value, view: { ...view, ...start, ...given, page }, language: namedLanguage },
  };
}

/** Only what differs from the defaults, so that a link stays short enough for a board. */
export function settingsOf({ scene, view, language }: Setup): Settings {
  const values = valuesOf(scene);
  const changed = [...FIELDS, 'model', 'coords'] as const;
  const settings: Settings = Object.fromEntries(
    changed.filter((key) => values[key] !== DEFAULTS[key]).map((key) => [key, values[key]]),
  );
  // With no sphere key at all, the opening scene would show instead.
  if (!SPHERE_FIELDS.some((field) => field in settings)) settings.r1 = values.r1;
  for (const name of VIEW_NAMES) {
    const value = view[name];
    if (value !== DEFAULT_VIEW[name] && value !== null)
      settings[VIEW_KEYS[name][0]] = typeof value === 'boolean' ? 1 : value;
  }
  if (view.page === 'explore' && (view.sheet !== null || view.lesson !== null)) settings.page = view.page;
  if (language) settings.lang = language;
  return settings;
}
