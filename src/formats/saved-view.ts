// What a link or a saved scene opens, to and from its flat keys.
import type { Language } from '../language/languages.ts';
import { readNumber } from '../language/read-number.ts';
import { unitSpellings } from '../language/units.ts';
import { roundStep, snap } from '../math/snap.ts';
import {
  COUNT_NAMES,
  COUNTS,
  DEFAULT_DISPLAY,
  SWITCH_NAMES,
  SWITCHES,
  type Display,
} from '../scene/display.ts';
import { DEMO_SCENE, OPENING_SCENE } from '../scene/examples.ts';
import type { Reading, Refusal } from '../scene/refusal.ts';
import { hasStage, lessonPlaceOf, NEW_SHEET, type Route, type Sheet } from '../scene/route.ts';
import {
  DEFAULTS,
  editScene,
  FIELDS,
  rangeOf,
  sceneFrom,
  SPHERE_FIELDS,
  valuesOf,
  type Edit,
} from '../scene/scene.ts';
import { plainView, type Camera, type SceneView } from '../scene/scene-view.ts';
import { startOf } from '../teaching/lesson.ts';
import { LESSONS, stepAt } from '../teaching/lessons/index.ts';
import { flag, KEYS, READERS, wholeNumber, type Reader } from './keys.ts';
import { withoutClosingPunctuation } from './link-text.ts';

export type LinkValues = Record<string, string | number | boolean>;

export interface SavedView {
  readonly route: Route;
  readonly view: SceneView;
  readonly embedded?: boolean;
  readonly language?: Language;
}

export interface OpenedView extends SavedView {
  /** False for a link to a worksheet or to the list of lessons, which leaves the user's scene alone. */
  readonly holdsScene: boolean;
  /** Links of the first release could carry a sheet beside another page. */
  readonly sheet: Sheet | null;
  readonly unknownKeys: readonly string[];
}

/** Keys that say nothing of what to open. */
export const isBare = (keys: Iterable<string>): boolean =>
  [...keys].every((key) => key === 'lang' || key === 'page');

export function readSavedView(
  entries: ReadonlyMap<string, string>,
  readerLanguage: Language,
): Reading<OpenedView> {
  const refusals: Refusal[] = [];
  let language = readerLanguage;

  function take<T>(key: string, read: Reader<T>): T | undefined {
    const text = entries.get(key);
    if (text === undefined) return undefined;
    const reading = read(key === 'title' ? text : withoutClosingPunctuation(text) || text, language);
    if (reading.refusal) refusals.push({ kind: 'badValue', key, text, cause: reading.refusal });
    return reading.value;
  }

  language = take('lang', READERS.lang) ?? language;
  const given = Object.fromEntries(
    Object.entries(READERS).map(([key, read]) => [key, take<unknown>(key, read)]),
  ) as {
    [Key in keyof typeof READERS]?: ReturnType<(typeof READERS)[Key]>['value'];
  };

  const steps = given.lesson === undefined ? undefined : LESSONS[given.lesson - 1]?.steps;
  if (steps) take('step', wholeNumber({ min: 1, max: steps.length }));
  const at = given.lesson === undefined ? undefined : { lesson: given.lesson, step: given.step ?? 1 };
  const step = stepAt(at);
  const hasSphereKey = SPHERE_FIELDS.some((field) => entries.has(field));
  // A bare link to a lesson's step opens it as the step begins.
  const usual = step ? startOf(step) : plainView(isBare(entries.keys()) ? OPENING_SCENE : DEMO_SCENE);
  const base = hasSphereKey ? plainView(sceneFrom({})) : usual;

  const coords = given.coords ?? base.scene.coords;
  const numbers = FIELDS.flatMap((field) => {
    const value = take(field, (text) =>
      readNumber(text, rangeOf(field), { language, units: unitSpellings(field, coords) }),
    );
    return value === undefined ? [] : [[field, value]];
  });
  const display = Object.fromEntries([
    ['tab', given.tab ?? base.display.tab],
    ...SWITCH_NAMES.map((name) => [name, take(SWITCHES[name].key, flag) ?? base.display[name]]),
    ...COUNT_NAMES.map((name) => [
      name,
      take(COUNTS[name].key, wholeNumber(COUNTS[name].range)) ?? base.display[name],
    ]),
  ]) as Display;
  if (refusals[0]) return { refusal: refusals[0] };
  const scene = editScene(base.scene, {
    ...(Object.fromEntries(numbers) as Edit),
    coords,
    model: given.model ?? base.scene.model,
  });
  if (scene.refusal) return scene;

  const { viewx: x = 0, viewy: y = 0, vieww: width = 0, viewh: height = width } = given;
  const camera = width + height > 0 ? { centre: { x, y }, width, height } : null;
  const sheet = {
    number: given.sheet ?? null,
    title: given.title ?? '',
    onScreen: given.onscreen ?? false,
    variant: given.variant ?? 1,
  };
  // A lesson's or a sheet's number is enough to open it.
  const page = given.page ?? (at ? 'lessons' : sheet.number ? 'worksheet' : 'explore');
  const route: Route = page === 'worksheet' ? { page, sheet } : page === 'lessons' ? { page, at } : { page };
  return {
    value: {
      route,
      view: { scene: scene.value, display, time: given.t ?? 0, reveal: given.reveal ?? base.reveal, camera },
      embedded: given.embed ?? false,
      language: given.lang,
      holdsScene: hasSphereKey || hasStage(route),
      sheet: sheet.number ? sheet : null,
      unknownKeys: [...entries.keys()].filter((key) => !KEYS.includes(key)),
    },
  };
}

/** To a thousandth of its size, which is under a pixel. */
function cameraValues({ centre, width, height }: Camera): LinkValues {
  const step = roundStep(Math.max(width, height) / 10_000, [1]);
  return {
    viewx: snap(centre.x, step),
    viewy: snap(centre.y, step),
    vieww: snap(width, step),
    viewh: snap(height, step),
  };
}

function viewValues({ scene, display, time, reveal, camera }: SceneView): LinkValues {
  const numbers = valuesOf(scene);
  const changed = ([...FIELDS, 'model', 'coords'] as const).filter((key) => numbers[key] !== DEFAULTS[key]);
  const values: LinkValues = Object.fromEntries(changed.map((key) => [key, numbers[key]]));
  // With no sphere key at all, the demo's scene would show instead.
  if (!SPHERE_FIELDS.some((field) => field in values)) values.r1 = numbers.r1;
  if (display.tab !== DEFAULT_DISPLAY.tab) values.tab = display.tab;
  if (time !== 0) values.t = time;
  for (const name of SWITCH_NAMES) if (display[name]) values[SWITCHES[name].key] = 1;
  for (const name of COUNT_NAMES)
    if (display[name] !== DEFAULT_DISPLAY[name]) values[COUNTS[name].key] = display[name];
  if (reveal !== null) values.reveal = reveal;
  return camera ? { ...values, ...cameraValues(camera) } : values;
}

const sheetValues = ({ number, title, onScreen, variant }: Sheet): LinkValues => ({
  ...(number && { sheet: number }),
  ...(title && { title }),
  ...(onScreen && { onscreen: 1 }),
  ...(variant !== NEW_SHEET.variant && { variant }),
});

/** The open page's state alone, and only what differs from the defaults, so that a link fits on a board. */
export const linkValuesOf = ({ route, view, embedded, language }: SavedView): LinkValues => ({
  ...(hasStage(route) && viewValues(view)),
  ...(route.page !== 'explore' && { page: route.page }),
  ...lessonPlaceOf(route),
  ...(route.page === 'worksheet' && sheetValues(route.sheet)),
  ...(embedded && { embed: 1 }),
  ...(language && { lang: language }),
});
