import type { Topic } from '../explain/topics.ts';
import type { Locale } from '../language/locale.ts';
import { frameOf, type Frame } from '../scene/reference-frame.ts';
import type { Scene } from '../scene/scene.ts';
import { revealOf, type View } from '../scene/view.ts';
import type { Viewport } from './viewport.ts';

interface StageInput {
  readonly scene: Scene;
  readonly view: View;
  readonly topics: readonly Topic[];
  readonly locale: Locale;
  readonly viewport: Viewport;
}

/** All that the stage's shapes are made from. */
export interface Setting extends StageInput, Frame {
  readonly reveal: number;
  /** A length in pixels, in the world's units. */
  readonly pixels: (count: number) => number;
}

/** `blend` is given while the point of view is changing. */
export function settingOf(input: StageInput, blend?: number): Setting {
  const { scene, view, viewport } = input;
  return {
    ...input,
    ...frameOf(scene, view, blend),
    reveal: revealOf(view),
    pixels: (count) => count / viewport.scale.x,
  };
}
