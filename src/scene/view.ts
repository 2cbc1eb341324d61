import { DEFAULT_DISPLAY, type Display } from '../explore/display.ts';
import type { Scene } from '../explore/scene.ts';
import type { Vec } from '../math/vector.ts';
import type { Time } from './time.ts';

/** The part of the world to keep in view, whatever the stage's size and shape. */
export interface Camera {
  readonly centre: Vec;
  readonly width: number;
  readonly height: number;
}

/** A scene as it stands on screen. */
export interface SceneView {
  readonly scene: Scene;
  readonly display: Display;
  readonly time: Time;
  /** A level of REVEAL while predicting; null otherwise. */
  readonly reveal: number | null;
  /** Null when the user has neither zoomed nor panned. */
  readonly camera: Camera | null;
}

export const plainView = (scene: Scene, display: Partial<Display> = {}): SceneView => ({
  scene,
  display: { ...DEFAULT_DISPLAY, ...display },
  time: 0,
  reveal: null,
  camera: null,
});
