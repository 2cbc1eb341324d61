import { samplesInContact } from '../physics/sweep/sampling.ts';
import { exactOf } from '../scene/study.ts';
import { REVEAL } from '../scene/view.ts';
import { ghosts } from './motion-shapes.ts';
import type { Setting } from './figure-input.ts';
import type { Shape } from './shapes.ts';

/** More labels than this would hide the samples that they name. */
const MOST_LABELLED = 6;

/** A ghost at each moment when the sampling method looks. Those that find contact are filled. */
export function tunnellingShapes(setting: Setting): Shape[] {
  const {
    scene,
    view: { substeps },
    reveal,
    straightAt,
    locale,
  } = setting;
  if (reveal < REVEAL.where) return [];
  const { first, last } = samplesInContact(exactOf(scene), substeps);
  return Array.from({ length: substeps }, (_, index) => index + 1).flatMap((sample) => {
    const centres = straightAt(sample / substeps);
    if (sample === first && first <= last)
      return ghosts(setting, centres, { ink: 'w', width: 3, fill: 0.25 }, locale.text.stage.labels.caught);
    const look = { ink: sample > first && sample <= last ? 'w' : 'muted', width: 1.25 } as const;
    const shapes = ghosts(
      setting,
      centres,
      look,
      substeps <= MOST_LABELLED ? `${sample}/${substeps}` : undefined,
    );
    return shapes.map((shape) => ({ ...shape, pointer: undefined }));
  });
}
