// What every tab shows: the spheres at the start, at impact and at the end, and their paths.
import { BOTH, type Pair } from '../physics/types.ts';
import { add, distance, isZero, type Vec } from '../math/vector.ts';
import { solutionOf } from '../scene/study.ts';
import { passesThrough, REVEAL } from '../scene/view.ts';
import type { Setting } from './figure-input.ts';
import { arrow, circle, DASHED, DOTTED, line, point, type Shape, type Style } from './shapes.ts';

export const LOOKS = {
  start: { ink: 'start', width: 1, fill: 0.45 },
  impact: { ink: 'impact', width: 2.5, dash: DASHED },
  end: { ink: 'end', width: 2.5 },
  path: { ink: 'text', width: 2 },
  velocity: { ink: 'muted', width: 1.5, dash: DOTTED },
} as const satisfies Record<string, Style>;

const hasMoved = ({ scene, pixels }: Setting, centres: Pair<Vec>, index: 0 | 1) =>
  distance(centres[index], scene.spheres[index].position) > pixels(0.5);

/** Sphere 1's outline at some moment, and sphere 2's if it is no longer at its start. */
export function ghosts(
  setting: Setting,
  centres: Pair<Vec>,
  style: Style & { towards?: Vec },
  label?: string,
): Shape[] {
  return BOTH.filter((index) => index === 0 || hasMoved(setting, centres, index)).map((index) =>
    circle(centres[index], setting.radii[index], index === 0 ? { ...style, label, pointer: label } : style),
  );
}

export function startShapes({ scene, radii, blend, locale }: Setting): Shape[] {
  return BOTH.map((index) =>
    circle(scene.spheres[index].position, radii[index], {
      ...LOOKS.start,
      // From sphere 2, one is a solid point, and the other a region that the ray must show through.
      fill: LOOKS.start.fill + (index === 1 ? -0.25 : 0.55) * blend,
      badge: String(index + 1),
      pointer: locale.text.stage.sphere(index + 1),
    }),
  );
}

export function velocityShapes(setting: Setting): Shape[] {
  const { scene, velocities, reveal, locale } = setting;
  // With no path to show the motion, the arrows must.
  const look = reveal < REVEAL.when ? LOOKS.path : LOOKS.velocity;
  const tip = (index: 0 | 1) => add(scene.spheres[index].position, velocities[index]);
  const { target } = locale.text.stage.labels;
  if (setting.view.lesson !== null && velocities.every(isZero)) return [];
  return [
    ...BOTH.filter((index) => !isZero(velocities[index])).map((index) =>
      (look === LOOKS.path || index === 1 ? arrow : line)(scene.spheres[index].position, tip(index), look),
    ),
    point(tip(0), 'target', { ink: 'text', width: 1.75, size: 8, label: target, pointer: target }),
  ];
}

export function pathShapes(setting: Setting): Shape[] {
  const { scene, view, bounce, reveal, centresAt } = setting;
  if (reveal < REVEAL.when) return [];
  const t0 = solutionOf(scene).impact?.t0;
  const stopsAtImpact = reveal < REVEAL.where || view.tab === 'tunnelling';
  const stops = t0 !== undefined && stopsAtImpact ? [0, t0] : bounce ? [0, bounce.t0, 1] : [0, 1];
  const corners = stops.map(centresAt);
  return BOTH.filter((index) =>
    corners.some((centres) => distance(centres[index], scene.spheres[index].position) > setting.pixels(0.5)),
  ).map((index) => ({
    kind: 'line',
    points: corners.map((centres) => centres[index]),
    arrow: true,
    ...LOOKS.path,
  }));
}

export function outlineShapes(setting: Setting): Shape[] {
  const { scene, view, reveal, radii, centresAt, locale } = setting;
  const { labels } = locale.text.stage;
  const { impact } = solutionOf(scene);
  // When sampling, the straight end is only where a game that missed the impact would put them.
  const hasEnd =
    scene.spheres.some(({ velocity }) => !isZero(velocity)) && !(impact && view.tab === 'tunnelling');
  const outlines = (t: number, style: Style, word: string) => {
    const centres = centresAt(t);
    const secondMoved = hasMoved(setting, centres, 1);
    // From sphere 2, the roots mark the impact and only sphere 1 ends anywhere.
    if (setting.blend === 1)
      return style === LOOKS.end ? [point(centres[0], 'ring', { ...style, label: word, pointer: word })] : [];
    return BOTH.map((index) => {
      const label = secondMoved ? `${word} ${index + 1}` : index === 0 ? word : undefined;
      if (hasMoved(setting, centres, index))
        return circle(centres[index], radii[index], { ...style, label, pointer: label });
      // On a sphere that has not moved, outlines are thin and the blue one stands clear, or the colours would muddle.
      return circle(centres[index], radii[index] + (style === LOOKS.end ? setting.pixels(4) : 0), {
        ...style,
        width: style === LOOKS.end ? 1.5 : 2,
        label,
      });
    });
  };
  return [
    ...(reveal >= REVEAL.where && hasEnd ? outlines(1, LOOKS.end, labels.end) : []),
    ...(impact && reveal >= REVEAL.when
      ? outlines(
          impact.t0,
          LOOKS.impact,
          view.tab === 'when' && passesThrough(view) ? labels.entry : labels.impact,
        )
      : []),
  ];
}

/** The spheres where the clock has them, with the distance that f(t) measures. */
export function movingShapes(setting: Setting, t: number): Shape[] {
  if (t === 0) return [];
  const centres = setting.centresAt(t);
  return [
    ...BOTH.filter((index) => hasMoved(setting, centres, index)).map((index) =>
      circle(centres[index], setting.radii[index], { ink: 'start', width: 2, fill: 0.2 }),
    ),
    ...(setting.view.tab === 'when'
      ? [
          line(...centres, { ink: 'd', width: 2 }),
          ...centres.map((centre) => point(centre, 'dot', { ink: 'd', size: 3 })),
        ]
      : []),
  ];
}
