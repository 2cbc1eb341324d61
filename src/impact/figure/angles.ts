// The angle between a velocity and the line of centres, or the wall, as questions give it.
import { arcPoints } from '../../drawing/clip.ts';
import { DOTTED, type Mark } from '../../drawing/shapes.ts';
import { textWidth } from '../../drawing/text-size.ts';
import { toScreen } from '../../drawing/viewport.ts';
import type { Locale } from '../../language/locale.ts';
import { localiseText } from '../../language/reader/characters.ts';
import { Exact } from '../../math/exact.ts';
import { advance, angleOf, atAngle, dot, scale, vec } from '../../math/vector.ts';
import type { VelocityName } from '../../physics/impact/story.ts';
import { acuteAngleOf, velocityAmong } from '../readings.ts';
import type { RevealedImpact } from '../revealed.ts';
import { keyOfPart } from '../scene.ts';
import { formulaText, statement } from '../steps/symbols.ts';
import { arrowOf, halfOf, inkOf, isShared, placeOfVelocity, type Layout } from './layout.ts';
import { sketchVelocity } from './sketch.ts';

/** In radians. A narrower angle has no room for its label, which then goes beside it, away from a wall or the other arrow. */
const NARROW = 0.6;
const PARTNERS = { u1: 'u2', u2: 'u1', v1: 'v2', v2: 'v1', v3: 'v1' } as const;

/** The acute angle, the end of the line that it is taken from, and its sweep on the screen. */
function cornerOf(impact: RevealedImpact, name: VelocityName) {
  const [velocity, frame] = [sketchVelocity(impact, name), impact.frame];
  const found = velocity && frame && impact.problem.isOblique && acuteAngleOf(impact, name, velocity, frame);
  if (!found || found.angle.compare(90) === 0) return undefined;
  const outwards = scale(velocity.toVec(), halfOf(name) === 0 ? -1 : 1);
  const end = Math.sign(dot(outwards, found.reference.toVec()));
  // On the screen, y points down.
  const from = -angleOf(scale(found.reference.toVec(), end));
  const sweep = angleOf(atAngle(-angleOf(outwards) - from));
  return { velocity: velocity.toVec(), angle: found.angle, end, from, sweep };
}

const LONGEST_ANGLE = 8;

/** A sketched arrow's angle is only an example, so it is marked when it has a number or a short formula of its own. */
function angleLabel(impact: RevealedImpact, name: VelocityName, drawn: Exact, locale: Locale): string {
  const [formula, value] = [
    impact.formulas[`${name}.slant`],
    velocityAmong(impact.readings, name) ? drawn : impact.readings[`${name}.slant`],
  ];
  const [slant, angle] = (['slant', 'angle'] as const).map(
    (part) => impact.setup.givens[keyOfPart(name, part)],
  );
  // A letter alone is acute, so from a line along the x axis it is the very angle that is marked.
  const isAlongX =
    impact.scene.angles === 'axis' && impact.frame.line[impact.problem.isWall ? 'x' : 'y'].sign === 0;
  const typed = slant ?? (isAlongX && angle?.text === angle?.letter ? angle : undefined);
  if (typed?.letter) return localiseText(typed.text, locale.language);
  if (value) return statement('', [value], 'angle', impact, locale);
  const text = formula ? formulaText(formula, impact, locale, true) : '';
  return text.length > LONGEST_ANGLE ? '' : text;
}

export function angleMarks(
  impact: RevealedImpact,
  name: VelocityName,
  layout: Layout,
  locale: Locale,
): Mark[] {
  const corner = cornerOf(impact, name);
  const text = corner && angleLabel(impact, name, corner.angle, locale);
  if (!corner || !text || corner.angle.sign === 0) return [];
  const { velocity, end, from, sweep } = corner;
  const [{ textSize }, { isWall }, shared] = [layout, impact.problem, isShared(impact, name)];
  const at = toScreen(layout.halves[halfOf(name)], arrowOf(layout, name, velocity, shared).anchor);
  // The arc goes round whatever lies that way: the sphere alone, the stuck pair, or its partner too.
  const facesPartner = !isWall && end === (placeOfVelocity(name) === 0 ? 1 : -1);
  const radii = shared ? 2 : facesPartner ? 3 : 1;
  const radius = layout.radius * radii + textSize * (radii > 1 ? 0.6 : 1.3);

  const size = textSize * 0.9;
  const isNarrow = Math.abs(sweep) < NARROW;
  const other = isWall || shared ? undefined : cornerOf(impact, PARTNERS[name]);
  const lead = other?.end === end ? sweep - other.sweep : 0;
  const turn = Math.sign(isWall ? sweep : Math.abs(lead) > 1e-9 ? lead : facesPartner ? sweep : -sweep);
  const isPastArrow = turn === Math.sign(sweep);
  const edge = isPastArrow ? from + sweep : from;
  const anchor = advance(at, atAngle(isNarrow ? edge : from + sweep / 2), radius);
  const away = atAngle(isNarrow ? edge + turn * (isPastArrow ? 1.5 : 0.9) : from + sweep / 2);
  const lean = (part: number) => Math.max(-1, Math.min(1, part * 1.6));
  const centre = vec(
    anchor.x + lean(away.x) * (textWidth(text, size) / 2 + 3),
    anchor.y + lean(away.y) * size * (isNarrow && isPastArrow ? 1.1 : 0.7),
  );
  const ink = inkOf(impact, name);
  const guide = { kind: 'path', ink: 'axis', width: 1 } as const;
  return [
    { ...guide, points: [at, advance(at, atAngle(from + sweep), radius)], dash: DOTTED },
    ...(isWall || impact.problem.sticks
      ? [{ ...guide, points: [at, advance(at, atAngle(from), radius + textSize * 2)], dash: DOTTED }]
      : []),
    { kind: 'path', points: arcPoints(at, radius, from, from + sweep, 12), ink, width: 1 },
    { kind: 'text', at: centre, text, size, ink, halo: true },
  ];
}
