// A story in a line: the balls on their track, with each one's velocity above it and the next one below, over
// the graph of their positions. The bodies are points, so each ball is moved aside by the width of those to its left.
import { extent, mean } from 'd3-array';
import { uncrowded } from '../../drawing/grid.ts';
import { DASHED, type Mark, type TextMark } from '../../drawing/shapes.ts';
import { boxOfText, textWidth } from '../../drawing/text-size.ts';
import type { Locale } from '../../language/locale.ts';
import { clamp } from '../../math/range.ts';
import { midpoint, ORIGIN, vec } from '../../math/vector.ts';
import type { StageSize } from '../figure/layout.ts';
import { sphereInk } from '../steps/symbols.ts';
import { isPresent, positionAt, type Actor } from './cast.ts';
import { cornerTimes } from './motion.ts';
import { drawPositions } from './positions.ts';
import {
  arrowTip,
  captionStage,
  listMoves,
  shiftToHold,
  textMark,
  topSpeed,
  wallMarks,
  type HeldArrow,
  type StagedMoment,
  type Staging,
} from './staging.ts';
import { labelMove, labelSpan, labelSphere, moveInk, type StoryView } from './story-view.ts';

const LANE = 1.35;
/** Of the width, for the longest arrow; and the least of the height, for the track. */
const [ARROW_SHARE, TRACK_SHARE] = [0.17, 0.45];
/** In text heights. A lower graph could not be read. */
const LOWEST_GRAPH = 5;
/** In pixels: how small the text may go on a low stage. */
const SMALLEST_TEXT = 13;

export function stageInLine(view: StoryView, size: StageSize, locale: Locale, held?: HeldArrow): Staging {
  const [{ motion }, { width, height, textSize }, words] = [view, size, locale.text.impact.story];
  const { actors } = motion;
  const spheres = actors.flatMap(({ number }) => number ?? []);
  const lanes = Math.min(spheres.length, height > 30 * textSize ? 3 : 2);
  const radius = Math.max(
    9,
    Math.min(Math.max(height / 16, textSize), width / (8 + 5 * spheres.length), 2.2 * textSize),
  );
  const hasSpans = view.impacts.some(({ scenario }) => scenario.given.travel);
  const [top, bottom] = [
    (1.4 + lanes * LANE) * textSize + radius,
    (1.5 + (lanes + Number(hasSpans)) * LANE) * textSize + radius,
  ];
  const moves = motion.horizon > motion.start && topSpeed(motion) > 0;
  // The text size at which the track leaves this many lines for the graph, or else for the note alone.
  const sizeLeaving = (lines: number) =>
    (height - 2 * radius) / ((top + bottom - 2 * radius) / textSize + lines);
  const fitting =
    [LOWEST_GRAPH, 1.5].map(sizeLeaving).find((each) => each >= Math.min(textSize, SMALLEST_TEXT)) ??
    SMALLEST_TEXT;
  if (fitting < textSize) return stageInLine(view, { ...size, textSize: Math.floor(fitting) }, locale, held);
  const hasGraph = moves && sizeLeaving(LOWEST_GRAPH) >= textSize;
  const foot = hasGraph ? Math.max(top + bottom, height * TRACK_SHARE) : height;
  const y = (foot + top - bottom) / 2;

  const arrowScale = held?.arrowScale ?? (ARROW_SHARE * width) / (topSpeed(motion) || 1);
  const margin = (way: number) =>
    actors.at(way > 0 ? -1 : 0)?.line
      ? 3.2 * textSize
      : textSize + Math.max(textSize, arrowScale * topSpeed(motion, ({ x }) => x * way) - radius);
  const [left = 0, right = 0] = extent(
    actors.flatMap((actor) => cornerTimes(actor, motion).map((time) => positionAt(actor, time).x)),
  );
  const room = Math.max(1, width - margin(-1) - margin(1) - 2 * radius * spheres.length);
  let shift = 0;
  const pixels = held?.pixels ?? room / Math.max(right - left, motion.distance * 1e-6);
  const xOf = (actor: Actor, time: number) => {
    const before = actors
      .slice(0, actors.indexOf(actor))
      .filter((each) => each.number && (actor.line || isPresent(each, time))).length;
    return (
      shift +
      margin(-1) +
      (positionAt(actor, time).x - left) * pixels +
      radius * (2 * before + (actor.number ? 1 : 0))
    );
  };

  shift = shiftToHold(motion, place, held).x;

  const positive = `${width > 30 * textSize ? locale.text.impact.diagram.positive : '+'} →`;
  const captions = captionStage(
    view,
    { ...size, height: hasGraph ? foot + textSize * 1.6 : height },
    positive,
    locale,
  );
  const graph = hasGraph
    ? drawPositions(
        view,
        { left: 0, top: foot, right: width, bottom: height },
        textSize,
        locale,
        captions.map(boxOfText),
      )
    : undefined;
  const walls = actors.flatMap((actor) => {
    const x = xOf(actor, 0);
    return actor.line
      ? wallMarks(vec(x, y - radius * 1.5), vec(x, y + radius * 1.5), actor.line, textSize)
      : [];
  });
  const spans = motion.times.flatMap((time, index): Mark[] => {
    const actor = actors.find(({ number }) => number === motion.beats[index]?.numbers[0]);
    const text = view.impacts[index]?.scenario.given.travel && labelSpan(view, index, 'travel', locale);
    if (!actor || !text) return [];
    const ends = [motion.times[index - 1] ?? 0, time].map((each) =>
      vec(xOf(actor, each), y + bottom - textSize * 0.7),
    );
    const [from = ORIGIN, to = from] = ends;
    const look = { kind: 'path', ink: 'd', width: 1.25, head: textSize / 2 } as const;
    const isShort = Math.abs(to.x - from.x) < textWidth(text, textSize) + textSize;
    const at = isShort ? vec(Math.max(from.x, to.x) + 4, to.y) : midpoint(from, to);
    const label = { ...textMark(text, at, textSize * 0.87, 'd', Number(isShort)), bold: true, halo: true };
    return [{ ...look, points: [from, to] }, { ...look, points: [to, from] }, label];
  });
  const still: Mark[] = [
    { kind: 'path', points: [vec(8, y), vec(width - 8, y)], ink: 'axis', width: 1, dash: DASHED },
    ...walls,
    ...spans,
    ...captions,
    ...(graph?.marks ?? []),
  ];

  function place(time: number): StagedMoment {
    const balls = new Map(
      actors.flatMap((actor) =>
        actor.number && isPresent(actor, time) ? [[actor.number, vec(xOf(actor, time), y)] as const] : [],
      ),
    );
    const arrows = listMoves(motion, time).map(({ move, isAhead }) => {
      const lane = (spheres.indexOf(move.spheres[0] ?? 1) % lanes) * LANE + (isAhead ? 2.1 : 0.7);
      const x = mean(move.spheres, (number) => balls.get(number)?.x) ?? 0;
      return { move, isAhead, from: vec(x, y + (isAhead ? 1 : -1) * (radius + lane * textSize)) };
    });
    return { balls, arrows };
  }

  function annotate({ balls, arrows }: StagedMoment, time: number): Mark[] {
    const speeds = arrows.map((arrow): TextMark => {
      const { move, from, isAhead } = arrow;
      const value = labelMove(view, move, locale, Math.min(28, width / textSize / 1.4));
      const text = isAhead ? words.ahead(value) : value;
      // Behind the arrow's tail, or where that is out of the picture, past its head.
      const [tip, span] = [arrowTip(arrow, arrowScale).x, textWidth(text, textSize)];
      const [before, after] = [
        Math.min(from.x, tip) - textSize * 0.8 - span,
        Math.max(from.x, tip) + textSize * 0.8,
      ];
      const isBefore = tip >= from.x ? before >= 2 || after + span > width : after + span > width - 2;
      const beside = isBefore ? before : after;
      const start = clamp(move.velocity ? beside : from.x - span / 2, { min: 2, max: width - span - 2 });
      return {
        ...textMark(text, vec(start, from.y), textSize, moveInk(move), 1),
        bold: !isAhead,
        halo: true,
      };
    });
    const masses = [...balls].map(([number, { x }], index, all) => {
      const text = labelSphere(view, number, time, locale);
      // Touching balls share the room under them.
      const half = textWidth(text, textSize * 0.93) / 2;
      const [last = -Infinity, next = Infinity] = [all[index - 1]?.[1].x, all[index + 1]?.[1].x];
      const [min, max] = [
        Math.max(2, (last + x) / 2 + 3) + half,
        Math.min(width - 2, (x + next) / 2 - 3) - half,
      ];
      const at = vec(min <= max ? clamp(x, { min, max }) : x, y + radius + textSize * 0.85);
      return { ...textMark(text, at, textSize * 0.93, sphereInk(number)), halo: true };
    });
    return [...(graph?.cursor(time) ?? []), ...uncrowded([...speeds, ...masses].filter(({ text }) => text))];
  }

  return { size, radius, pixels, arrowScale, still, place, annotate };
}
