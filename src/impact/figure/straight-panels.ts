// An impact in a straight line, and the drops, rises and slides of any impact.
import { arrow, circle, DASHED, line, point } from '../../drawing/shapes.ts';
import { add, advance, scale, vec, type Vec } from '../../math/vector.ts';
import { LEGS } from '../../physics/impact/legs.ts';
import { isAtCeiling } from '../../physics/impact/journey.ts';
import { VELOCITY_AT, type LegId, type VelocityName } from '../../physics/impact/story.ts';
import { ownerOf } from '../readings.ts';
import type { RevealedImpact } from '../revealed.ts';
import { legLabel, velocityLabel } from './figure-labels.ts';
import {
  arrowShare,
  arrowSketch,
  BALL,
  bodySketch,
  GUIDE,
  impulseSketch,
  inkOfVelocity,
  velocitiesIn,
  wallSketch,
  type Drawing,
} from './figure-parts.ts';
import { PEN, placeOfVelocity, type Sketch } from './layout.ts';
import { sketchVelocity } from './sketch.ts';

const [UP, DOWN, RIGHT] = [vec(0, 1), vec(0, -1), vec(1, 0)];

/** Labels go round the screen's way, on which y points down. */
const [ABOVE, BELOW] = [DOWN, UP];

/** An arrow centred on a point. An unknown is drawn in the positive direction, as on paper. */
function velocitySketch(
  drawing: Drawing,
  name: VelocityName,
  at: Vec,
  positive: Vec,
  longest: number,
  towards: Vec,
): Sketch {
  const velocity = sketchVelocity(drawing.impact, name)?.toVec();
  if (velocity?.x === 0) {
    const style = {
      ink: inkOfVelocity(drawing.impact, name),
      label: velocityLabel(drawing.impact, name, drawing.locale),
    };
    return {
      shapes: [point(at, 'dot', { ...style, size: 2, towards })],
      lit: [[name, circle(at, 0.4, PEN)]],
    };
  }
  const half = velocity
    ? (Math.sign(velocity.x) * longest * arrowShare(drawing.impact, velocity, 0.18)) / 2
    : 1.4;
  return arrowSketch(
    drawing,
    name,
    advance(at, positive, -half),
    advance(at, positive, half),
    !!velocity,
    towards,
  );
}

export function straightSketch(drawing: Drawing, half: 0 | 1, room: number): Sketch[] {
  const { impact } = drawing;
  const [{ isWall, bursts }, width, sense] = [impact.problem, Math.min(room, 40), impact.frame.line.x.sign];
  const speed = (name: VelocityName) => sketchVelocity(impact, name)?.x.toNumber() ?? 0;
  const names = velocitiesIn(impact, half).toSorted((one, other) =>
    bursts ? speed(one) - speed(other) : sense * (placeOfVelocity(one) - placeOfVelocity(other)),
  );
  const gap = (width * 0.96) / Math.max(2, names.length);
  const centreOf = (name: VelocityName) =>
    vec(gap * (names.indexOf(name) - (names.length - 1) / 2) - (isWall ? sense * gap * 0.2 : 0), 0);
  const wall = vec(sense * gap * 0.4, 0);
  const guide = [vec(-sense * width * 0.46, 0), isWall ? wall : vec(sense * width * 0.46, 0)] as const;
  return [
    { shapes: [line(...guide, GUIDE)], lit: [['line', line(...guide, { ...PEN, width: 7 })]] },
    ...(isWall ? [wallSketch(wall, scale(RIGHT, sense), 2.4)] : []),
    ...names.flatMap((name) => [
      velocitySketch(drawing, name, advance(centreOf(name), UP, BALL + 1), RIGHT, gap * 0.6, ABOVE),
      ...bodySketch(drawing, name, centreOf(name), { towards: BELOW, along: scale(RIGHT, sense) }),
    ]),
    ...(half === 0 && !bursts
      ? [impulseSketch(velocitiesIn(impact, 0).map(centreOf), scale(RIGHT, sense))]
      : []),
  ];
}

/** A length between two arrowheads. */
function lengthSketch({ impact, locale }: Drawing, id: LegId, from: Vec, to: Vec, towards: Vec): Sketch {
  const [middle, style] = [scale(add(from, to), 0.5), { ink: 'text', width: 1 } as const];
  return {
    shapes: [
      arrow(from, to, { ...style, label: legLabel(impact, id, locale), towards }),
      arrow(middle, from, { ...style, isBackground: true }),
    ],
  };
}

/** Where a body starts from, or comes to rest. */
function ghostSketch({ impact, locale }: Drawing, id: LegId, name: VelocityName, centre: Vec): Sketch {
  const isThrown = id === 'drop1' && impact.scenario.given.thrown1;
  const label = isThrown ? legLabel(impact, 'thrown1', locale) : locale.text.impact.diagram.atRest;
  return {
    shapes: [
      circle(centre, BALL, {
        ink: inkOfVelocity(impact, name),
        width: 1.5,
        dash: [3, 3],
        label,
        towards: ABOVE,
      }),
    ],
  };
}

const velocityOn = (impact: RevealedImpact, id: LegId) =>
  ownerOf(impact.problem, id === 'drop1' ? 'u1' : VELOCITY_AT.after[LEGS[id].place]);

const HEIGHT = 4;

/** The path is a sketch: a fall, a swing and a smooth slope all give the same speed. */
export function legSketch(drawing: Drawing, id: LegId, room: number): Sketch[] {
  const { impact } = drawing;
  const [name, { kind }] = [velocityOn(impact, id), LEGS[id]];
  const isBackwards = sketchVelocity(impact, name)?.x.sign === -1;
  const way = (isBackwards ? -1 : 1) * (kind === 'drop' ? -1 : 1);
  const reach = Math.min(room * 0.2, 5.5);
  // A height is written beyond the far end.
  const shift = kind === 'slide' ? 0 : 0.7 * reach;
  const [near, far] = [
    vec(-way * (reach + shift), 0),
    vec(way * (reach - shift), kind === 'slide' ? 0 : HEIGHT),
  ];
  const body = bodySketch(drawing, name, near).map(({ balls }) => ({ balls }));
  const ghost = ghostSketch(drawing, id, name, far);
  const path = { ink: inkOfVelocity(impact, name), width: 1.5, dash: DASHED, isBackground: true };
  if (kind === 'slide') {
    const under = (at: Vec) => advance(at, DOWN, BALL + 1.3);
    const start = advance(near, RIGHT, way * 2.4 * BALL);
    return [
      wallSketch(vec(0, -BALL), DOWN, reach + 2.4 * BALL),
      { shapes: [arrow(start, advance(far, RIGHT, -way * 1.2 * BALL), path)] },
      ...body,
      ghost,
      lengthSketch(drawing, id, under(near), under(far), BELOW),
    ];
  }
  const points = Array.from({ length: 13 }, (_, step) => {
    const share = 0.24 + step * 0.053;
    return vec(near.x + share * (far.x - near.x), HEIGHT * share ** 2);
  });
  const foot = vec(far.x + way * (BALL + 0.6), 0);
  return [
    {
      shapes: [
        line(near, advance(foot, RIGHT, way), GUIDE),
        { kind: 'line', points: kind === 'drop' ? points.toReversed() : points, arrow: true, ...path },
      ],
    },
    ...body,
    ghost,
    lengthSketch(drawing, id, foot, advance(foot, UP, HEIGHT), vec(way, 0)),
  ];
}

/** A ball over a floor, or under a ceiling. Where both heights are numbers, they are to scale. */
export function uprightSketch(drawing: Drawing, half: 0 | 1, room: number): Sketch[] {
  const { impact } = drawing;
  const [name, id] = half === 0 ? (['u1', 'drop1'] as const) : (['v1', 'rise1'] as const);
  const [drop, rise] = [impact.readings.drop1?.toNumber(), impact.readings.rise1?.toNumber()];
  const share = drop && rise ? (half === 0 ? drop : rise) / Math.max(drop, rise) : half === 0 ? 1 : 0.7;
  const left = -Math.min(room * 0.3, 5);
  const away = isAtCeiling(impact.scenario) ? -1 : 1;
  const [centre, top] = [vec(left, away * BALL), vec(left, away * (BALL + 7 * Math.max(0.5, share)))];
  const side = (at: Vec) => advance(at, RIGHT, BALL + 0.6);
  const hasLeg = impact.scenario.legs.includes(id);
  const velocity = velocitySketch(drawing, name, vec(left - BALL - 0.7, away * (BALL + 1)), DOWN, 3.4, BELOW);
  // Under the floor there is room for a long label.
  const [label] = velocity.shapes ?? [];
  return [
    wallSketch(vec(0, 0), scale(DOWN, away), -left + 2.4),
    ...bodySketch(drawing, name, centre).map((part) => ({ ...part, shapes: [] })),
    { ...velocity, shapes: velocity.shapes?.map((shape) => ({ ...shape, label: undefined })) },
    {
      shapes: [
        point(vec(-1, -0.6 * away), 'dot', {
          ink: label?.ink ?? 'text',
          size: 0.01,
          label: label?.label,
          towards: scale(BELOW, away),
        }),
      ],
    },
    ...(hasLeg
      ? [
          { shapes: [line(centre, top, GUIDE)] },
          ghostSketch(drawing, id, name, top),
          lengthSketch(drawing, id, side(centre), side(top), RIGHT),
        ]
      : []),
  ];
}
