// What a book's problem adds to the picture: angles and north, the closest approach, and a range.
import { arcPoints } from '../../drawing/clip.ts';
import { dropShapes } from '../../drawing/floor.ts';
import { SPHERE_INKS } from '../../drawing/palette.ts';
import { isYDown } from '../../drawing/projection.ts';
import { arrow, circle, DASHED, DOTTED, line, point, type Shape } from '../../drawing/shapes.ts';
import { exactOf } from '../../language/given.ts';
import { unitsOf } from '../../language/units.ts';
import { threeFigures, withUnit } from '../../language/write-number.ts';
import { clamp } from '../../math/range.ts';
import { add, isZero, vec, type Vec } from '../../math/vector.ts';
import { BOTH } from '../../physics/types.ts';
import { fieldOf } from '../fields.ts';
import type { FigureInput } from './figure-input.ts';

/** A root can be 1e300 steps away; this far is just as much out of sight, and keeps positions finite. */
export const nearer = (t: number): number => clamp(t, { min: -1e60, max: 1e60 });

/** Each given angle, from the x axis or clockwise from north. */
export function angleShapes({
  scene,
  radii,
  blend,
  highlights,
  textSize,
  pixels,
  locale,
}: FigureInput): Shape[] {
  const { values } = scene;
  if (blend > 0 || highlights.length > 0) return [];
  return BOTH.flatMap((index) => {
    const given = values[fieldOf('angle', index)];
    const { position, velocity } = scene.spheres[index];
    if (given === null || isZero(velocity)) return [];
    const isBearing = values.angles === 'bearing';
    const up = isYDown(values) ? -1 : 1;
    const degrees = exactOf(given).toNumber() % 360;
    const [from, sweep] = isBearing
      ? [(up * Math.PI) / 2, (-up * degrees * Math.PI) / 180]
      : [0, (degrees * Math.PI) / 180];
    const radius = Math.max(radii[index] + pixels(textSize), pixels(textSize * 2));
    const tip = add(
      position,
      isBearing ? vec(0, up * (radius + pixels(textSize * 1.6))) : vec(radius + pixels(textSize), 0),
    );
    const text = locale.numbers.value(exactOf(given));
    const look = { ink: SPHERE_INKS[index], width: 1.25 };
    return [
      isBearing
        ? arrow(position, tip, {
            ink: 'muted',
            width: 1.25,
            label: locale.text.stage.labels.north,
            towards: vec(0, -1),
          })
        : line(position, tip, { ink: 'muted', width: 1.25, dash: DASHED, isBackground: true }),
      {
        kind: 'line',
        points: arcPoints(position, radius, from, from + sweep, 24),
        ...look,
        label: `${isBearing ? threeFigures(text) : text}°`,
      },
    ];
  });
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
