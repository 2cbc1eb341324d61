// The balls of the diagram. They rest in both halves, and during playback move in the half whose time it is.
import { BALL_INKS } from '../../drawing/palette.ts';
import type { Mark } from '../../drawing/shapes.ts';
import { contains, toScreen } from '../../drawing/viewport.ts';
import { advance, length, ORIGIN, scale } from '../../math/vector.ts';
import { velocitiesOf } from '../../physics/impact/pose.ts';
import type { RevealedImpact } from '../revealed.ts';
import { colourOf } from '../steps/symbols.ts';
import { IMPACT_TIME } from '../view.ts';
import { halfOf, placeOfVelocity, type Layout } from './layout.ts';
import { badgeOf, sketchVelocity } from './sketch.ts';

export function ballMarks(impact: RevealedImpact, layout: Layout, t: number): Mark[] {
  const { radius, line, halves, centres, width, height, isOblique } = layout;
  const isApart = impact.status.kind === 'apart';
  const names = velocitiesOf(impact.problem).filter((name) => !isApart || halfOf(name) === 0);
  const velocities = names.map((name) => sketchVelocity(impact, name)?.toVec() ?? ORIGIN);
  // One speed of playback for both halves, at which the fastest ball stays in view.
  const reach = isOblique ? Math.min(height / 4 - radius * 2, width * 0.3) : width * 0.36;
  const pace = Math.max(radius, reach) / (Math.max(...velocities.map(length)) || 1) / IMPACT_TIME;
  return names.flatMap((name, index): Mark[] => {
    const [half, place] = [halfOf(name), placeOfVelocity(name)];
    const isMoving = t > 0 && !isApart && (half === 0 ? t <= IMPACT_TIME : t >= IMPACT_TIME);
    const contact = scale(line, place === 0 ? -radius : radius);
    const moved = advance(contact, velocities[index] ?? ORIGIN, pace * (t - IMPACT_TIME));
    const centre = toScreen(halves[half], isMoving ? moved : centres[half][place]);
    if (!contains(halves[half].box, centre)) return [];
    const isIdle = t > 0 && !isMoving;
    return [
      {
        kind: 'circle',
        centre,
        radius,
        ink: BALL_INKS[colourOf(impact, place)],
        width: 0,
        fill: isIdle ? 0.35 : 1,
        isShaded: !isIdle,
      },
      {
        kind: 'text',
        at: centre,
        text: badgeOf(impact, place),
        size: Math.max(12, radius * 0.75),
        ink: 'text',
        bold: true,
      },
    ];
  });
}
