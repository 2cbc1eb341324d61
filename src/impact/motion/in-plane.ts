// An oblique story: each body's path, with its outline at every impact, and the walls run together at a corner.
import { min, pairs } from 'd3-array';
import { cameraAround, fitViewport } from '../../drawing/camera.ts';
import { draw } from '../../drawing/draw.ts';
import { circle, DASHED, DOTTED, line, type Mark, type Shape } from '../../drawing/shapes.ts';
import { boxOfText } from '../../drawing/text-size.ts';
import { inflated, middleOf, onScreen, toScreen, toWorld } from '../../drawing/viewport.ts';
import type { Locale } from '../../language/locale.ts';
import { ExactVec } from '../../math/exact-vector.ts';
import {
  add,
  advance,
  direction,
  distance,
  dot,
  midpoint,
  ORIGIN,
  perpendicular,
  scale,
  subtract,
  vec,
  type Vec,
} from '../../math/vector.ts';
import type { Pair } from '../../physics/types.ts';
import { wholeFormula } from '../cases/approximate.ts';
import type { StageSize } from '../figure/layout.ts';
import { acuteAngleShapes } from '../figure/plane-panels.ts';
import { isByMomentum } from '../readings.ts';
import { sphereInk } from '../steps/symbols.ts';
import { isPresent, legAt, positionAt } from './cast.ts';
import { cornerTimes, WALL_REACH, type StoryMotion } from './motion.ts';
import {
  arrowTip,
  captionStage,
  listMoves,
  shiftToHold,
  topSpeed,
  wallMarks,
  type HeldArrow,
  type StagedMoment,
  type Staging,
} from './staging.ts';
import { labelMove, labelSpan, labelSphere, moveInk, type StoryView } from './story-view.ts';

/** The longest arrow, in usual distances. */
const LONGEST_ARROW = 0.6;
/** In usual distances: two walls that would meet further off than this are drawn apart. */
const FURTHEST_CORNER = 3;

function findWallEnds({ actors, distance: usual }: StoryMotion): { ends: Pair<Vec>; line: Vec }[] {
  const walls = actors.flatMap(({ line, legs: [{ at }] }) => (line ? { line, at } : []));
  return walls.map(({ line, at }) => {
    const along = perpendicular(line);
    const corners = walls
      .map((other) => dot(subtract(other.at, at), other.line) / dot(along, other.line))
      .filter((reach) => Math.abs(reach) > usual * 1e-6 && Math.abs(reach) < FURTHEST_CORNER * usual);
    const endAt = (way: number) =>
      advance(
        at,
        along,
        way * (min(corners, (reach) => (reach * way > 0 ? reach * way : undefined)) ?? WALL_REACH * usual),
      );
    return { ends: [endAt(-1), endAt(1)], line };
  });
}

export function stageInPlane(view: StoryView, size: StageSize, locale: Locale, held?: HeldArrow): Staging {
  const [{ motion }, { width, textSize }] = [view, size];
  const spheres = motion.actors.flatMap((actor) => (actor.number ? { actor, number: actor.number } : []));
  const paths = spheres.map(({ actor, number }) => ({
    number,
    points: cornerTimes(actor, motion).map((time) => positionAt(actor, time)),
  }));
  const walls = findWallEnds(motion);

  const arrowTime = (LONGEST_ARROW * motion.distance) / (topSpeed(motion) || 1);
  const tips = spheres.flatMap(({ actor }) =>
    cornerTimes(actor, motion).map((time) =>
      advance(positionAt(actor, time), legAt(actor, time).velocity ?? ORIGIN, arrowTime),
    ),
  );
  const camera = cameraAround([
    ...tips.map((centre) => ({ centre, radius: 0 })),
    ...paths.flatMap(({ points }) => points.map((centre) => ({ centre, radius: motion.radius }))),
    ...walls.flatMap(({ ends }) => ends.map((centre) => ({ centre, radius: 0 }))),
    // Bodies that stand still must not fill the picture.
    { centre: ORIGIN, radius: motion.radius * 5 },
  ]);
  let viewport = fitViewport(camera, size, 'maths', 0.09);
  const pixels = held?.pixels ?? viewport.scale.x;
  const screen = (at: Vec) => toScreen(viewport, at);
  viewport = { ...viewport, scale: vec(pixels, -pixels) };
  viewport = {
    ...viewport,
    centre: toWorld(viewport, subtract(middleOf(viewport.box), shiftToHold(motion, place, held))),
  };
  const radius = Math.max(6, motion.radius * pixels);
  const arrowScale = held?.arrowScale ?? pixels * arrowTime;

  const contacts = motion.times.flatMap((time, index): Shape[] => {
    const [beat, impact] = [motion.beats[index], view.impacts[index]];
    const present = spheres.filter(({ number }) => beat?.numbers.includes(number));
    if (!beat || !impact) return [];
    const centres = present.map(({ actor, number }) => ({
      number,
      at: positionAt(actor, time),
    }));
    const at = midpoint(centres[0]?.at ?? ORIGIN, centres.at(-1)?.at ?? ORIGIN);
    const hasLine =
      present.length > 1 &&
      impact.frame.source !== 'none' &&
      !isByMomentum(impact) &&
      (impact.frame.isKnown || wholeFormula(impact, 'line.angle'));
    const guide = line(
      advance(at, beat.line, -4 * motion.radius),
      advance(at, beat.line, 4 * motion.radius),
      { ink: 'axis', width: 1, dash: DASHED, isBackground: true },
    );
    const angles = [...beat.before, ...beat.after].flatMap(({ name, velocity, spheres: [own] }) => {
      const centre = centres.find(({ number }) => number === own)?.at;
      const isMarked = (['angle', 'slant'] as const).some((part) => impact.scenario.given[name][part]);
      const heading = isMarked && velocity && (velocity.x !== 0 || velocity.y !== 0) && ExactVec.of(velocity);
      return centre && heading
        ? acuteAngleShapes(impact, name, heading, centre, 1.9 * motion.radius, locale)
        : [];
    });
    return [
      ...(hasLine ? [guide] : []),
      ...angles,
      ...centres.map((centre) =>
        circle(centre.at, motion.radius, {
          ink: sphereInk(centre.number),
          width: 1,
          dash: DOTTED,
          isBackground: true,
        }),
      ),
    ];
  });
  const tracks = paths.flatMap(({ number, points }) =>
    pairs(points).map(([from, to], index) => {
      const leg = spheres.find((each) => each.number === number)?.actor.legs[index + 1];
      const impact = leg && view.impacts[leg.impact];
      const isGiven = impact?.scenario.given.travel && impact.numbers[0] === number;
      const label = isGiven ? labelSpan(view, impact.index, 'travel', locale) : undefined;
      return line(from, to, {
        ink: sphereInk(number),
        width: 1.25,
        opacity: 0.7,
        label,
        isBackground: true,
      });
    }),
  );
  const notes = captionStage(
    view,
    size,
    view.impacts[0]?.scene.angles === 'bearing' ? '↑ N' : '↑ y  → x',
    locale,
  );
  const still = [
    ...walls.flatMap(({ ends: [from, to], line: into }) =>
      wallMarks(screen(from), screen(to), onScreen(viewport, into), textSize),
    ),
    ...draw([...contacts, ...tracks], viewport, { textSize, reserved: notes.map(boxOfText) }),
    ...notes,
  ];
  const reserved = still.flatMap((mark) => (mark.kind === 'text' ? boxOfText(mark) : []));

  function place(time: number): StagedMoment {
    const centreAt = (when: number, numbers: readonly number[]) => {
      const centres = spheres.flatMap(({ actor, number }) =>
        numbers.includes(number) && isPresent(actor, Math.max(when, time))
          ? screen(positionAt(actor, when))
          : [],
      );
      return scale(centres.reduce(add, ORIGIN), 1 / (centres.length || 1));
    };
    const arrows = listMoves(motion, time).flatMap(({ move, isAhead }) => {
      const when = isAhead ? motion.times[move.impact] : time;
      if (when === undefined || (isAhead && !move.velocity)) return [];
      return { move, isAhead, from: centreAt(when, move.spheres) };
    });
    return {
      arrows,
      balls: new Map(
        spheres
          .filter(({ actor }) => isPresent(actor, time))
          .map(({ number }) => [number, centreAt(time, [number])]),
      ),
    };
  }

  /** Unseen shapes, in pixels, hold the labels to the arrows and the balls. */
  function annotate({ balls, arrows }: StagedMoment, time: number): Mark[] {
    const unseen = { width: 0.01, opacity: 0 };
    const speeds = arrows.map((arrow) => {
      const [{ move, from, isAhead }, tip] = [arrow, arrowTip(arrow, arrowScale)];
      const value = labelMove(view, move, locale, Math.min(28, width / textSize / 1.6));
      const look = {
        ...unseen,
        ink: moveInk(move),
        label: isAhead ? locale.text.impact.story.ahead(value) : value,
      };
      return distance(from, tip) > radius * 1.5
        ? line(advance(from, direction(subtract(tip, from)), radius), tip, look)
        : circle(from, radius + 2, look);
    });
    const masses = [...balls].map(([number, at]) =>
      circle(at, radius, {
        ...unseen,
        fill: 1,
        ink: sphereInk(number),
        label: labelSphere(view, number, time, locale),
      }),
    );
    const flat = { box: viewport.box, centre: middleOf(viewport.box), scale: vec(1, 1) };
    const covered = [...balls.values()].map(({ x, y }) =>
      inflated({ left: x, right: x, top: y, bottom: y }, radius * 0.8),
    );
    const barriers = walls.map(({ ends: [from, to] }) =>
      line(screen(from), screen(to), { ...unseen, ink: 'text' }),
    );
    const trails = paths.map(({ points }): Shape => ({
      kind: 'line',
      points: points.map(screen),
      ...unseen,
      ink: 'text',
      isBackground: true,
    }));
    return draw([...barriers, ...trails, ...speeds, ...masses], flat, {
      textSize,
      reserved: [...reserved, ...covered],
    }).filter((mark) => mark.kind === 'text' || (mark.kind === 'path' && mark.isLeader));
  }

  return { size, radius, pixels, arrowScale, still, place, annotate };
}
