import { temporal } from 'zundo';
import { create } from 'zustand';
import type { Topic } from '../../src/explain/topics.ts';
import { fittedCamera, type Camera } from '../../src/figure/camera.ts';
import type { Size } from '../../src/figure/viewport.ts';
import { LANGUAGES, preferredLanguage, type Language } from '../../src/language/languages.ts';
import type { Locale } from '../../src/language/locale.ts';
import type { SphereIndex } from '../../src/physics/types.ts';
import type { Vec } from '../../src/math/vector.ts';
import { OPENING_SCENE } from '../../src/scene/examples.ts';
import type { Scene } from '../../src/scene/scene.ts';
import { DEFAULT_VIEW, type View } from '../../src/scene/view.ts';
import { recall } from './storage.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
const UNDO_STEPS = 200;

export interface Guess {
  readonly touch?: boolean;
  readonly t0?: number;
  readonly end?: Vec;
}

export interface Notice {
  readonly isProblem?: boolean;
  /** A function, so that it follows a change of language. */
  readonly words: (locale: Locale) => string;
  readonly undo?: () => void;
}

/** The part of the state that undo restores. */
export interface Scenes {
  /** Changes with every move of a gesture. */
  readonly scene: Scene;
  /** What the panels show: during a gesture it trails `scene`, so that the stage never waits for them. */
  readonly followed: Scene;
  /** What the working shows. It trails `followed` in turn, so that no frame has to update both. */
  readonly worked: Scene;
  /** As the last gesture left it. */
  readonly settled: Scene;
  /** As it was opened; Reset returns here. */
  readonly baseline: Scene;
}

/** The user's own work, set aside during a lesson. */
export interface OwnWork {
  readonly scene: Scene;
  readonly view: View;
  readonly baseline?: Scene;
  readonly camera?: Camera;
  readonly history?: { pastStates: Partial<Scenes>[]; futureStates: Partial<Scenes>[] };
}

export interface State extends Scenes {
  readonly view: View;
  readonly own: OwnWork | null;
  readonly language: Language;
  readonly theme: (typeof THEMES)[number];
  readonly deviceIsDark: boolean;
  readonly camera: Camera;
  readonly stage: Size & { readonly textSize: number };
  readonly panning: boolean;
  /** A pointer is dragging on the stage. */
  readonly dragging: boolean;
  readonly selected: SphereIndex;
  readonly highlight: { readonly id: string; readonly topics: readonly Topic[] } | null;
  /** The part of the open tab to scroll to. */
  readonly spotlight: string | null;
  readonly playing: boolean;
  readonly slow: boolean;
  readonly guess: Guess;
  readonly presenting: boolean;
  readonly showsControls: boolean;
  readonly showsMathematics: boolean;
  readonly dialog: 'share' | 'library' | 'settings' | 'help' | null;
  /** Text to copy by hand, where there is no clipboard. */
  readonly textToCopy: string | null;
  readonly notice: Notice | null;
}

export const scenesAt = (scene: Scene, baseline = scene): Scenes => ({
  scene,
  followed: scene,
  worked: scene,
  settled: scene,
  baseline,
});

/** The language of a link that names none. */
export function usualLanguage(): Language {
  const chosen = recall('localStorage', 'language');
  return LANGUAGES.find((language) => language === chosen) ?? preferredLanguage(navigator.languages);
}

export const useStore = create<State>()(
  temporal(
    (): State => ({
      ...scenesAt(OPENING_SCENE),
      view: DEFAULT_VIEW,
      own: null,
      language: usualLanguage(),
      theme: THEMES.find((theme) => theme === recall('localStorage', 'theme')) ?? 'system',
      deviceIsDark: false,
      camera: fittedCamera(OPENING_SCENE),
      stage: { width: 800, height: 600, textSize: 15 },
      panning: false,
      dragging: false,
      selected: 0,
      highlight: null,
      spotlight: null,
      playing: false,
      slow: false,
      guess: {},
      presenting: false,
      showsControls: true,
      showsMathematics: true,
      dialog: null,
      textToCopy: null,
      notice: null,
    }),
    {
      // Only settled scenes are recorded, which makes one gesture one step.
      partialize: ({ settled, baseline }) => scenesAt(settled, baseline),
      equality: (past, present) => past.settled === present.settled,
      limit: UNDO_STEPS,
    },
  ),
);

export const { getState, setState } = useStore;
export const undoHistory = useStore.temporal;

export const notify = (notice: Notice): void => setState({ notice });
