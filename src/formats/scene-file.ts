import * as v from 'valibot';
import type { Reading } from '../language/refusal.ts';
import { KeyReader, NEWEST_FORMAT, type LinkValues } from '../scene/keys.ts';
import { APP, badEntry, readAppFile, tooLong } from './app-file.ts';
import { keyOf, LONGEST_TITLE } from './keys.ts';
import { readSavedView, type OpenedView } from './saved-view.ts';

export const MOST_SCENES = 5000;
export const LONGEST_NAME = LONGEST_TITLE;

export interface NamedScene {
  readonly name: string;
  readonly settings: LinkValues;
}

const Listed = v.looseObject({ scenes: v.array(v.unknown()) });
export const Settings = v.record(
  v.string(),
  v.union([v.string(), v.boolean(), v.pipe(v.number(), v.finite())]),
);
const Entry = v.object({ name: v.string(), settings: Settings });

export function openSettings(settings: LinkValues, isTidy?: true): Reading<OpenedView> {
  const entries = Object.entries(settings).map(([key, value]) => [keyOf(key), String(value)] as const);
  return readSavedView(new KeyReader(new Map(entries), 'en', isTidy));
}

export function checkNamedScene(data: unknown): Reading<NamedScene> {
  const entry = v.safeParse(Entry, data);
  if (!entry.success) return badEntry(entry.issues, 'name');
  if (entry.output.name.length > LONGEST_NAME)
    return { refusal: tooLong('name', entry.output.name, LONGEST_NAME) };
  const { value, refusal } = openSettings(entry.output.settings);
  if (refusal) return { refusal };
  // With no key of ours it would open as the demo's scene, which nobody meant.
  const keys = value.unknownKeys;
  const isForeign = keys.length > 0 && keys.length === Object.keys(entry.output.settings).length;
  return isForeign ? { refusal: { kind: 'onlyUnknownKeys', keys } } : { value: entry.output };
}

/** All of the file's scenes, or the first reason to take none. */
export function readSceneFile(bytes: Uint8Array): Reading<NamedScene[]> {
  const { value: data, refusal } = readAppFile(bytes);
  if (refusal) return { refusal };
  const listed = v.safeParse(Listed, data);
  if (!listed.success) return badEntry(listed.issues, 'scenes');
  if (listed.output.scenes.length > MOST_SCENES)
    return { refusal: { kind: 'tooManyScenes', limit: MOST_SCENES } };

  const scenes: NamedScene[] = [];
  for (const entry of listed.output.scenes) {
    const scene = checkNamedScene(entry);
    if (scene.refusal)
      return { refusal: { kind: 'badScene', position: scenes.length + 1, cause: scene.refusal } };
    scenes.push(scene.value);
  }
  return { value: scenes };
}

/** One scene a line: easy to read and edit, and a full library stays under the size limit. */
export function writeSceneFile(scenes: readonly NamedScene[]): string {
  const lines = scenes.map(
    ({ name, settings }) => `    ${JSON.stringify({ name, settings }, null, 1).replace(/\n */g, ' ')}`,
  );
  return `{\n  "app": "${APP}",\n  "format": ${NEWEST_FORMAT},\n  "scenes": [\n${lines.join(',\n')}\n  ]\n}\n`;
}
