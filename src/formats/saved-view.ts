// What a link or a saved scene opens, to and from its flat keys.
import {
  COUNT_NAMES,
  COUNTS,
  DEFAULT_DISPLAY,
  SWITCH_NAMES,
  SWITCHES,
  type Display,
} from '../explore/display.ts';
import { DEMO_SCENE, OPENING_SCENE } from '../explore/examples.ts';
import { SPHERE_FIELDS } from '../explore/fields.ts';
import { FORMAT_2_KEYS, formatOf, readScene, sceneValues } from '../explore/keys.ts';
import { sceneFrom } from '../explore/scene.ts';
import { IMPACT_KEYS, impactValues, isPastChain, readImpact } from '../impact/keys.ts';
import { MOST_IMPACTS } from '../impact/scene.ts';
import type { ImpactView } from '../impact/view.ts';
import type { Language } from '../language/languages.ts';
import type { Reading, Refusal } from '../language/refusal.ts';
import { roundStep, snap } from '../math/snap.ts';
import { vec } from '../math/vector.ts';
import { hasStage, lessonPlaceOf, type Route, type Sheet } from '../route.ts';
import { plainView, type Camera, type SceneView } from '../scene/view.ts';
import { isTableKey, readTable, readTableDisplay, tableValues } from '../table/keys.ts';
import type { TableView } from '../table/view.ts';
import { startOf, type OtherStage } from '../teaching/lesson.ts';
import { LESSONS, stageOf, stepAt } from '../teaching/lessons/index.ts';
import {
  flag,
  KEYS,
  READERS,
  readKey,
  timeUpTo,
  wholeNumber,
  type Entries,
  type LinkValues,
  type Reader,
} from './keys.ts';
import { sheetOf, sheetValues } from './sheet-keys.ts';

export interface SavedView {
  readonly route: Route;
  readonly view: SceneView;
  /** What the Impact page holds, in place of `view`. */
  readonly impact?: ImpactView;
  /** Likewise for the Table page. */
  readonly table?: TableView;
  readonly embedded?: boolean;
  readonly language?: Language;
}

export interface OpenedView extends SavedView {
  /** False for a link to a worksheet or to the list of lessons, which leaves the user's scene alone. */
  readonly holdsScene: boolean;
  /** Links of the first release could carry a sheet beside another page. */
  readonly sheet: Sheet | null;
  /** Those that are not ours, or that this scene has no use for. */
  readonly unknownKeys: readonly string[];
}

/** Keys that say nothing of what to open. */
export const isBare = (keys: Iterable<string>): boolean =>
  [...keys].every((key) => key === 'lang' || key === 'page');

/** What shows when no sphere key is given. Links of format 1 were written for the demo's scene. */
function usualScene(entries: Entries) {
  const isFormat2 =
    Number(entries.get('format')) === 2 || [...entries.keys()].some((key) => FORMAT_2_KEYS.test(key));
  return isFormat2 || isBare(entries.keys()) ? OPENING_SCENE : DEMO_SCENE;
}

export function readSavedView(entries: Entries, readerLanguage: Language): Reading<OpenedView> {
  const refusals: Refusal[] = [];
  let language = readerLanguage;

  function take<T>(key: string, read: Reader<T>): T | undefined {
    const { value, refusal } = readKey(entries, key, read, language);
    if (refusal) refusals.push(refusal);
    return value;
  }

  language = take('lang', READERS.lang) ?? language;
  const given = Object.fromEntries(
    Object.entries(READERS).map(([key, read]) => [key, take<unknown>(key, read)]),
  ) as {
    [Key in keyof typeof READERS]?: ReturnType<(typeof READERS)[Key]>['value'];
  };

  const common = { embedded: given.embed ?? false, language: given.lang };
  const steps = given.lesson === undefined ? undefined : LESSONS[given.lesson - 1]?.steps;
  if (steps) take('step', wholeNumber({ min: 1, max: steps.length }));
  const at = given.lesson === undefined ? undefined : { lesson: given.lesson, step: given.step ?? 1 };
  const step = stepAt(at);
  const { viewx = 0, viewy = 0, viewz, vieww: width = 0, viewh: height = width } = given;
  const camera =
    Math.max(width, height) >= 1e-40 ? { centre: vec(viewx, viewy, viewz), width, height } : null;

  const lessonStage = (given.page ?? 'lessons') === 'lessons' ? step?.stage : undefined;
  // The app writes a format with every such scene, so a link without one is to the step as it begins.
  if (lessonStage && !entries.has('format')) {
    const start = {
      ...otherStageValues(lessonStage),
      ...(step?.reveal !== undefined && { reveal: step.reveal }),
    };
    const underlaid = Object.entries(start).map(([key, value]) => [key, String(value)] as const);
    return readSavedView(new Map([...underlaid, ['page', 'lessons'], ...entries]), readerLanguage);
  }
  const stage = lessonStage?.page ?? given.page;
  if (stage === 'impact' || stage === 'table') {
    const keys = [...entries.keys()];
    const route: Route = lessonStage ? { page: 'lessons', at } : { page: stage };
    const isKnown = (key: string) =>
      (lessonStage && (key === 'lesson' || key === 'step')) ||
      (stage === 'impact' ? IMPACT_KEYS.includes(key) : isTableKey(key));
    const unknownKeys = keys.filter((key) => !isKnown(key));
    const opened = {
      ...common,
      route,
      view: plainView(OPENING_SCENE),
      holdsScene: true,
      sheet: null,
      unknownKeys,
    };
    const reveal = given.reveal ?? null;
    if (stage === 'impact') {
      if (unknownKeys.some(isPastChain)) return { refusal: { kind: 'tooManyImpacts', limit: MOST_IMPACTS } };
      const impact = { ...readImpact(keys, take), time: take('t', timeUpTo(1)) ?? 0, reveal };
      return refusals[0] ? { refusal: refusals[0] } : { value: { ...opened, impact } };
    }
    const { value: scene, refusal } = readTable(keys, take);
    if (refusal) return { refusal: refusals[0] ?? refusal };
    const [display, time] = [readTableDisplay(take), take('t', timeUpTo(scene.duration)) ?? 0];
    // Only a lesson can bring a hidden run back.
    const table = { scene, display, time, camera, reveal: lessonStage ? reveal : null };
    return refusals[0] ? { refusal: refusals[0] } : { value: { ...opened, table } };
  }

  const hasSphereKey = SPHERE_FIELDS.some((field) => entries.has(field));
  // A bare link to a lesson's step opens it as the step begins.
  const base = hasSphereKey
    ? plainView(sceneFrom({}))
    : step
      ? startOf(step)
      : plainView(usualScene(entries));
  const { value: scene, refusal } = readScene(entries, base.scene, language);
  if (refusal) return { refusal: refusals[0] ?? refusal };

  const time = take('t', timeUpTo(scene.exact.duration?.toNumber() ?? 1e100)) ?? 0;
  const display = Object.fromEntries([
    ['tab', given.tab ?? base.display.tab],
    ['codeLanguage', given.code ?? base.display.codeLanguage],
    ...SWITCH_NAMES.map((name) => [name, take(SWITCHES[name].key, flag) ?? base.display[name]]),
    ...COUNT_NAMES.map((name) => [
      name,
      take(COUNTS[name].key, wholeNumber(COUNTS[name].range)) ?? base.display[name],
    ]),
  ]) as Display;
  if (refusals[0]) return { refusal: refusals[0] };

  const sheet = sheetOf(given);
  // A lesson's or a sheet's number is enough to open it.
  const hasSheet = Boolean(sheet.number ?? sheet.own ?? sheet.problems);
  const page = given.page ?? (at ? 'lessons' : hasSheet ? 'worksheet' : 'explore');
  const route: Route = page === 'worksheet' ? { page, sheet } : page === 'lessons' ? { page, at } : { page };
  const isIgnored = (key: string) =>
    !KEYS.includes(key) || (scene.values.dims === 2 && /^v?z[12]$/.test(key));
  return {
    value: {
      route,
      view: { scene, display, time, reveal: given.reveal ?? base.reveal, camera: camera ?? base.camera },
      ...common,
      holdsScene: hasSphereKey || hasStage(route),
      sheet: sheet.number && !sheet.isForPupils ? sheet : null,
      unknownKeys: [...entries.keys()].filter(isIgnored),
    },
  };
}

/** To a thousandth of its size, which is under a pixel. */
function cameraValues({ centre: { x, y, z }, width, height }: Camera): LinkValues {
  const step = roundStep(Math.max(width, height) / 10_000, [1]);
  const values = { viewx: x, viewy: y, ...(z !== undefined && { viewz: z }), vieww: width, viewh: height };
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, snap(value, step)]));
}

function viewValues({ scene, display, time, reveal, camera }: SceneView): LinkValues {
  const values: LinkValues = {
    ...(formatOf(scene) > 1 && { format: formatOf(scene) }),
    ...sceneValues(scene),
  };
  if (display.tab !== DEFAULT_DISPLAY.tab) values.tab = display.tab;
  if (display.codeLanguage !== DEFAULT_DISPLAY.codeLanguage) values.code = display.codeLanguage;
  if (time !== 0)
    values.t = time === 'impact' ? time : Math.min(time, scene.exact.duration?.toNumber() ?? time);
  for (const name of SWITCH_NAMES) if (display[name]) values[SWITCHES[name].key] = 1;
  for (const name of COUNT_NAMES)
    if (display[name] !== DEFAULT_DISPLAY[name]) values[COUNTS[name].key] = display[name];
  if (reveal !== null) values.reveal = reveal;
  return camera ? { ...values, ...cameraValues(camera) } : values;
}

const otherStageValues = ({ page, view }: OtherStage): LinkValues => ({
  format: 2,
  page,
  ...(page === 'impact' ? impactValues(view.scene, view.display) : tableValues(view.scene, view.display)),
  ...(view.time !== 0 && {
    t: page === 'table' && view.time !== 'impact' ? Math.min(view.time, view.scene.duration) : view.time,
  }),
  ...(view.reveal !== null && { reveal: view.reveal }),
  ...(page === 'table' && view.camera && cameraValues(view.camera)),
});

function stageValues({ route, view, impact, table }: SavedView): LinkValues | undefined {
  const page = stageOf(route);
  if (page === 'impact') return impact && otherStageValues({ page, view: impact });
  if (page === 'table') return table && otherStageValues({ page, view: table });
  return hasStage(route) ? viewValues(view) : undefined;
}

/** The open page's state alone, and only what differs from the defaults, so that a link fits on a board. */
export const linkValuesOf = ({ route, embedded, language, ...views }: SavedView): LinkValues => ({
  ...stageValues({ route, ...views }),
  ...(route.page !== 'explore' && { page: route.page }),
  ...lessonPlaceOf(route),
  ...(route.page === 'worksheet' && sheetValues(route.sheet)),
  ...(embedded && { embed: 1 }),
  ...(language && { lang: language }),
});
