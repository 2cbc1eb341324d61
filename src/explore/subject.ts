import type { Subject } from '../scene/subject.ts';
import { DISPLAY_KEYS, plainView, type Display } from './display.ts';
import { EXAMPLES, OPENING_SCENE } from './examples.ts';
import { hasSphereKey, readScene, sceneValues } from './keys.ts';
import { isSameScene, Scene } from './scene.ts';

export const EXPLORE: Subject<Scene, Display> = {
  opening: plainView(OPENING_SCENE),
  displayKeys: DISPLAY_KEYS,
  hasCamera: true,
  hasOneAnswer: true,
  examples: EXAMPLES,
  isSame: isSameScene,
  end: ({ exact }) => exact.duration?.toNumber() ?? 1e100,
  isSpeltBy: hasSphereKey,
  read: readScene,
  write: sceneValues,
  isExactScene: (value) => value instanceof Scene,
};
