// What every tab shows: the spheres at the start, at impact and at the end, and their paths.
import { bridgeShapes, dropShapes, shadowOf } from '../../drawing/floor.ts';
import { BALL_INKS, SPHERE_INKS } from '../../drawing/palette.ts';
import { arrow, circle, DASHED, line, point, type Shape, type Style } from '../../drawing/shapes.ts';
import { onScreen } from '../../drawing/viewport.ts';
import { advance, distance, dot, isZero, perpendicular, vec, type Vec } from '../../math/vector.ts';
import { BOTH, type Pair, type SphereIndex } from '../../physics/types.ts';
import { timeOfDayAt } from '../clock.ts';
import { traitsOf } from '../display.ts';
import { NAMES } from '../fields.ts';
import type { FigureInput } from './figure-input.ts';

export const LOOKS = {
  start: { width: 1, fill: 0.1 },
  impact: { ink: 'impact', width: 2.25, dash: DASHED },
  end: { ink: 'end', width: 2.25 },
  path: { ink: 'text', width: 2 },
} as const satisfies Record<string, Partial<Style>>;

const hasMoved = ({ scene, pixels }: FigureInput, centres: Pair<Vec>, index: SphereIndex): boolean =>
  distance(centres[index], scene.spheres[index].position) > pixels(0.5);

/** Sphere 1's outline at some moment, and sphere 2's if it is no longer at its start. */
export function ghosts(
  input: FigureInput,
  centres: Pair<Vec>,
  style: Style & { towards?: Vec },
  label?: string,
): Shape[] {
  return BOTH.filter((index) => index === 0 || hasMoved(input, centres, index)).map((index) =>
    circle(centres[index], input.radii[index], index === 0 ? { ...style, label, pointer: label } : style),
  );
}

/** Faint discs, which show once the balls have left them. */
export function startShapes({ scene, radii, locale }: FigureInput): Shape[] {
  const { values, starts, hasStarts } = scene;
  const timeOf = (index: SphereIndex) =>
    hasStarts && (timeOfDayAt(starts[index], values, locale) || locale.numbers.named('t', starts[index]));
  return BOTH.map((index) =>
    circle(scene.spheres[index].position, radii[index], {
      ...LOOKS.start,
      ink: SPHERE_INKS[index],
      label: [values[NAMES[index]], timeOf(index)].filter(Boolean).join(', ') || undefined,
      pointer: locale.text.stage.sphere(index + 1),
    }),
  );
}

export function velocityShapes({
  scene,
  revealed,
  display,
  velocities,
  hasTarget,
  arrowTime,
  highlights,
  locale,
}: FigureInput): Shape[] {
  const tip = (index: SphereIndex) => advance(scene.spheres[index].position, velocities[index], arrowTime);
  const { target } = locale.text.stage.labels;
  // With no limit on the duration, the arrow's tip is not where anything ends.
  const isEnd = scene.exact.duration !== null;
  // With no path to show the motion, the arrows must.
  const look = revealed.when ? { width: 1.5, dash: DASHED } : { width: 2.5 };
  const isNamed = highlights.length === 0;
  const arrows = BOTH.filter((index) => !isZero(velocities[index])).map((index) =>
    (index === 0 && hasTarget && revealed.when ? line : arrow)(scene.spheres[index].position, tip(index), {
      ...look,
      ink: SPHERE_INKS[index],
      // The target stands on sphere 1's arrow and names it.
      ...(index === 0 ? { isBackground: true } : isNamed && { label: 'v₂', isVector: true }),
    }),
  );
  const name = display.fromSphere2 ? 'w' : 'v₁';
  const mark = point(tip(0), 'target', {
    ink: 'sphere1',
    width: 1.75,
    size: 8,
    label: isNamed ? (isEnd ? target : name) : undefined,
    isVector: !isEnd,
    pointer: isEnd ? target : name,
  });
  return hasTarget ? [...arrows, mark] : arrows;
}

/** The corners of each sphere's path, as far as it is revealed; none for a sphere that stays put. */
function pathsOf(input: FigureInput): Vec[][] {
  const { revealed, display, contact, rebounds, endTime, centresAt } = input;
  const stopsAtImpact = !revealed.where || traitsOf(display.tab).ignoresBounce;
  const stops =
    contact && stopsAtImpact
      ? [0, contact.t0]
      : contact && rebounds
        ? [0, contact.t0, endTime]
        : [0, endTime];
  // A path begins at the given position, even when that was before t = 0.
  const earliest = Math.min(0, ...input.scene.spheres.map(({ start }) => start));
  const corners = revealed.when ? stops.map((t, place) => centresAt(place === 0 ? earliest : t)) : [];
  return BOTH.map((index) =>
    corners.some((centres) => hasMoved(input, centres, index))
      ? corners.map((centres) => centres[index])
      : [],
  );
}

export function pathShapes(input: FigureInput): Shape[] {
  const [first = [], second = []] = pathsOf(input);
  return [
    ...[first, second].flatMap((points): Shape[] =>
      points.length > 0 ? [{ kind: 'line', points, arrow: true, ...LOOKS.path }] : [],
    ),
    ...bridgeShapes(first, second, input.viewport, LOOKS.path),
  ];
}

/** In space: each path's shadow on the floor, and a line down to it from each corner. */
export function depthShapes(input: FigureInput): Shape[] {
  if (!input.viewport.axes) return [];
  const paths = pathsOf(input);
  return BOTH.flatMap((index): Shape[] => {
    const [ink, path = []] = [SPHERE_INKS[index], paths[index]];
    const corners = path.length > 0 ? path : [input.scene.spheres[index].position];
    return [
      { kind: 'line', points: path.map(shadowOf), ink, width: 1.5, opacity: 0.4, isBackground: true },
      ...corners.flatMap((centre) => dropShapes(centre, ink)),
    ];
  });
}

/** Only a sphere that has moved gets an outline: on one that has not, it would say nothing. */
export function outlineShapes(input: FigureInput): Shape[] {
  const { scene, revealed, display, contact, radii, blend, highlights, endTime, centresAt, locale } = input;
  const { labels } = locale.text.stage;

  function outlines(t: number, style: Style, word: string, isLit: boolean): Shape[] {
    const centres = centresAt(t);
    // Points that meet are in one place, and have one mark.
    if (scene.hasPoints && style === LOOKS.impact)
      return [
        point(centres[0], 'ring', {
          ...style,
          dash: undefined,
          size: isLit ? 9 : 7,
          label: word,
          pointer: word,
        }),
      ];
    const moved = BOTH.filter((index) => hasMoved(input, centres, index));
    return moved.map((index) => {
      const name = moved.includes(1) ? `${word} ${index + 1}` : word;
      const look = { ...style, label: highlights.length === 0 ? name : undefined, pointer: name };
      if (blend === 1) return point(centres[index], 'ring', look);
      return circle(centres[index], radii[index], isLit ? { ...look, width: 3.5, fill: 0.12 } : look);
    });
  }

  // When sampling, the straight end is only where a game that missed the impact would put them.
  const hasEnd = revealed.where?.duration && !(contact && traitsOf(display.tab).ignoresBounce);
  const word = display.passThrough && !traitsOf(display.tab).ignoresBounce ? labels.entry : labels.impact;
  return [
    ...(hasEnd ? outlines(endTime, LOOKS.end, labels.end, highlights.includes('final')) : []),
    // From sphere 2, the roots mark the impact.
    ...(contact && blend < 1 ? outlines(contact.t0, LOOKS.impact, word, highlights.includes('impact')) : []),
  ];
}

/** The numbered balls, where the clock has them. */
export function ballShapes(input: FigureInput, t: number): Shape[] {
  const { radii, velocities, rebounds, contact, blend, highlights, viewport } = input;
  const centres = input.centresAt(t);
  const headings = contact && rebounds && t > contact.t0 ? rebounds : velocities;
  const depthOf = (index: SphereIndex) => (viewport.axes ? dot(centres[index], viewport.axes.towardsEye) : 0);
  return BOTH.toSorted((one, other) => depthOf(one) - depthOf(other)).flatMap((index) => {
    // A construction must show through them, as must the ray through sphere 2's grown circle.
    const isPale = highlights.length > 0 || (index === 1 && blend > 0);
    // The number stands beside the path, which runs through the centre.
    const side = perpendicular(onScreen(viewport, headings[index]));
    const ball = circle(centres[index], radii[index], {
      ink: SPHERE_INKS[index],
      ...(isPale ? { width: 2, fill: 0.16 } : { ink: BALL_INKS[index], width: 0, fill: 1, isShaded: true }),
      badge: String(index + 1),
      towards: isZero(side) ? undefined : side.y > 0 ? vec(-side.x, -side.y) : side,
    });
    return t > 0 ? [...dropShapes(centres[index], SPHERE_INKS[index]), ball] : [ball];
  });
}
