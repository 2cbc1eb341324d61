// The Table page's scene to and from its keys. docs/table.md lists them.
import { readNumber } from '../language/read-number.ts';
import type { Refusal } from '../language/refusal.ts';
import { within, type Range } from '../math/range.ts';
import { KeyReader, wholeNumber, type LinkValues, type Reader } from '../scene/keys.ts';
import { OPENING_TABLE } from './examples.ts';
import { refusalOfTable } from './overlaps.ts';
import { EMPTY_TABLE, MOST, NO_CROWD, SPHERE_DEFAULTS, TABLE_RANGES, type TableScene } from './scene.ts';

const FULL = { kind: 'tableFull', ...MOST } as const;
const SPHERE_KEY = /^(?:v?[xy]|r|m)([1-9]\d{0,3})$/;
const WALL_KEY = /^(?:[ab][xy]|e)([1-9]\d{0,3})$/;
const CROWD_KEYS = { count: 'crowd', radius: 'crowdr', speed: 'crowdspeed', seed: 'seed' } as const;
const WHOLE_TABLE_KEYS = ['e', 'duration', 'taken', ...Object.values(CROWD_KEYS)];

const isSceneKey = (key: string) =>
  SPHERE_KEY.test(key) || WALL_KEY.test(key) || WHOLE_TABLE_KEYS.includes(key);

/** Saved tables hold a great many numbers, and those that the app wrote need no parsing. */
const numberIn =
  (range: Range): Reader<number> =>
  (text, language) => {
    const value = Number(text);
    return String(value) === text && within(value, range) ? { value } : readNumber(text, range, { language });
  };

export const tableNumber = (name: keyof typeof TABLE_RANGES): Reader<number> =>
  name === 'count' || name === 'seed' ? wholeNumber(TABLE_RANGES[name]) : numberIn(TABLE_RANGES[name]);

const places: Reader<number[]> = (text, language) => {
  if (text.length > LONGEST_TABLE) return { refusal: FULL };
  const readings = text.split('_').map((part) => tableNumber('count')(part, language));
  const refusal = readings.find((reading) => reading.refusal)?.refusal;
  return refusal ? { refusal } : { value: readings.flatMap(({ value }) => value ?? []) };
};

export function readTable(keys: KeyReader): TableScene {
  const { names: given } = keys;
  if (!given.some(isSceneKey)) return OPENING_TABLE;
  const numbersIn = (pattern: RegExp) =>
    [...new Set(given.flatMap((key) => pattern.exec(key)?.[1] ?? []))].sort((a, b) => Number(a) - Number(b));
  const [spheres, walls] = [numbersIn(SPHERE_KEY), numbersIn(WALL_KEY)];
  if (spheres.length > MOST.spheres || walls.length > MOST.walls) {
    keys.refuse(FULL);
    return EMPTY_TABLE;
  }

  function each<Name extends keyof typeof TABLE_RANGES>(
    defaults: Record<Name, number>,
    keyOf: (name: Name) => string,
  ) {
    const names = Object.keys(defaults) as Name[];
    const entries = names.map((name) => [name, keys.take(keyOf(name), tableNumber(name)) ?? defaults[name]]);
    return Object.fromEntries(entries) as Record<Name, number>;
  }
  const { taken, ...crowd } = NO_CROWD;
  const scene: TableScene = {
    spheres: spheres.map((number) => each(SPHERE_DEFAULTS, (name) => name + number)),
    walls: walls.map((number) => ({
      ...each({ ax: 0, ay: 0, bx: 0, by: 0 }, (name) => name + number),
      ...(given.includes(`e${number}`) && { e: keys.take(`e${number}`, tableNumber('e')) }),
    })),
    crowd: { ...each(crowd, (name) => CROWD_KEYS[name]), taken: keys.take('taken', places) ?? taken },
    ...each({ e: EMPTY_TABLE.e, duration: EMPTY_TABLE.duration }, (name) => name),
  };
  keys.refuse(refusalOfLinkedTable(scene));
  return scene;
}

/** Only what differs from the defaults, except what says that a sphere, or the table itself, is there. */
export function tableValues({ spheres, walls, crowd, e, duration }: TableScene): LinkValues {
  const values: LinkValues = {};
  for (const [index, sphere] of spheres.entries())
    for (const name of Object.keys(SPHERE_DEFAULTS) as (keyof typeof sphere)[])
      if (name === 'x' || sphere[name] !== SPHERE_DEFAULTS[name]) values[name + (index + 1)] = sphere[name];
  for (const [index, wall] of walls.entries())
    for (const name of ['ax', 'ay', 'bx', 'by', 'e'] as const)
      if (wall[name] !== undefined && (name === 'e' || wall[name] !== 0))
        values[name + (index + 1)] = wall[name];
  for (const name of Object.keys(CROWD_KEYS) as (keyof typeof CROWD_KEYS)[])
    if (crowd[name] !== NO_CROWD[name]) values[CROWD_KEYS[name]] = crowd[name];
  return {
    ...values,
    ...(crowd.taken.length > 0 && { taken: crowd.taken.join('_') }),
    ...(e !== EMPTY_TABLE.e && { e }),
    duration,
  };
}

/** Of a link's 8,000 characters, the rest are left for the page's address and the view's own keys. */
const LONGEST_TABLE = 7400;

/** @internal */
export const isLinkable = (scene: TableScene): boolean =>
  Object.entries(tableValues(scene)).join('&').length <= LONGEST_TABLE;

/** A table that no link could hold could be neither shared nor edited. */
export const refusalOfLinkedTable = (scene: TableScene): Refusal | undefined =>
  refusalOfTable(scene) ?? (isLinkable(scene) ? undefined : FULL);
