// What the stage draws, whether the story lies in a line or in the plane.
import { ticks } from 'd3-array';
import type { Ink } from '../../drawing/palette.ts';
import type { Mark, TextMark } from '../../drawing/shapes.ts';
import { textWidth } from '../../drawing/text-size.ts';
import type { Locale } from '../../language/locale.ts';
import {
  add,
  advance,
  direction,
  distance,
  length,
  ORIGIN,
  subtract,
  vec,
  type Vec,
} from '../../math/vector.ts';
import type { StageSize } from '../figure/layout.ts';
import type { Movement } from './beats.ts';
import { isPresent, legAt } from './cast.ts';
import { nextBeat, timeInStory, type StoryMotion } from './motion.ts';
import { labelGivens, scaleNote, type StoryView } from './story-view.ts';

/** An arrow, in pixels. */
export interface StagedArrow {
  readonly move: Movement;
  readonly from: Vec;
  /** It is what the next impact will give. */
  readonly isAhead: boolean;
}

export interface StagedMoment {
  readonly arrows: readonly StagedArrow[];
  readonly balls: ReadonlyMap<number, Vec>;
}

interface Scales {
  /** Pixels for each unit of distance, and of speed. */
  readonly pixels: number;
  readonly arrowScale: number;
}

/** While an arrow is dragged, the scales keep still and so does its tail, so that its head follows the pointer. */
export interface HeldArrow extends StagedArrow, Scales {
  /** Of the clock. */
  readonly share: number;
}

/** How far the picture must move for the held arrow to stay where it was taken. */
export function shiftToHold(motion: StoryMotion, place: Staging['place'], held?: HeldArrow): Vec {
  const arrow =
    held && place(timeInStory(motion, held.share)).arrows.find(({ move }) => isSameMove(move, held.move));
  return held && arrow ? subtract(held.from, arrow.from) : ORIGIN;
}

const isSameMove = (one: Movement, other: Movement) => one.impact === other.impact && one.name === other.name;

export interface Staging extends Scales {
  readonly size: StageSize;
  /** Of a ball, in pixels. */
  readonly radius: number;
  /** All that does not depend on the clock. */
  readonly still: readonly Mark[];
  readonly place: (time: number) => StagedMoment;
  /** Labels for the arrows and the balls, and whatever else follows the clock. */
  readonly annotate: (moment: StagedMoment, time: number) => Mark[];
}

export const arrowTip = ({ from, move: { velocity = ORIGIN } }: StagedArrow, arrowScale: number): Vec =>
  advance(from, vec(velocity.x, -velocity.y), arrowScale);

export const topSpeed = ({ beats }: StoryMotion, size: (velocity: Vec) => number = length): number =>
  Math.max(
    0,
    ...beats.flatMap(({ before, after }) =>
      [...before, ...after].map(({ velocity }) => (velocity ? size(velocity) : 0)),
    ),
  );

/** Each body's velocity now, and for those in the next impact the one that it will give them. */
export function listMoves(motion: StoryMotion, time: number): { move: Movement; isAhead: boolean }[] {
  const legs = motion.actors.flatMap((actor) =>
    actor.number && isPresent(actor, time) ? legAt(actor, time) : [],
  );
  const now = legs.filter((leg, place) => legs.findIndex((other) => isSameMove(other, leg)) === place);
  const ahead = nextBeat(motion, time)?.after ?? [];
  return [
    ...now.map((move) => ({ move, isAhead: false })),
    ...ahead.map((move) => ({ move, isAhead: true })),
  ];
}

export function textMark(text: string, at: Vec, size: number, ink: Ink, side = 0): TextMark {
  return { kind: 'text', text, size, ink, at: vec(at.x + (side * textWidth(text, size)) / 2, at.y) };
}

/** `line` points into the wall. */
export function wallMarks(from: Vec, to: Vec, line: Vec, textSize: number): Mark[] {
  const along = direction(subtract(to, from));
  const hatching = ticks(0, distance(from, to) / textSize, distance(from, to) / textSize / 0.6).map(
    (step): Mark => {
      const foot = advance(from, along, step * textSize);
      return {
        kind: 'path',
        points: [foot, advance(foot, add(line, along), textSize * 0.6)],
        ink: 'axis',
        width: 1,
      };
    },
  );
  return [...hatching, { kind: 'path', points: [from, to], ink: 'text', width: 2.5 }];
}

/** Along the top, the givens that have no arrow or ball, and the axes; at the foot, what is chosen. */
export function captionStage(
  view: StoryView,
  { width, height, textSize }: StageSize,
  axes: string,
  locale: Locale,
): TextMark[] {
  const [givens, small] = [labelGivens(view, locale), textSize * 0.85];
  const room = width - 24 - textWidth(axes, small);
  return [
    textMark(givens, vec(8, small), Math.min(textSize, room / textWidth(givens, 1)), 'text', 1),
    textMark(axes, vec(width - 8, small), small, 'muted', -1),
    textMark(scaleNote(view, locale), vec(width - 8, height - small * 0.8), small, 'muted', -1),
  ].filter(({ text }) => text);
}
