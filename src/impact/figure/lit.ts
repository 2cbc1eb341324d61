// What a line of working speaks of, marked on the diagram as with a highlighter pen.
import { draw } from '../../drawing/draw.ts';
import { arrow, circle, DASHED, line, type Mark, type Shape } from '../../drawing/shapes.ts';
import { textWidth } from '../../drawing/text-size.ts';
import type { Locale } from '../../language/locale.ts';
import { advance, dot, length, ORIGIN, perpendicular, scale, subtract, vec } from '../../math/vector.ts';
import { velocitiesOf } from '../../physics/impact/pose.ts';
import type { VelocityName } from '../../physics/impact/story.ts';
import type { Highlight } from '../../working/highlights.ts';
import { ownerOf, velocityAmong } from '../readings.ts';
import { otherGivens } from '../results.ts';
import type { RevealedImpact } from '../revealed.ts';
import { captions } from './captions.ts';
import { arrowOf, guideReach, halfOf, isShared, type Layout } from './layout.ts';

const PEN = { ink: 'w', width: 13, opacity: 0.3 } as const;

function velocityShapes(impact: RevealedImpact, name: VelocityName, layout: Layout): Shape[] {
  const { isOblique, radius } = layout;
  const velocity = velocityAmong(impact.readings, name)?.toVec() ?? ORIGIN;
  const { from, to, anchor } = arrowOf(layout, name, velocity, isShared(impact, name));
  const span = subtract(to, from);
  if (length(span) <= 3) {
    const half = vec(radius * 1.2, 0);
    return [
      isOblique
        ? circle(anchor, radius + 5, PEN)
        : line(subtract(anchor, half), advance(anchor, half, 1), PEN),
    ];
  }
  // Its parts along and across the line, which is what the working computes with.
  const axis = impact.frame.axis.toVec();
  const corner = advance(from, axis, dot(span, axis));
  const isSlanted = Math.min(Math.abs(dot(span, axis)), Math.abs(dot(span, perpendicular(axis)))) > 8;
  const part = { ink: PEN.ink, width: 1.5, dash: DASHED };
  return [line(from, to, PEN), ...(isSlanted ? [arrow(from, corner, part), arrow(corner, to, part)] : [])];
}

export function litMarks(
  impact: RevealedImpact,
  layout: Layout,
  highlights: readonly Highlight[],
  locale: Locale,
): Mark[] {
  if (highlights.length === 0) return [];
  const { problem } = impact;
  const { radius, line: along, textSize } = layout;
  // Spheres that stick obliquely push each other in a direction that is no line of centres.
  const hasLine = !(problem.sticks && problem.isOblique);
  const halves = ([0, 1] as const).flatMap((half) => {
    const spheres = layout.centres[half].slice(0, problem.isWall ? 1 : 2).flatMap((centre, place) => {
      const outwards = scale(along, place === 0 ? -radius : radius);
      const push = { ink: PEN.ink, width: 4, label: 'I' };
      return [
        ...(highlights.includes(place === 0 ? 'm1' : 'm2')
          ? [circle(centre, radius + 3, { ...PEN, width: 7 })]
          : []),
        ...(highlights.includes('I') && half === 0 && hasLine
          ? [arrow(advance(centre, outwards, 1), advance(centre, outwards, 2.6), push)]
          : []),
      ];
    });
    const velocities = velocitiesOf(problem)
      .filter((name) => halfOf(name) === half && ownerOf(problem, name) === name && highlights.includes(name))
      .flatMap((name) => velocityShapes(impact, name, layout));
    const reach = guideReach(layout);
    const guide = line(scale(along, -reach), scale(along, problem.isWall ? 0 : reach), { ...PEN, width: 7 });
    const shapes = [...(highlights.includes('line') && hasLine ? [guide] : []), ...spheres, ...velocities];
    return draw(shapes, layout.halves[half], { textSize, bleed: 0 });
  });
  const givens = otherGivens(impact, locale);
  const caption = captions(impact, layout, locale).find(
    (mark) => mark.kind === 'text' && mark.text === givens,
  );
  if (!highlights.includes('e') || !impact.readings.e || caption?.kind !== 'text') return halves;
  // e comes first in the caption, before a wide gap.
  const start = advance(caption.at, vec(-0.5, 0), textWidth(givens, textSize));
  const width = textWidth(givens.split('\u00a0\u00a0')[0] ?? '', textSize);
  return [
    ...halves,
    { kind: 'path', points: [start, advance(start, vec(1, 0), width)], ...PEN, width: textSize * 1.4 },
  ];
}
