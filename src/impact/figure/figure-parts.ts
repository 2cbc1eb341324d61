// The parts that panels are made of.
import type { Ink } from '../../drawing/palette.ts';
import { arrow, circle, DASHED, line } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import { advance, length, ORIGIN, perpendicular, scale, vec, type Vec } from '../../math/vector.ts';
import { velocitiesOf } from '../../physics/impact/pose.ts';
import { MASSES, type Place, type VelocityName } from '../../physics/impact/story.ts';
import { ownerOf } from '../readings.ts';
import type { RevealedImpact } from '../revealed.ts';
import { inkAt } from '../steps/symbols.ts';
import { massLabel, velocityLabel, wholeMassLabel } from './figure-labels.ts';
import { halfOf, PEN, placeOfVelocity, type Sketch } from './layout.ts';
import { badgeOf, ballInkAt, sketchVelocity } from './sketch.ts';

export interface Drawing {
  readonly impact: RevealedImpact;
  readonly locale: Locale;
  /** A question marks only the angles that it gives. */
  readonly showsAngle: (name: VelocityName) => boolean;
}

export const BALL = 1.1;

export const GUIDE = { ink: 'axis', width: 1, dash: DASHED, isBackground: true } as const;

/** Spheres that stick have one arrow afterwards, and pieces have one before. */
export const isShared = (
  { problem: { sticks, isWall, bursts } }: RevealedImpact,
  name: VelocityName,
): boolean => (halfOf(name) === 1 ? sticks && !isWall : bursts);

export const inkOfVelocity = (impact: RevealedImpact, name: VelocityName): Ink =>
  isShared(impact, name) ? 'text' : inkAt(impact, placeOfVelocity(name));

export const velocitiesIn = ({ problem }: RevealedImpact, half: 0 | 1): VelocityName[] =>
  velocitiesOf(problem).filter((name) => halfOf(name) === half && ownerOf(problem, name) === name);

function ballSketch({ impact }: Drawing, place: Place, centre: Vec, label?: string, towards?: Vec): Sketch {
  return {
    balls: [{ centre, radius: BALL, ink: ballInkAt(impact, place), badge: badgeOf(impact, place) }],
    // Unseen, it holds the label and keeps others off the ball.
    shapes: [circle(centre, BALL, { ink: inkAt(impact, place), width: 0, label, towards })],
    lit: [[MASSES[place], circle(centre, BALL + 0.2, { ...PEN, width: 7 })]],
  };
}

interface BodyOptions {
  /** The side of the screen for its label. */
  readonly towards?: Vec;
  /** The way from the first of a stuck pair to the second. */
  readonly along?: Vec;
  /** It has no arrow, so its label also says how it moves. */
  readonly isStill?: boolean;
}

/** What has one velocity: a sphere, a pair that has stuck, or what is about to burst. */
export function bodySketch(
  drawing: Drawing,
  name: VelocityName,
  centre: Vec,
  { towards, along = vec(1, 0), isStill }: BodyOptions = {},
): Sketch[] {
  const { impact, locale } = drawing;
  const [{ bursts, isOblique, isWall }, place, shared] = [
    impact.problem,
    placeOfVelocity(name),
    isShared(impact, name),
  ];
  const hasMass = bursts || halfOf(name) === 0 || (!isOblique && !isWall && !shared);
  const mass = hasMass && (shared ? wholeMassLabel(impact, locale) : massLabel(impact, place, locale));
  const motion =
    isStill &&
    (sketchVelocity(impact, name) ? locale.text.impact.diagram.atRest : velocityLabel(impact, name, locale));
  const label = [mass, motion].filter(Boolean).join(',\u00a0') || undefined;
  const lit: Sketch = { lit: isStill ? [[name, circle(centre, BALL + 0.4, PEN)]] : [] };
  if (!shared) return [ballSketch(drawing, place, centre, label, towards), lit];
  if (!bursts)
    return [
      ballSketch(drawing, 0, advance(centre, along, -BALL)),
      ballSketch(drawing, 1, advance(centre, along, BALL), label),
      lit,
    ];
  const radius = BALL * 1.3;
  return [
    {
      balls: [{ centre, radius, ink: 'axis', badge: '' }],
      ...lit,
      shapes: [circle(centre, radius, { ink: 'text', width: 0, label, towards })],
    },
  ];
}

/** It is dashed while its size or its direction is only a guess. */
export function arrowSketch(
  { impact, locale }: Drawing,
  name: VelocityName,
  from: Vec,
  to: Vec,
  isSure: boolean,
  towards?: Vec,
): Sketch {
  const style = { ink: inkOfVelocity(impact, name), label: velocityLabel(impact, name, locale), towards };
  return {
    shapes: [arrow(from, to, { ...style, ...(isSure ? { width: 2.5 } : { width: 1.5, dash: DASHED }) })],
    lit: [[name, line(from, to, PEN)]],
  };
}

/** Its hatching is on the side that `normal` points to. */
export function wallSketch(at: Vec, normal: Vec, reach: number): Sketch {
  const [along, count] = [perpendicular(normal), Math.floor(reach / 0.7)];
  const hatching = Array.from({ length: 2 * count }, (_, index) => {
    const foot = advance(at, along, ((index - count) * reach) / count);
    return line(foot, advance(advance(foot, normal, 0.6), along, 0.6), {
      ink: 'axis',
      width: 1,
      isBackground: true,
    });
  });
  const face = line(advance(at, along, -reach), advance(at, along, reach), {
    ink: 'text',
    width: 2.5,
    isBackground: true,
  });
  return { shapes: [...hatching, face] };
}

/** The impulse on each of two spheres, or on one from a wall. */
export const impulseSketch = (centres: readonly Vec[], along: Vec): Sketch => ({
  lit: centres.map((centre, place) => {
    const outwards = scale(along, place === 0 ? -BALL : BALL);
    return [
      'I',
      arrow(advance(centre, outwards, 1), advance(centre, outwards, 2.6), {
        ink: PEN.ink,
        width: 4,
        label: 'I',
      }),
    ];
  }),
});

/** The share of the longest arrow that a speed gets. A slow one still has a head and a tail. */
export function arrowShare(impact: RevealedImpact, velocity: Vec, least: number): number {
  const speeds = velocitiesOf(impact.problem).map((name) =>
    length(sketchVelocity(impact, name)?.toVec() ?? ORIGIN),
  );
  return Math.max(least, length(velocity) / Math.max(...speeds));
}
