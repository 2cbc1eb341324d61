import type { Camera } from '../drawing/camera.ts';
import { CODE_LANGUAGES, type CodeLanguage } from '../listing/translate.ts';
import { oneOf, type Reader } from './keys.ts';
import type { Time } from './time.ts';
/** A subject's scene as it stands on screen. */
export interface View<Scene = object, Display = object> {
  readonly scene: Scene;
  readonly display: Display;
  readonly time: Time;
  /** A level of REVEAL while predicting, or while a lesson is asking; null otherwise. */
  readonly reveal: number | null;
  /** Null when the user has neither zoomed nor panned. */
  readonly camera: Camera | null;
}

/** How one setting of a display stands in a link. */
export interface DisplayKey<Value> {
  readonly key: string;
  readonly initial: Value;
  readonly read: Reader<Value>;
  write?(value: Value): string | number;
  /** It is the user's choice, which opening an example leaves as it is. */
  readonly isLasting?: boolean;
}
export type DisplayKeys<Display> = { readonly [Name in keyof Display]: DisplayKey<Display[Name]> };

export const displayRows = (keys: object) => Object.entries(keys) as [name: string, DisplayKey<unknown>][];

export const CODE_KEY: DisplayKey<CodeLanguage> = {
  key: 'code',
  initial: 'javascript',
  read: oneOf(CODE_LANGUAGES),
};

export const initialDisplay = <Display>(keys: DisplayKeys<Display>) =>
  Object.fromEntries(displayRows(keys).map(([name, { initial }]) => [name, initial])) as Display;

/** Makes a subject's views as they are when just opened. */
export function viewMaker<Scene, Display>(keys: DisplayKeys<Display>) {
  const initial = initialDisplay(keys);
  return (scene: Scene, display: Partial<Display> = {}): View<Scene, Display> => ({
    scene,
    display: { ...initial, ...display },
    time: 0,
    reveal: null,
    camera: null,
  });
}
