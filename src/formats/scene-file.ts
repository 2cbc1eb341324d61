import { visit } from 'jsonc-parser';
import * as v from 'valibot';
import type { Reading, Refusal } from '../scene/refusal.ts';
import { keyOf, LONGEST_TITLE, NEWEST_FORMAT, type LinkValues } from './keys.ts';
import { readSavedView, type OpenedView } from './saved-view.ts';
import { formatOf } from './scene-keys.ts';

const APP = 'sphere-collision';
const LARGEST_FILE_MB = 5;
export const LARGEST_FILE = LARGEST_FILE_MB * 1024 * 1024;
export const MOST_SCENES = 5000;
export const LONGEST_NAME = LONGEST_TITLE;

export interface NamedScene {
  readonly name: string;
  readonly settings: LinkValues;
}

const Envelope = v.looseObject({ app: v.literal(APP) });
const Versioned = v.looseObject({
  format: v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.integer(), v.minValue(1)),
});
const Listed = v.looseObject({ scenes: v.array(v.unknown()) });
const Entry = v.object({
  name: v.string(),
  settings: v.record(v.string(), v.union([v.string(), v.boolean(), v.pipe(v.number(), v.finite())])),
});

const badEntry = (issues: [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]], whole: string) =>
  ({ refusal: { kind: 'badEntry', path: v.getDotPath(issues[0]) ?? whole } }) as const;

export function openSettings(settings: LinkValues): Reading<OpenedView> {
  const entries = Object.entries(settings).map(([key, value]) => [keyOf(key), String(value)] as const);
  return readSavedView(new Map(entries), 'en');
}

export function formatNeededBy({ settings }: NamedScene): number {
  const { value } = openSettings(settings);
  return value && !value.impact && !value.table ? formatOf(value.view.scene) : NEWEST_FORMAT;
}

export function checkNamedScene(data: unknown): Reading<NamedScene> {
  const entry = v.safeParse(Entry, data);
  if (!entry.success) return badEntry(entry.issues, 'name');
  if (entry.output.name.length > LONGEST_NAME) {
    return {
      refusal: {
        kind: 'badValue',
        key: 'name',
        text: entry.output.name,
        cause: { kind: 'textTooLong', limit: LONGEST_NAME },
      },
    };
  }
  const { value, refusal } = openSettings(entry.output.settings);
  if (refusal) return { refusal };
  // With no key of ours it would open as the demo's scene, which nobody meant.
  const keys = value.unknownKeys;
  const isForeign = keys.length > 0 && keys.length === Object.keys(entry.output.settings).length;
  return isForeign ? { refusal: { kind: 'onlyUnknownKeys', keys } } : { value: entry.output };
}

/** Notepad saves UTF-8 with or without a BOM, UTF-16 in either byte order, or Windows-1252. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Browsers word JSON.parse's errors differently, and Safari's give no place. */
function damageIn(text: string): Refusal {
  let place: { line: number; column: number } | undefined;
  const onError = (_error: number, _offset: number, _length: number, line: number, column: number) => {
    place = { line: line + 1, column: column + 1 };
    throw new SyntaxError();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The first error is all that is wanted. Nesting too deep to visit ends here too.
  }
  return place ? { kind: 'fileDamaged', ...place } : { kind: 'fileForeign' };
}

/** All of the file's scenes, or the first reason to take none. */
export function readSceneFile(bytes: Uint8Array): Reading<NamedScene[]> {
  if (bytes.length > LARGEST_FILE) return { refusal: { kind: 'fileTooLarge', limit: LARGEST_FILE_MB } };
  const text = decode(bytes).trimEnd();
  if (text === '') return { refusal: { kind: 'fileEmpty' } };
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return {
      refusal: /^\s*\{/.test(text) || text.includes(`"${APP}"`) ? damageIn(text) : { kind: 'fileForeign' },
    };
  }
  if (!v.is(Envelope, data)) return { refusal: { kind: 'fileForeign' } };
  const versioned = v.safeParse(Versioned, data);
  if (!versioned.success) return badEntry(versioned.issues, 'format');
  if (versioned.output.format > NEWEST_FORMAT)
    return { refusal: { kind: 'newerFile', format: versioned.output.format } };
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
  return `{\n  "app": "${APP}",\n  "format": ${scenes.some((scene) => formatNeededBy(scene) > 1) ? NEWEST_FORMAT : 1},\n  "scenes": [\n${lines.join(',\n')}\n  ]\n}\n`;
}
