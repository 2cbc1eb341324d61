// The stage at one moment: balls, arrows and their labels, over what stays still.
import type { Figure, Mark } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import { add, advance, direction, distance, subtract, vec, type Vec } from '../../math/vector.ts';
import { velocitiesOf } from '../../physics/impact/pose.ts';
import { MASSES } from '../../physics/impact/story.ts';
import type { Highlight } from '../../working/highlights.ts';
import type { StageSize } from '../figure/layout.ts';
import { fitDiagram } from '../figure/whole-diagram.ts';
import type { RevealedImpact } from '../revealed.ts';
import { ballInk, placeOf } from '../steps/symbols.ts';
import { stageInLine } from './in-line.ts';
import { stageInPlane } from './in-plane.ts';
import { arrowTip, type HeldArrow, type StagedArrow, type StagedMoment, type Staging } from './staging.ts';
import { moveInk, sphereBadge, type StoryView } from './story-view.ts';

export function stageStory(view: StoryView, size: StageSize, locale: Locale, held?: HeldArrow): Staging {
  if (!view.still) return (view.motion.radius > 0 ? stageInPlane : stageInLine)(view, size, locale, held);
  const { marks } = fitDiagram(view.still, size, locale);
  const nothing = { arrows: [], balls: new Map<number, Vec>() };
  return {
    size,
    still: marks,
    radius: 0,
    pixels: 1,
    arrowScale: 1,
    place: () => nothing,
    annotate: () => [],
  };
}

/** What the selected line of working speaks of. */
export interface Lit {
  readonly impact: RevealedImpact;
  readonly highlights: readonly Highlight[];
}

const PEN = { ink: 'w', opacity: 0.3 } as const;

function litMarks(
  { balls, arrows }: StagedMoment,
  { impact, highlights }: Lit,
  { radius, arrowScale }: Staging,
): Mark[] {
  const { scenario, numbers } = impact;
  const isLit = ({ move }: StagedArrow) =>
    velocitiesOf(scenario).some((name) => {
      const { impact: from, role } = scenario.velocities[name].name;
      const isSame = move.impact === from && move.name.startsWith(role);
      return highlights.includes(name) && isSame && move.spheres.includes(numbers[placeOf(`${name}.x`)] ?? 1);
    });
  const rings = MASSES.flatMap((id, place): Mark[] => {
    const centre = highlights.includes(id) && balls.get(numbers[place] ?? 1);
    return centre ? [{ kind: 'circle', centre, radius: radius + 3, width: 7, ...PEN }] : [];
  });
  return [
    ...rings,
    ...arrows.filter(isLit).map((arrow): Mark => ({
      kind: 'path',
      points: [arrow.from, add(arrowTip(arrow, arrowScale), vec(0.01, 0))],
      width: 14,
      ...PEN,
    })),
  ];
}

export function drawMoment(view: StoryView, staging: Staging, time: number, lit?: Lit): Mark[] {
  const moment = staging.place(time);
  const { radius, arrowScale, size } = staging;
  const weight = Math.max(1, size.textSize / 15);
  const balls = [...moment.balls].flatMap(([number, centre]): Mark[] => [
    { kind: 'circle', centre, radius, ink: ballInk(number), width: 0, fill: 1, isShaded: true },
    {
      kind: 'text',
      at: centre,
      text: sphereBadge(view, number),
      size: Math.max(11, radius * 0.85),
      ink: 'text',
      bold: true,
    },
  ]);
  const arrows = moment.arrows.flatMap((arrow): Mark[] => {
    const [{ move, from, isAhead }, tip] = [arrow, arrowTip(arrow, arrowScale)];
    const [ink, span] = [moveInk(move), distance(from, tip)];
    // An arrow from a ball's centre would strike its name out.
    const isOnBall = [...moment.balls.values()].some((centre) => distance(centre, from) < 1);
    const start =
      isOnBall && span > radius * 1.4 ? advance(from, direction(subtract(tip, from)), radius * 0.8) : from;
    const tail: Mark = { kind: 'circle', centre: from, radius: 2.5 * weight, ink, width: 0, fill: 1 };
    const shaft: Mark = {
      kind: 'path',
      points: [start, tip],
      ink,
      width: (isAhead ? 1.75 : 2.5) * weight,
      dash: isAhead ? [5 * weight, 5 * weight] : undefined,
      head: Math.min(span, 10 * weight),
    };
    return move.velocity ? [...(isOnBall ? [] : [tail]), ...(span > 2 ? [shaft] : [])] : [];
  });
  return [
    ...(lit ? litMarks(moment, lit, staging) : []),
    ...balls,
    ...arrows,
    ...staging.annotate(moment, time),
  ];
}

/** For a file or for paper. */
export function drawStory(view: StoryView, size: StageSize, locale: Locale, time: number): Figure {
  const staging = stageStory(view, size, locale);
  const marks = [...staging.still, ...drawMoment(view, staging, time)];
  return { width: size.width, height: size.height, marks };
}
