// What a book's problem adds to the picture: angles and north, the closest approach, and a range.
import { arcPoints } from '../../drawing/clip.ts';
import { dropShapes } from '../../drawing/floor.ts';
import { SPHERE_INKS, type Ink } from '../../drawing/palette.ts';
import { isYDown } from '../../drawing/projection.ts';
import { arrow, circle, DASHED, DOTTED, line, point, type Shape } from '../../drawing/shapes.ts';
import { exactOf } from '../../language/given.ts';
import { unitsOf } from '../../language/units.ts';
import { withUnit } from '../../language/write-number.ts';
import { Exact } from '../../math/exact.ts';
import { clamp } from '../../math/range.ts';
import { add, advance, isZero, vec, type Vec } from '../../math/vector.ts';
import { BOTH, type SphereIndex } from '../../physics/types.ts';
import { headingIn, headingText } from '../directions.ts';
import { fieldOf } from '../fields.ts';
import { Scene } from '../scene.ts';
import { otherThan } from '../velocity.ts';
import type { FigureInput } from './figure-input.ts';

/** A root can be 1e300 steps away; this far is just as much out of sight, and keeps positions finite. */
export const nearer = (t: number): number => clamp(t, { min: -1e60, max: 1e60 });

interface Heading {
  readonly index: SphereIndex;
  readonly angle: Exact;
  readonly ink: Ink;
  /** How far out its arc is drawn, in lines of text. */
  readonly reach: number;
}

function headingsOf({ values, spheres, helm }: Scene): Heading[] {
  const own = BOTH.flatMap((index) => {
    const given = values[fieldOf('angle', index)];
    const isFound = helm?.index === index && values.dims === 2;
    const angle = isFound ? headingIn(helm.courses[0].velocity, values) : given !== null && exactOf(given);
    return angle && !isZero(spheres[index].velocity)
      ? [{ index, angle, ink: SPHERE_INKS[index], reach: 2 }]
      : [];
  });
  return values.bearing2 === null
    ? own
    : [...own, { index: 0, angle: exactOf(values.bearing2), ink: 'd', reach: 4.4 }];
}

/** Each given angle and the course, from the x axis or clockwise from north. */
export function angleShapes({
  scene,
  radii,
  blend,
  highlights,
  textSize,
  pixels,
  locale,
}: FigureInput): Shape[] {
  const { values, spheres } = scene;
  if (blend > 0 || highlights.length > 0) return [];
  const isBearing = values.angles === 'bearing';
  const up = isYDown(values) ? -1 : 1;
  const headings = headingsOf(scene);
  const radiusOf = ({ index, reach }: Heading) =>
    Math.max(radii[index] + pixels(textSize * (reach - 1)), pixels(textSize * reach));

  const axes = BOTH.flatMap((index) => {
    const outermost = headings.findLast((heading) => heading.index === index);
    if (!outermost) return [];
    const [{ position }, radius] = [spheres[index], radiusOf(outermost)];
    const look = { ink: 'muted', width: 1.25 } as const;
    return isBearing
      ? arrow(position, add(position, vec(0, up * (radius + pixels(textSize * 1.6)))), {
          ...look,
          label: locale.text.stage.labels.north,
          towards: vec(0, -1),
        })
      : line(position, add(position, vec(radius + pixels(textSize), 0)), {
          ...look,
          dash: DASHED,
          isBackground: true,
        });
  });
  const arcs = headings.map((heading): Shape => {
    const radians = ((heading.angle.toNumber() % 360) * Math.PI) / 180;
    const [from, sweep] = isBearing ? [(up * Math.PI) / 2, -up * radians] : [0, radians];
    return {
      kind: 'line',
      points: arcPoints(spheres[heading.index].position, radiusOf(heading), from, from + sweep, 24),
      ink: heading.ink,
      width: 1.25,
      label: headingText(heading.angle, values, locale),
    };
  });
  return [...axes, ...arcs];
}

/** Where the later of two courses meets. */
export function laterMeeting({ helm, spheres }: Scene): Vec | null {
  const later = helm?.courses[1];
  return helm && later
    ? advance(spheres[helm.index].position, later.velocity.toVec(), nearer(later.time.toNumber()))
    : null;
}

/** The given range, and the later of two courses. */
export function sightShapes({ scene, revealed, blend, highlights, locale }: FigureInput): Shape[] {
  const { values, spheres, helm } = scene;
  if (blend > 0) return [];
  const isNamed = highlights.length === 0;
  const range =
    values.range2 === null
      ? '?'
      : withUnit(locale.numbers.input(exactOf(values.range2)), unitsOf(values, locale).length);
  const sight = line(spheres[0].position, spheres[1].position, {
    ink: 'd',
    width: 1.5,
    dash: DASHED,
    label: isNamed && values.dims === 2 ? range : undefined,
  });
  const shapes = values.bearing2 === null ? [] : [sight];
  const [meeting, later] = [laterMeeting(scene), helm?.courses[1]];
  if (!helm || !later || !meeting) return shapes;
  const ink = SPHERE_INKS[helm.index];
  const label =
    isNamed && values.dims === 2 ? headingText(headingIn(later.velocity, values), values, locale) : undefined;
  return [
    ...shapes,
    line(spheres[helm.index].position, meeting, { ink, width: 1.5, dash: DOTTED, label }),
    ...(revealed.when
      ? [
          line(spheres[otherThan(helm.index)].position, meeting, {
            ink: 'muted',
            width: 1.25,
            dash: DOTTED,
            isBackground: true,
          }),
          point(meeting, 'ring', { ink, size: 5 }),
        ]
      : []),
  ];
}

export function closestShapes(input: FigureInput, isLit: boolean): Shape[] {
  const {
    revealed: { when },
    scene,
    radii,
    straightAt,
    locale,
  } = input;
  if (!when) return [];
  const { t, distance } = when.closest();
  const centres = straightAt(nearer(t.toNumber()));
  const name = locale.numbers.named('D', distance, { apartFrom: [when.R] });
  const label = scene.isBookProblem
    ? withUnit(name, unitsOf(scene.values, locale).length)
    : locale.text.stage.labels.closest;
  const mark = (centre: Vec, index: 0 | 1) =>
    radii[index] > input.pixels(4)
      ? circle(centre, radii[index], { ink: SPHERE_INKS[index], width: 1.5, dash: DOTTED })
      : point(centre, 'ring', { ink: SPHERE_INKS[index], size: 4.5 });
  return [
    line(...centres, { ink: 'impact', width: isLit ? 3.5 : 2.25, label }),
    ...BOTH.map((index) => mark(centres[index], index)),
    ...BOTH.flatMap((index) => dropShapes(centres[index], SPHERE_INKS[index])),
  ];
}

/** The stretch of each path along which they are in range, and the range itself as they come into it. */
export function withinShapes({ scene, revealed: { when }, highlights, straightAt }: FigureInput): Shape[] {
  if (scene.values.within === null) return [];
  const times = when?.within?.times;
  const [from, to] = [
    straightAt(nearer(times?.from.toNumber() ?? 0)),
    straightAt(nearer(times?.to?.toNumber() ?? when?.span.toNumber() ?? 0)),
  ];
  const isLit = highlights.includes('within');
  const range = circle(from[1], exactOf(scene.values.within).toNumber(), {
    ink: 'w',
    width: isLit ? 2.5 : 1.25,
    dash: DASHED,
    fill: 0.04,
    label: 'L',
  });
  const bands = BOTH.map((index) =>
    line(from[index], to[index], { ink: 'w', width: isLit ? 16 : 11, opacity: 0.3, isBackground: true }),
  );
  return times ? [range, ...bands] : [range];
}
