// The stage and the graph as marks, for the screen and for export alike.
import { draw } from '../../src/figure/draw.ts';
import { graphOf, type Graph } from '../../src/figure/graph.ts';
import type { Setting } from '../../src/figure/figure-input.ts';
import { circle, DOTTED, type Mark } from '../../src/figure/shapes.ts';
import { clockShapes, stillShapes } from '../../src/figure/stage-shapes.ts';
import type { Box, Size } from '../../src/figure/viewport.ts';
import type { Vec } from '../../src/math/vector.ts';
import { exactOf } from '../../src/scene/study.ts';
import { passesThrough } from '../../src/scene/view.ts';
import { localeOf, topicsOf } from './selectors.ts';
import type { State } from './store.ts';

export function stillMarks(
  setting: Setting,
  textSize: number,
  guess: Vec | undefined,
  reserved: readonly Box[] = [],
): Mark[] {
  const label = setting.locale.text.stage.labels.guess;
  const ghost = guess
    ? [
        circle(guess, setting.radii[0], {
          ink: 'd',
          width: 3,
          dash: DOTTED,
          fill: 0.12,
          label,
          pointer: label,
        }),
      ]
    : [];
  return draw([...stillShapes(setting), ...ghost], setting.viewport, { textSize, reserved });
}

export const clockMarks = (setting: Setting, textSize: number, t: number): Mark[] =>
  draw(clockShapes(setting, t), setting.viewport, { textSize });

export const guessedEndOf = ({ view, guess }: State): Vec | undefined =>
  view.reveal === null ? undefined : guess.end;

export function graphInputsOf(state: State) {
  const { followed, view } = state;
  const isSampled = view.tab === 'tunnelling';
  return {
    scene: followed,
    isStraight: passesThrough(view),
    substeps: isSampled ? view.substeps : 0,
    topics: topicsOf(state),
    locale: localeOf(state),
  };
}

export function graphFrom(
  { scene, isStraight, ...rest }: ReturnType<typeof graphInputsOf>,
  size: Size,
  textSize: number,
): Graph {
  const solution = exactOf(scene);
  return graphOf({ ...rest, solution, bounces: solution.impact !== null && !isStraight, size, textSize });
}
