// What tells depth in space: the floor's grid, the three axes, and lines dropped to the floor.
import type { Locale } from '../language/locale.ts';
import { roundStep, snap } from '../math/snap.ts';
import { advance, direction, distance, dot, length, subtract, vec, type Vec } from '../math/vector.ts';
import { clipSegment } from './clip.ts';
import { uncrowded } from './grid.ts';
import type { Ink } from './palette.ts';
import { DOTTED, line, point, type Mark, type Shape, type TextMark } from './shapes.ts';
import { textWidth } from './text-size.ts';
import { contains, inflated, nearestIn, onScreen, toScreen, type Viewport } from './viewport.ts';

const AXES = [
  ['x', vec(1, 0, 0)],
  ['y', vec(0, 1, 0)],
  ['z', vec(0, 0, 1)],
] as const;

/** An axis shorter than this on screen, as a share of its length, points at the eye. */
const END_ON = 0.12;

export function floorMarks(viewport: Viewport, unit: string, { numbers }: Locale, textSize: number): Mark[] {
  const { box, centre, scale } = viewport;
  const step = roundStep((textSize * 3) / scale.x);
  const cells = Math.ceil((0.55 * Math.max(box.right, box.bottom)) / (step * scale.x));
  const around = (middle = 0) =>
    Array.from({ length: 2 * cells + 1 }, (_, index) => snap(middle + (index - cells) * step, step));
  const ticks = { x: around(centre.x), y: around(centre.y), z: around(centre.z) };
  const ends = (axis: keyof typeof ticks) => [ticks[axis][0] ?? 0, ticks[axis].at(-1) ?? 0] as const;
  const segment = (from: Vec, to: Vec, within = box) =>
    clipSegment(toScreen(viewport, from), toScreen(viewport, to), within);
  const rule = (points: Vec[] | null, ink: Ink, width: number): Mark[] =>
    points ? [{ kind: 'path', points, ink, width }] : [];
  const [[left, right], [near, far]] = [ends('x'), ends('y')];
  const grid = [
    ...ticks.x.flatMap((x) => rule(segment(vec(x, near, 0), vec(x, far, 0)), 'floor', 1)),
    ...ticks.y.flatMap((y) => rule(segment(vec(left, y, 0), vec(right, y, 0)), 'floor', 1)),
  ];

  const size = textSize * 0.85;
  const inner = { ...inflated(box, -2 * textSize), top: box.top + 3 * textSize };
  const label = (text: string, at: Vec, bold = false): TextMark => ({
    kind: 'text',
    at,
    text,
    size,
    ink: 'muted',
    halo: true,
    bold,
  });
  const axes = AXES.filter(([, along]) => length(onScreen(viewport, along)) > END_ON).map(([name, along]) => {
    const [from, to] = ends(name);
    const points = segment(advance(vec(0, 0, 0), along, from), advance(vec(0, 0, 0), along, to), inner);
    const heading = direction(onScreen(viewport, along));
    const title = unit ? `${name} (${unit})` : name;
    const half = textWidth(title, size) * 0.6;
    const room = { ...viewport.box, left: viewport.box.left + half, right: viewport.box.right - half };
    const every = Math.ceil((size * 4) / (step * scale.x * length(onScreen(viewport, along))));
    const marks = ticks[name]
      .filter((value) => value !== 0 && Math.round(value / step) % every === 0)
      .map((value) => ({
        text: numbers.input(value),
        at: toScreen(viewport, advance(vec(0, 0, 0), along, value)),
      }))
      .filter(({ at }) => contains(inner, at))
      .map(({ text, at }) =>
        label(
          text,
          Math.abs(heading.y) > 0.8
            ? vec(at.x - textWidth(text, size) / 2 - 5, at.y)
            : vec(at.x, at.y + size * 0.8),
        ),
      );
    return {
      rule: rule(points, 'axis', 1.25),
      title: points ? [label(title, nearestIn(room, advance(points[1], heading, size)), true)] : [],
      marks: points ? marks : [],
    };
  });
  return [
    ...grid,
    ...axes.flatMap((axis) => axis.rule),
    ...uncrowded([...axes.flatMap((axis) => axis.title), ...axes.flatMap((axis) => axis.marks)]),
  ];
}

export const shadowOf = ({ x, y }: Vec): Vec => vec(x, y, 0);

/** From a centre straight down, or up, to the floor. */
export const dropShapes = (centre: Vec, ink: Ink): Shape[] =>
  centre.z
    ? [
        line(centre, shadowOf(centre), { ink, width: 1.25, dash: DOTTED, isBackground: true }),
        point(shadowOf(centre), 'dot', { ink, size: 2.5, isBackground: true }),
      ]
    : [];

type Segment = readonly [Vec, Vec];
const segmentsOf = (path: readonly Vec[]): Segment[] =>
  path.slice(1).map((to, index) => [path[index] ?? to, to]);

/** Where two paths cross only on screen, the nearer passes over the other like a bridge. */
export function bridgeShapes(
  first: readonly Vec[],
  second: readonly Vec[],
  viewport: Viewport,
  style: Parameters<typeof line>[2],
): Shape[] {
  const { axes, scale } = viewport;
  if (!axes) return [];
  return segmentsOf(first).flatMap((one) =>
    segmentsOf(second).flatMap((other) => {
      const [u, v, gap] = [
        subtract(one[1], one[0]),
        subtract(other[1], other[0]),
        subtract(other[0], one[0]),
      ];
      // The cross product of two vectors as the eye sees them.
      const cross = (p: Vec, q: Vec) =>
        dot(p, axes.right) * dot(q, axes.up) - dot(p, axes.up) * dot(q, axes.right);
      const shares = [cross(gap, v) / cross(u, v), cross(gap, u) / cross(u, v)] as const;
      if (!shares.every((share) => share > 0 && share < 1)) return [];
      const [p, q] = [advance(one[0], u, shares[0]), advance(other[0], v, shares[1])];
      if (distance(p, q) * scale.x < 1e-6) return [];
      const [at, along] = dot(subtract(p, q), axes.towardsEye) > 0 ? [p, u] : [q, v];
      const half = 24 / (scale.x * length(onScreen(viewport, along)));
      return [
        point(at, 'dot', { ink: 'paper', size: 9, isBackground: true }),
        line(advance(at, along, -half), advance(at, along, half), { ...style, isBackground: true }),
      ];
    }),
  );
}
