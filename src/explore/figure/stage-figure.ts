// The stage as marks, for the screen, for export and for paper alike.
import { draw } from '../../drawing/draw.ts';
import { circle, DOTTED, type Mark, type Shape } from '../../drawing/shapes.ts';
import { boxOfText } from '../../drawing/text-size.ts';
import type { Box } from '../../drawing/viewport.ts';
import { CONVENTIONS } from '../../language/languages.ts';
import type { Vec } from '../../math/vector.ts';
import { angleShapes, sightShapes, withinShapes } from './book-shapes.ts';
import { isAboutContact, type FigureInput } from './figure-input.ts';
import {
  ballShapes,
  depthShapes,
  outlineShapes,
  pathShapes,
  startShapes,
  velocityShapes,
} from './motion-shapes.ts';

/** What a tab adds to the stage. */
export interface Constructions {
  readonly shapes: (input: FigureInput) => Shape[];
  /** Those that follow the clock. */
  readonly movingShapes?: (input: FigureInput, t: number) => Shape[];
}

const optionsOf = ({ textSize, locale }: FigureInput) => ({
  textSize,
  hasVectorArrows: CONVENTIONS[locale.language].vectors === 'arrow',
});

function guessShapes({ radii, locale }: FigureInput, end: Vec | undefined): Shape[] {
  const label = locale.text.stage.labels.guess;
  return end
    ? [circle(end, radii[0], { ink: 'w', width: 3, dash: DOTTED, fill: 0.12, label, pointer: label })]
    : [];
}

/** Everything that does not depend on the clock, from back to front. */
export function stillShapes(input: FigureInput, { shapes }: Constructions, guessedEnd?: Vec): Shape[] {
  const isCloseUp = isAboutContact(input.highlights) && input.rebounds;
  const motion = isCloseUp
    ? []
    : [
        withinShapes,
        depthShapes,
        startShapes,
        outlineShapes,
        sightShapes,
        angleShapes,
        velocityShapes,
        pathShapes,
      ];
  return [...motion.flatMap((part) => part(input)), ...shapes(input), ...guessShapes(input, guessedEnd)];
}

export function stillMarks(
  input: FigureInput,
  constructions: Constructions,
  guessedEnd?: Vec,
  reserved: readonly Box[] = [],
): Mark[] {
  // Labels keep off the balls' numbers where those rest.
  const numbers = movingMarks(
    input,
    { shapes: () => [] },
    isAboutContact(input.highlights) ? (input.contact?.t0 ?? 0) : 0,
  ).flatMap((mark) => (mark.kind === 'text' ? [boxOfText(mark)] : []));
  return draw(stillShapes(input, constructions, guessedEnd), input.viewport, {
    ...optionsOf(input),
    reserved: [...reserved, ...numbers],
  });
}

export const movingMarks = (input: FigureInput, { movingShapes }: Constructions, t: number): Mark[] =>
  draw([...ballShapes(input, t), ...(movingShapes?.(input, t) ?? [])], input.viewport, optionsOf(input));
