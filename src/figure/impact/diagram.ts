// The exam diagram: before above and after below.
import {
  colourOf,
  plainRow,
  sphereSymbol,
  statement,
  symbolText,
  unitFor,
} from '../../explain/impact/symbols.ts';
import { otherGivens, velocityForms } from '../../explain/impact/results.ts';
import type { Locale } from '../../language/locale.ts';
import { withUnit } from '../../language/write-number.ts';
import { Exact } from '../../math/exact.ts';
import { atan2 } from '../../math/trigonometry.ts';
import { advance, dot, isZero, ORIGIN, perpendicular, scale, vec, type Vec } from '../../math/vector.ts';
import { acrossOf, ownerOf, velocitiesOf } from '../../physics/impact/laws.ts';
import { vectorIn } from '../../physics/impact/quantities.ts';
import type { VelocityName } from '../../physics/impact/types.ts';
import type { RevealedImpact } from '../../scene/impact/revealed.ts';
import { keyOfPart } from '../../scene/impact/scene.ts';
import { draw } from '../draw.ts';
import { SPHERE_INKS, type Ink } from '../palette.ts';
import {
  arrow,
  circle,
  DASHED,
  DOTTED,
  line,
  point,
  type Mark,
  type Shape,
  type TextMark,
} from '../shapes.ts';
import { boxOfText, textWidth } from '../text-size.ts';
import { toScreen } from '../viewport.ts';
import { arrowOf, halfOf, sphereOf, type Layout } from './layout.ts';

export const isShared = ({ problem }: RevealedImpact, name: VelocityName): boolean =>
  problem.sticks && !problem.isWall && halfOf(name) === 1;

function velocityLabel(impact: RevealedImpact, name: VelocityName, locale: Locale): string {
  const symbol = symbolText(sphereSymbol(impact, name.charAt(0), sphereOf(name)));
  const vector = vectorIn(impact.readings, name);
  const { isOblique } = impact.problem;
  if (vector) {
    const isPolar = impact.setup.givens[keyOfPart(name, 'x')] ? false : impact.setup.isPolar;
    const parts =
      !isOblique || vector.isZero
        ? [vector.x]
        : isPolar
          ? [impact.readings[`${name}.speed`] ?? vector.length()]
          : vector.parts;
    return statement(symbol, parts, 'speed', impact, locale);
  }
  const [formula] = velocityForms(impact, name) ?? [];
  return `${symbol}\u00a0=\u00a0${formula ? withUnit(plainRow(formula, locale), unitFor('speed', impact)) : '?'}`;
}

/** The acute angle to the line of centres, or to the wall, as questions give it. */
function angleShapes(
  impact: RevealedImpact,
  name: VelocityName,
  at: Vec,
  layout: Layout,
  locale: Locale,
): Shape[] {
  const [velocity, frame] = [vectorIn(impact.readings, name), impact.working?.frame];
  if (!velocity || !frame) return [];
  const reference = isShared(impact, name)
    ? frame.axis
    : impact.problem.isWall
      ? acrossOf(frame.line)
      : frame.line;
  const [along, across] = [velocity.dot(reference), velocity.cross(reference)];
  if (along.sign === 0 || across.sign === 0) return [];
  const outwards = scale(velocity.toVec(), halfOf(name) === 0 ? -1 : 1);
  const from = scale(reference.toVec(), Math.sign(dot(outwards, reference.toVec())));
  const acute = atan2(across.abs(), along.abs());
  // A typed 40° comes back through its cosine, which is not exact.
  const rounded = Exact.of(acute.round(8));
  const isTyped = impact.setup.givens[keyOfPart(name, 'angle')] && rounded.compare(acute) === 0;
  const label = statement('', [isTyped ? rounded : acute], 'angle', impact, locale);
  const guide = line(at, advance(at, from, layout.radius * 3), {
    ink: 'muted',
    width: 1,
    dash: DOTTED,
    isBackground: true,
  });
  const radius = layout.radius + layout.textSize;
  return [guide, { kind: 'angle', at, from, to: outwards, radius, ink: 'muted', width: 1, label }];
}

function velocityShapes(impact: RevealedImpact, name: VelocityName, layout: Layout, locale: Locale): Shape[] {
  const { isOblique } = impact.problem;
  const shared = isShared(impact, name);
  const ink: Ink = shared ? 'text' : SPHERE_INKS[colourOf(impact, sphereOf(name))];
  const [velocity, label] = [vectorIn(impact.readings, name)?.toVec(), velocityLabel(impact, name, locale)];
  const { from, to, anchor } = arrowOf(layout, name, velocity ?? ORIGIN, shared);
  const towards = isOblique ? undefined : vec(0, -1);
  if (velocity && Math.hypot(to.x - from.x, to.y - from.y) > 3) {
    const angle = isOblique ? angleShapes(impact, name, anchor, layout, locale) : [];
    return [arrow(from, to, { ink, width: 2.5, label, towards }), ...angle];
  }
  if (isOblique) return [circle(anchor, layout.radius, { ink, width: 0, label, towards: vec(0, -1) })];
  if (velocity) return [point(anchor, 'dot', { ink, size: isZero(velocity) ? 2 : 3, label, towards })];
  // An unknown is drawn in the positive direction, as on paper.
  const half = vec(layout.radius * 1.2, 0);
  return [
    arrow(advance(anchor, half, -1), advance(anchor, half, 1), {
      ink,
      width: 1.5,
      dash: DASHED,
      label,
      towards,
    }),
  ];
}

function wallShapes({ line: normal, height, isOblique, radius, textSize }: Layout): Shape[] {
  const along = perpendicular(normal);
  const reach = isOblique ? height * (0.2 + 0.25 * Math.abs(along.x)) : radius * 2.2;
  const count = Math.floor(reach / (textSize * 0.7));
  const hatching = Array.from({ length: 2 * count }, (_, index) => {
    const foot = scale(along, ((index - count) * reach) / count);
    return line(foot, advance(advance(foot, normal, textSize * 0.6), along, textSize * 0.6), {
      ink: 'axis',
      width: 1,
    });
  });
  return [...hatching, line(scale(along, -reach), scale(along, reach), { ink: 'text', width: 2.5 })];
}

function halfShapes(impact: RevealedImpact, half: 0 | 1, layout: Layout, locale: Locale): Shape[] {
  const { problem, readings, status } = impact;
  const { radius, line: along, width, height, isOblique } = layout;
  const hasHappened = half === 0 || status?.kind !== 'apart';
  const reach = isOblique
    ? Math.min(width * 0.42, (height * 0.23) / Math.max(0.01, Math.abs(along.y)))
    : width * 0.46;
  const hasLine = !(problem.sticks && isOblique && impact.working?.frame.source !== 'given');
  const label = half === 0 && isOblique && !problem.isWall ? locale.text.impact.diagram.line : undefined;
  const centres = layout.centres[half].slice(0, problem.isWall ? 1 : 2);
  const masses = centres.map((centre, place) => {
    const [symbol, mass] = [
      symbolText(sphereSymbol(impact, 'm', place)),
      readings[place === 0 ? 'm1' : 'm2'],
    ];
    const text = mass
      ? statement(isOblique ? '' : symbol, [mass], 'mass', impact, locale)
      : problem.isWall
        ? undefined
        : `${symbol}\u00a0=\u00a0?`;
    const isCrowded = half === 1 && (isOblique || problem.sticks);
    const ink = SPHERE_INKS[colourOf(impact, place)];
    const towards = isOblique ? undefined : vec(0, 1);
    return circle(centre, radius, {
      ink,
      width: 1,
      dash: DOTTED,
      label: isCrowded ? undefined : text,
      towards,
    });
  });
  const velocities = velocitiesOf(problem).filter(
    (name) => halfOf(name) === half && ownerOf(problem, name) === name,
  );
  const guide = line(scale(along, -reach), scale(along, problem.isWall ? 0 : reach), {
    ink: 'axis',
    width: 1,
    dash: DASHED,
    isBackground: true,
  });
  const end = point(scale(along, reach * (along.x < 0 ? -0.85 : 0.85)), 'dot', {
    ink: 'muted',
    size: 0.01,
    label,
  });
  if (!hasHappened) return [];
  return [
    ...(hasLine ? [guide] : []),
    ...(problem.isWall ? wallShapes(layout) : []),
    ...velocities.flatMap((name) => velocityShapes(impact, name, layout, locale)),
    ...masses,
    ...(hasLine && label ? [end] : []),
  ];
}

/** The headings, the other givens, and which way is positive. */
function captions(
  impact: RevealedImpact,
  { width, height, textSize, isOblique }: Layout,
  locale: Locale,
): Mark[] {
  const words = locale.text.impact.diagram;
  const margin = textSize * 0.8;
  const text = (content: string, x: number, y: number, side: number, ink: Ink, bold = false): TextMark => ({
    ...{ kind: 'text', text: content, size: textSize, ink, bold },
    at: vec(x + (side * textWidth(content, textSize)) / 2, y),
  });
  const pointer = (from: Vec, to: Vec): Mark => ({
    kind: 'path',
    points: [from, to],
    ink: 'muted',
    width: 1.25,
    head: textSize / 2,
  });
  const [corner, size] = [
    vec(width - margin - textSize * 2.6, isOblique ? textSize * 3.2 : textSize * 1.1),
    textSize * 1.8,
  ];
  const axes = isOblique
    ? [
        pointer(corner, vec(corner.x + size, corner.y)),
        pointer(corner, vec(corner.x, corner.y - size)),
        text('x', corner.x + size + 3, corner.y, 1, 'muted'),
        text(
          impact.scene.angles === 'bearing' ? 'y (N)' : 'y',
          corner.x,
          corner.y - size - textSize * 0.7,
          0,
          'muted',
        ),
      ]
    : [
        pointer(corner, vec(width - margin, corner.y)),
        text(words.positive, corner.x - 4, corner.y, -1, 'muted'),
      ];
  return [
    text(words.before, margin, textSize * 1.1, 1, 'text', true),
    text(words.after, margin, height / 2 + textSize * 1.1, 1, 'text', true),
    text(otherGivens(impact, locale), width - margin, height / 2 + textSize * 1.1, -1, 'text'),
    {
      kind: 'path',
      points: [vec(margin, height / 2), vec(width - margin, height / 2)],
      ink: 'axis',
      width: 0.5,
    },
    ...axes,
  ];
}

/** Everything that does not depend on the clock. */
export function diagramMarks(impact: RevealedImpact, layout: Layout, locale: Locale): Mark[] {
  const { textSize, radius } = layout;
  const around = captions(impact, layout, locale);
  const halves = ([0, 1] as const).flatMap((half) => {
    const viewport = layout.halves[half];
    // Labels keep off the balls, which are drawn apart from this.
    const balls = layout.centres[half].slice(0, impact.problem.isWall ? 1 : 2).map((centre) => {
      const [{ x, y }, inner] = [toScreen(viewport, centre), radius * 0.8];
      return { left: x - inner, right: x + inner, top: y - inner, bottom: y + inner };
    });
    const reserved = [...balls, ...around.flatMap((mark) => (mark.kind === 'text' ? [boxOfText(mark)] : []))];
    return draw(halfShapes(impact, half, layout, locale), viewport, { textSize, reserved, bleed: 0 });
  });
  return [...around, ...halves];
}
