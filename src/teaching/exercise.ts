// A problem on a sheet, whether generated or a teacher's own: a scene, and what to ask about it.
import type { Scene } from '../explore/scene.ts';
import type { ImpactScene } from '../impact/scene.ts';
import { plainImpactView, type ImpactView } from '../impact/view.ts';
import { plainView, type SceneView } from '../scene/view.ts';

export interface ExploreScene {
  readonly page: 'explore';
  readonly scene: Scene;
  readonly substeps: number;
}

export type ExerciseScene = ExploreScene | { readonly page: 'impact'; readonly scene: ImpactScene };

export type Exercise = ExerciseScene & {
  /** The ids of its questions. Links and files hold them, so an id never changes its meaning. */
  readonly asks: readonly string[];
  /** Plain text that takes the place of the generated givens. */
  readonly wording?: string;
};

/** The asks that need the bounce, and those that need the substeps. */
export const BOUNCE_ASKS = ['normal', 'impulse', 'after1', 'after2', 'final1', 'lost'];
export const SAMPLING_ASKS = ['caught', 'enough'];

export const asksAny = ({ asks }: Pick<Exercise, 'asks'>, ids: readonly string[]): boolean =>
  ids.some((id) => asks.includes(id));

/** In a chain, an ask about the second impact starts with "i2.", as its keys do in a link. */
export const impactAsk = (place: number, name: string): string =>
  place === 0 ? name : `i${place + 1}.${name}`;

export function readImpactAsk(id: string): { place: number; name: string } {
  const [, number = 1, name = id] = /^i(\d)\.(.+)/.exec(id) ?? [];
  return { place: Number(number) - 1, name };
}

export const lastPlaceAsked = ({ asks }: Exercise): number =>
  Math.max(0, ...asks.map((id) => readImpactAsk(id).place));

/** What "Show me" opens. */
export function viewOf(
  exercise: Exercise,
): { page: 'explore'; view: SceneView } | { page: 'impact'; view: ImpactView } {
  if (exercise.page === 'impact') {
    const shown = Math.min(lastPlaceAsked(exercise), exercise.scene.setups.length - 1);
    return { page: 'impact', view: plainImpactView({ ...exercise.scene, shown }) };
  }
  const { scene, substeps } = exercise;
  const tab = asksAny(exercise, SAMPLING_ASKS)
    ? 'tunnelling'
    : asksAny(exercise, BOUNCE_ASKS)
      ? 'bounce'
      : 'when';
  return { page: 'explore', view: plainView(scene, { substeps, tab }) };
}
