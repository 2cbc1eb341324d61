import { impactFrom } from '../../impact/keys.ts';
import type { ImpactScene } from '../../impact/scene.ts';
import { plainImpactView } from '../../impact/view.ts';
import type { LinkValues } from '../../scene/keys.ts';
import type { StageView } from '../../subjects.ts';

/** A story from the keys of its link. */
export function storyWith(keys: LinkValues): ImpactScene {
  const scene = impactFrom(keys);
  if (!scene) throw new SyntaxError('A lesson’s story cannot be read.');
  return scene;
}

export const impactStage = (keys: LinkValues): StageView => ({
  page: 'impact',
  view: plainImpactView(storyWith(keys)),
});
