// What a page tells the stage about its handles.
import { toWorld } from '../../../../src/drawing/viewport.ts';
import type { Vec } from '../../../../src/math/vector.ts';
import { selectSubject } from '../../../store/base-selectors.ts';
import { getState } from '../../../store/hooks.ts';
import { selectViewport } from '../../../store/selectors.ts';
import type { State } from '../../../store/state.ts';

/** Half of a touch target, in pixels. */
export const REACH = 22;

export const worldAt = (point: Vec, through?: Vec): Vec =>
  toWorld(selectViewport(getState()), point, through);

export interface Pressable {
  /** That of its button. */
  readonly id: string;
}

/** One press on the stage, from its start to its end. Points are in pixels. */
export interface Press {
  readonly move: (point: Vec) => void;
  readonly abandon: () => void;
  readonly finish: (isTap: boolean) => void;
}

/** `steps` counts right and up the screen; `id` is the focused handle's. */
export type Nudge = (id: string | undefined, steps: Vec) => void;

export interface Gestures<Handle extends Pressable> {
  readonly nudge: Nudge;
  /** Those that a press may mean: several when they are stacked, none on the open stage. */
  readonly handlesAt: (point: Vec) => readonly Handle[];
  readonly press: (handle: Handle | undefined, point: Vec) => Press | 'pan' | null;
}

/** In a course page, or with no camera to move, a finger on nothing and the wheel belong to the page. */
export const selectLetsPageScroll = (state: State): boolean =>
  state.layout.embedded || !selectSubject(state).hasCamera;
