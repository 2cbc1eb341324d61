import type { Shape } from '../../drawing/shapes.ts';
import { samplesInContact } from '../../physics/sweep/sampling.ts';
import type { FigureInput } from './figure-input.ts';
import { ghosts } from './motion-shapes.ts';

/** More labels than this would hide the samples that they name. */
const MOST_LABELLED = 6;

/** A ghost at each moment when the sampling method looks. The first that finds contact is filled. */
export function tunnellingShapes(input: FigureInput): Shape[] {
  const {
    revealed: { where },
    display: { substeps },
    straightAt,
    locale,
  } = input;
  if (!where) return [];
  const { first, last } = samplesInContact(where, substeps, where.span);
  const isLabelled = substeps <= MOST_LABELLED;
  return Array.from({ length: substeps }, (_, index) => index + 1).flatMap((sample) => {
    const centres = straightAt((input.endTime * sample) / substeps);
    if (sample === first && first <= last)
      return ghosts(input, centres, { ink: 'w', width: 3, fill: 0.25 }, locale.text.stage.labels.caught);
    const look = { ink: sample > first && sample <= last ? 'w' : 'muted', width: 1.25 } as const;
    return ghosts(input, centres, look, isLabelled ? `${sample}/${substeps}` : undefined).map((shape) => ({
      ...shape,
      pointer: undefined,
    }));
  });
}
