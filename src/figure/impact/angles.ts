// The angle between a velocity and the line of centres, or the wall, as questions give it.
import { statement } from '../../explain/impact/symbols.ts';
import type { Locale } from '../../language/locale.ts';
import { advance, angleOf, atAngle, dot, scale, vec } from '../../math/vector.ts';
import { vectorIn } from '../../physics/impact/quantities.ts';
import type { VelocityName } from '../../physics/impact/types.ts';
import { acuteAngleOf } from '../../scene/impact/readings.ts';
import type { RevealedImpact } from '../../scene/impact/revealed.ts';
import { arcPoints } from '../clip.ts';
import { DOTTED, type Mark } from '../shapes.ts';
import { textWidth } from '../text-size.ts';
import { toScreen } from '../viewport.ts';
import { arrowOf, halfOf, isShared, sphereOf, type Layout } from './layout.ts';

/** In radians. A narrower angle has no room for its label, which then goes beside it, away from any wall. */
const NARROW = 0.6;

export function angleMarks(
  impact: RevealedImpact,
  name: VelocityName,
  layout: Layout,
  locale: Locale,
): Mark[] {
  const [velocity, frame] = [vectorIn(impact.readings, name), impact.working?.frame];
  const found = velocity && frame && impact.problem.isOblique && acuteAngleOf(impact, name, velocity, frame);
  if (!found || found.angle.sign === 0 || found.angle.compare(90) === 0) return [];
  const { textSize } = layout;
  const at = toScreen(
    layout.halves[halfOf(name)],
    arrowOf(layout, name, velocity.toVec(), isShared(impact, name)).anchor,
  );
  const [outwards, reference] = [
    scale(velocity.toVec(), halfOf(name) === 0 ? -1 : 1),
    found.reference.toVec(),
  ];
  const { isWall } = impact.problem;
  const shared = isShared(impact, name);
  const nearer = Math.sign(dot(outwards, reference));
  // Between two spheres there is no room, so the angle is taken from the line's outer end, obtuse if need be.
  const end = isWall || shared ? nearer : sphereOf(name) === 0 ? -1 : 1;
  const [side, angle] = [
    scale(reference, end),
    end === nearer ? found.angle : found.angle.negated().plus(180),
  ];
  // On the screen, y points down.
  const from = -angleOf(side);
  const sweep = angleOf(atAngle(-angleOf(outwards) - from));
  const radius = layout.radius * (shared ? 2 : 1) + textSize * (shared ? 0.6 : 1.3);

  const [text, size] = [statement('', [angle], 'angle', impact, locale), textSize * 0.9];
  const isNarrow = Math.abs(sweep) < NARROW;
  const [edge, turn] = isWall ? [from + sweep, Math.sign(sweep)] : [from, -Math.sign(sweep)];
  const anchor = advance(at, atAngle(isNarrow ? edge : from + sweep / 2), radius);
  const away = atAngle(isNarrow ? edge + turn * (isWall ? 1.5 : 0.9) : from + sweep / 2);
  const lean = (part: number) => Math.max(-1, Math.min(1, part * 1.6));
  const centre = vec(
    anchor.x + lean(away.x) * (textWidth(text, size) / 2 + 3),
    anchor.y + lean(away.y) * size * (isNarrow && isWall ? 1.1 : 0.7),
  );
  const guide = { kind: 'path', ink: 'axis', width: 1 } as const;
  return [
    { ...guide, points: [at, advance(at, atAngle(from + sweep), radius)], dash: DOTTED },
    ...(isWall || impact.problem.sticks
      ? [{ ...guide, points: [at, advance(at, atAngle(from), radius + textSize * 2)], dash: DOTTED }]
      : []),
    { kind: 'path', points: arcPoints(at, radius, from, from + sweep, 12), ink: 'text', width: 1 },
    { kind: 'text', at: centre, text, size, ink: 'text', halo: true },
  ];
}
