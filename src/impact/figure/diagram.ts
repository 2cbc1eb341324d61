// The exam diagram: before above and after below.
import { draw } from '../../drawing/draw.ts';
import { SPHERE_INKS } from '../../drawing/palette.ts';
import { arrow, circle, DASHED, DOTTED, line, point, type Mark, type Shape } from '../../drawing/shapes.ts';
import { boxOfText } from '../../drawing/text-size.ts';
import { toScreen } from '../../drawing/viewport.ts';
import type { Locale } from '../../language/locale.ts';
import { withUnit } from '../../language/write-number.ts';
import { advance, isZero, ORIGIN, perpendicular, scale, vec } from '../../math/vector.ts';
import { velocitiesOf } from '../../physics/impact/pose.ts';
import type { VelocityName } from '../../physics/impact/story.ts';
import type { Name } from '../../working/tokens.ts';
import { ownerOf, velocityAmong } from '../readings.ts';
import { readingForms, readingUnit, velocityForms } from '../results.ts';
import type { RevealedImpact } from '../revealed.ts';
import { keyOfPart } from '../scene.ts';
import { colourOf, plainRow, sphereSymbol, statement, symbolText, velocitySymbol } from '../steps/symbols.ts';
import { angleMarks } from './angles.ts';
import { captions } from './captions.ts';
import { arrowOf, guideReach, halfOf, inkOf, isShared, type Layout } from './layout.ts';
import { badgeOf, sketchVelocity } from './sketch.ts';

const LONGEST_LABEL = 26;

/** Beside its own ball, a symbol needs no name after it. */
const shortSymbol = ({ names }: RevealedImpact, symbol: Name) =>
  symbolText(
    [...names.values()].some((name) => name === symbol.sub) ? { ...symbol, sub: undefined } : symbol,
  );

/** With the sphere's name, where that is too long for its ball. */
function massLabel(impact: RevealedImpact, place: 0 | 1, locale: Locale): string | undefined {
  const { isOblique, isWall } = impact.problem;
  const [id, name] = [place === 0 ? 'm1' : 'm2', impact.names.get(impact.numbers[place])] as const;
  const symbol = shortSymbol(impact, sphereSymbol(impact, 'm', place));
  const [[form], value] = [readingForms(impact, id) ?? [], impact.readings[id]];
  const formula = form && withUnit(plainRow(form, locale), readingUnit(impact, id));
  // "m = 3m" would say nothing, and a name or the room for less leaves the mass bare.
  const isBare = isOblique || name !== undefined;
  const unknown = isWall ? '' : `${symbol}\u00a0=\u00a0?`;
  const mass = value
    ? statement(isBare ? '' : symbol, [value], 'mass', impact, locale)
    : formula
      ? isBare
        ? formula
        : `${symbol}\u00a0=\u00a0${formula}`
      : unknown;
  return [name !== badgeOf(impact, place) && name, mass].filter(Boolean).join(',\u00a0') || undefined;
}

function velocityLabel(impact: RevealedImpact, name: VelocityName, locale: Locale): string {
  const symbol = shortSymbol(impact, velocitySymbol(impact, name));
  const vector = velocityAmong(impact.readings, name);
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
  const id = isOblique && impact.setup.isPolar ? (`${name}.speed` as const) : (`${name}.x` as const);
  const [form] = (id.endsWith('x') ? velocityForms(impact, name) : readingForms(impact, id)) ?? [];
  const text = form ? withUnit(plainRow(form, locale), readingUnit(impact, id)) : '?';
  // A long formula stands in the results, where it can be typeset.
  return text.length > LONGEST_LABEL ? symbol : `${symbol}\u00a0=\u00a0${text}`;
}

function velocityShapes(impact: RevealedImpact, name: VelocityName, layout: Layout, locale: Locale): Shape[] {
  const { isOblique } = impact.problem;
  const shared = isShared(impact, name);
  const ink = inkOf(impact, name);
  const [velocity, label] = [sketchVelocity(impact, name)?.toVec(), velocityLabel(impact, name, locale)];
  const { from, to, anchor, grip } = arrowOf(layout, name, velocity ?? ORIGIN, shared);
  const towards = isOblique ? undefined : vec(0, -1);
  if (velocity && Math.hypot(to.x - from.x, to.y - from.y) > 3) {
    if (!isOblique) return [arrow(from, to, { ink, width: 2.5, label, towards })];
    // The label goes round the outer end, clear of the spheres and the angle. An unseen circle holds it there.
    const outwards = vec(Math.sign(grip.x - anchor.x), grip.y < anchor.y ? 0.4 : -0.4);
    return [
      arrow(from, to, { ink, width: 2.5 }),
      circle(grip, 7, { ink, width: 0, label, towards: outwards }),
    ];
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

function wallShapes({ line: normal, width, height, isOblique, radius, textSize }: Layout): Shape[] {
  const along = perpendicular(normal);
  const reach = isOblique ? Math.min(width * 0.35, (height * 0.17) / Math.abs(along.y)) : radius * 2.2;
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
  const { problem, status } = impact;
  const { radius, line: along, isOblique } = layout;
  const hasHappened = half === 0 || status.kind !== 'apart';
  const reach = guideReach(layout);
  const hasLine = !(problem.sticks && isOblique && impact.frame.source !== 'given');
  const label = half === 0 && isOblique && !problem.isWall ? locale.text.impact.diagram.line : undefined;
  const centres = layout.centres[half].slice(0, problem.isWall ? 1 : 2);
  const masses = centres.map((centre, place) => {
    const text = massLabel(impact, place === 0 ? 0 : 1, locale);
    const isCrowded = half === 1 && (isOblique || problem.sticks);
    const ink = SPHERE_INKS[colourOf(impact, place)];
    const towards = isOblique ? undefined : vec(0, 1);
    // Just inside the ball, so that it shows only once the ball has left.
    return circle(centre, radius - 1, {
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

/** Guides and outlines pass behind the balls; arrows and words, in front. */
export const isBehind = (mark: Mark): boolean =>
  mark.ink === 'axis' || (mark.kind === 'circle' && !mark.fill);

/** Everything that does not depend on the clock. */
export function diagramMarks(
  impact: RevealedImpact,
  layout: Layout,
  locale: Locale,
  showsAngle = (_name: VelocityName) => true,
): Mark[] {
  const { textSize, radius } = layout;
  const angles = velocitiesOf(impact.problem)
    .filter((name) => ownerOf(impact.problem, name) === name && showsAngle(name))
    .flatMap((name) => angleMarks(impact, name, layout, locale));
  const around = [...captions(impact, layout, locale), ...angles];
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
  return [...halves, ...around];
}
