import type { SceneView } from '../../src/scene/view.ts';
import type { OtherStage } from '../../src/teaching/lesson.ts';
import type { Origin, Snapshot } from './state.ts';

/** A view with the page that it belongs to, which is Explore when missing. */
export type StageView = { readonly page?: undefined; readonly view: SceneView } | OtherStage;

/** A view as it is when just opened. */
export const freshSnapshot = (stage: StageView, origin: Origin = {}): Snapshot =>
  ({ ...stage, baseline: stage.view.scene, guess: {}, origin }) as Snapshot;
