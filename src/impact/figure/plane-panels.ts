// An impact in the plane: along its line of centres, or as paths to and from one point.
import { arcPoints } from '../../drawing/clip.ts';
import { arrow, DASHED, DOTTED, line, point, type Shape } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import { ExactVec } from '../../math/exact-vector.ts';
import { unitVectorAt } from '../../math/trigonometry.ts';
import {
  advance,
  angleOf,
  atAngle,
  direction,
  distance,
  dot,
  ORIGIN,
  scale,
  subtract,
  vec,
  type Vec,
} from '../../math/vector.ts';
import type { VelocityName } from '../../physics/impact/story.ts';
import { acuteAngleOf } from '../readings.ts';
import type { RevealedImpact } from '../revealed.ts';
import { angleLabel } from './figure-labels.ts';
import {
  arrowShare,
  arrowSketch,
  BALL,
  bodySketch,
  GUIDE,
  impulseSketch,
  inkOfVelocity,
  isShared,
  velocitiesIn,
  wallSketch,
  type Drawing,
} from './figure-parts.ts';
import { halfOf, PEN, placeOfVelocity, type Sketch } from './layout.ts';
import { sketchValue, sketchVelocity } from './sketch.ts';

/** The way that a velocity points, even while its size is unknown. */
function headingOf(impact: RevealedImpact, name: VelocityName): ExactVec | undefined {
  const velocity = sketchVelocity(impact, name);
  if (velocity) return velocity;
  const degrees = sketchValue(impact, `${name}.angle`);
  const unit = degrees && unitVectorAt(degrees);
  return unit && impact.scene.angles === 'bearing' ? new ExactVec(unit.y, unit.x) : unit;
}

/** From the body, towards where it has come from or is going. */
const outwardsOf = (name: VelocityName, heading: ExactVec) =>
  scale(direction(heading.toVec()), halfOf(name) === 0 ? -1 : 1);

/** The acute angle between a path and the line of centres, the wall or the x axis, as questions give it. */
export function acuteAngleShapes(
  impact: RevealedImpact,
  name: VelocityName,
  heading: ExactVec,
  at: Vec,
  radius: number,
  locale: Locale,
): Shape[] {
  const { reference, angle } = acuteAngleOf(impact, name, headingOf(impact, name) ?? heading, impact.frame);
  const label = angle.sign !== 0 && angle.compare(90) !== 0 && angleLabel(impact, name, angle, locale);
  if (!label) return [];
  const outwards = outwardsOf(name, heading);
  const side = scale(reference.toVec(), Math.sign(dot(outwards, reference.toVec())));
  const from = angleOf(side);
  const sweep = angleOf(atAngle(angleOf(outwards) - from));
  const middle = atAngle(from + sweep / 2);
  const points = arcPoints(at, radius, from, from + sweep, 12);
  return [
    line(at, advance(at, side, radius * 1.4), { ...GUIDE, dash: DOTTED }),
    {
      kind: 'line',
      points,
      ink: inkOfVelocity(impact, name),
      width: 1,
      label,
      towards: vec(middle.x, -middle.y),
    },
  ];
}

const angleSketch = (
  { impact, locale, showsAngle }: Drawing,
  name: VelocityName,
  heading: ExactVec,
  at: Vec,
  radius: number,
): Sketch => {
  const shapes = showsAngle(name) ? acuteAngleShapes(impact, name, heading, at, radius, locale) : [];
  return shapes.length > 0 ? { shapes } : {};
};

/** Its label goes round the outer end, clear of the spheres and the angle. */
function labelledAtEnd(sketch: Sketch, end: Vec, outwards: Vec): Sketch {
  const [shape] = sketch.shapes ?? [];
  if (!shape) return sketch;
  const { ink, label } = shape;
  return {
    ...sketch,
    shapes: [
      { ...shape, label: undefined, isBackground: true },
      point(end, 'dot', { ink, label, size: 1, towards: vec(outwards.x, -outwards.y * 1.5) }),
    ],
  };
}

/** The spheres are drawn apart, so that each has room for its arrow and its angle. */
const APART = 3.8;
const LONGEST_ARROW = 4.2;

export function lineSketch(drawing: Drawing, half: 0 | 1, room: number): Sketch[] {
  const { impact, locale } = drawing;
  const [{ isWall }, along, names] = [impact.problem, impact.frame.line.toVec(), velocitiesIn(impact, half)];
  const wall = scale(along, 3);
  const centreOf = (name: VelocityName) =>
    isWall ? advance(wall, along, -BALL) : scale(along, placeOfVelocity(name) ? APART : -APART);
  const reach = Math.min(room * 0.46, (APART + 3) / Math.max(0.01, Math.abs(along.y)));
  const guide = isWall
    ? ([advance(wall, along, -5), wall] as const)
    : ([scale(along, -reach), scale(along, reach)] as const);
  const label = half === 0 && !isWall ? locale.text.impact.diagram.line : undefined;
  const motions = names.flatMap((name): Sketch[] => {
    const [centre, heading, velocity] = [
      centreOf(name),
      headingOf(impact, name),
      sketchVelocity(impact, name),
    ];
    if (!heading || heading.isZero) return [];
    const outwards = outwardsOf(name, heading);
    const rim = advance(centre, outwards, BALL);
    const end = advance(
      rim,
      outwards,
      LONGEST_ARROW * (velocity ? arrowShare(impact, velocity.toVec(), 0.55) : 0.8),
    );
    const [from, to] = half === 0 ? [end, rim] : [rim, end];
    // Its parts along and across the line, which is what the working computes with.
    const corner = advance(from, along, dot(subtract(to, from), along));
    const part = { ink: PEN.ink, width: 1.5, dash: DASHED };
    const isSlanted = Math.min(distance(from, corner), distance(corner, to)) > 0.6;
    return [
      labelledAtEnd(arrowSketch(drawing, name, from, to, !!velocity), end, outwards),
      {
        lit: isSlanted
          ? [
              [name, arrow(from, corner, part)],
              [name, arrow(corner, to, part)],
            ]
          : [],
      },
      angleSketch(drawing, name, heading, centre, BALL + 1.3),
    ];
  });
  return [
    { shapes: [line(...guide, GUIDE)], lit: [['line', line(...guide, { ...PEN, width: 7 })]] },
    ...(isWall
      ? [wallSketch(wall, along, Math.min(room * 0.3, 4.5 / Math.max(0.01, Math.abs(along.x))))]
      : []),
    ...motions,
    ...names.flatMap((name) =>
      bodySketch(drawing, name, centreOf(name), { isStill: headingOf(impact, name)?.isZero ?? true }),
    ),
    {
      shapes: label
        ? [
            point(scale(along, reach * (along.x < 0 ? -0.95 : 0.95)), 'dot', {
              ink: 'muted',
              size: 0.01,
              label,
            }),
          ]
        : [],
    },
    ...(half === 0 ? [impulseSketch(names.map(centreOf), along)] : []),
  ];
}

/** In radians, for an arrow whose direction is not known: the first that is clear of the others. */
const GUESSES = [-0.6, 0.6, Math.PI, -1.9, 1.9];

/** Each body stands at the outer end of its arrow, and the arrows meet where the impact is. */
export function pathsSketch(drawing: Drawing, half: 0 | 1, room: number): Sketch[] {
  const { impact } = drawing;
  const names = velocitiesIn(impact, half);
  const headings = names.map((name) => headingOf(impact, name));
  const taken = names.flatMap((name, at) =>
    headings[at]?.isZero === false ? outwardsOf(name, headings[at]) : [],
  );
  const hasStill = headings.some((heading) => heading?.isZero);
  const ends: Vec[] = [];
  const bodies = names.flatMap((name, at): Sketch[] => {
    const [heading, velocity] = [headings[at], sketchVelocity(impact, name)?.toVec()];
    if (heading?.isZero) return bodySketch(drawing, name, ORIGIN, { isStill: true });
    const guesses = GUESSES.map((angle) => scale(atAngle(angle), half === 0 ? -1 : 1));
    const outwards = heading
      ? outwardsOf(name, heading)
      : (guesses.find((guess) => taken.every((other) => dot(guess, other) < 0.7)) ?? vec(0, 1));
    taken.push(outwards);
    const longest = Math.min(room * 0.34, 5.5 / Math.max(0.01, Math.abs(outwards.y)));
    let reach = Math.max(4, longest * (velocity ? arrowShare(impact, velocity, 0.6) : 0.8));
    while (ends.some((end) => distance(end, scale(outwards, reach + BALL)) < 2.3 * BALL)) reach += 0.5;
    const [inner, outer] = [scale(outwards, hasStill ? BALL * 1.3 : 0.15), scale(outwards, reach)];
    const centre = advance(outer, outwards, BALL * (isShared(impact, name) ? (half ? 2 : 1.3) : 1));
    ends.push(centre);
    const [from, to] = half === 0 ? [outer, inner] : [inner, outer];
    const angle =
      heading && impact.setup.isPolar ? angleSketch(drawing, name, heading, ORIGIN, 2.4 + 0.5 * at) : {};
    return [
      angle,
      // Away from the axis, where the angle is.
      arrowSketch(drawing, name, from, to, !!velocity, angle.shapes && vec(0, -outwards.y)),
      ...bodySketch(drawing, name, centre, { along: outwards }),
    ];
  });
  return [{ shapes: [line(vec(-room * 0.46, 0), vec(room * 0.46, 0), GUIDE)] }, ...bodies];
}
