import { arcPoints } from '../../drawing/clip.ts';
import { line, type Shape } from '../../drawing/shapes.ts';
import { toWorld } from '../../drawing/viewport.ts';
import {
  add,
  advance,
  angleOf,
  atAngle,
  direction,
  distance,
  scale,
  subtract,
  vec,
  type Vec,
} from '../../math/vector.ts';
import type { FigureInput } from './figure-input.ts';

interface AimRegion {
  readonly outline: readonly Vec[];
  /** Δ = 0 */
  readonly edges: readonly (readonly [Vec, Vec])[];
  /** Where contact comes just as the time runs out. */
  readonly arc: readonly Vec[];
}

/**
 * Seen from sphere 2, a target gives an impact when the segment to it meets the circle of radius R: the region
 * is that circle with the shadow it casts from C₁. From the ground, all of it is shifted by v₂.
 @internal */
export function traceAimRegion({
  scene,
  revealed: { when },
  blend,
  viewport,
  arrowTime,
}: FigureInput): AimRegion | null {
  if (!when || when.c.sign < 0) return null;
  const [first, second] = scene.spheres;
  const shift = scale(second.velocity, (1 - blend) * arrowTime);
  const [eye, centre] = [add(first.position, shift), add(second.position, shift)];
  const R = first.radius + second.radius;
  const axis = direction(subtract(centre, eye));
  const tangentLength = when.c.sqrt().toNumber();
  const opening = Math.atan2(R, tangentLength);
  const corner = toWorld(viewport, vec(viewport.box.left, viewport.box.top));
  const reach = 2 * (distance(eye, viewport.centre) + distance(corner, viewport.centre) + R);

  const edge = (side: number) => {
    const along = atAngle(angleOf(axis) + side * opening);
    return [
      advance(eye, along, when.duration ? tangentLength : 0),
      advance(eye, along, tangentLength + reach),
    ] as const;
  };
  const [left, right] = [edge(1), edge(-1)];
  const facing = angleOf(axis) + Math.PI;
  const half = Math.PI / 2 - opening;
  // With no limit on the time, any target that heads for the circle will do, however near.
  const arc = when.duration ? arcPoints(centre, R, facing - half, facing + half, 48) : [eye];
  return {
    outline: [...arc, right[1], advance(right[1], axis, reach), advance(left[1], axis, reach), left[1]],
    edges: [left, right],
    arc,
  };
}

export function aimShapes(input: FigureInput): Shape[] {
  const region = traceAimRegion(input);
  if (!region) return [];
  const [ink, { duration }] = ['R' as const, input.scene.exact];
  // Spheres that start in contact have a half-plane, whose edge is b = 0.
  const isTouching = input.revealed.when?.c.sign === 0;
  return [
    { kind: 'area', points: region.outline, ink, width: 0, fill: 0.13 },
    ...region.edges.map((edge) => line(...edge, { ink, width: 1.5, label: isTouching ? 'b = 0' : 'Δ = 0' })),
    ...(isTouching || !duration
      ? []
      : [
          {
            kind: 'line',
            points: region.arc,
            ink,
            width: 3,
            label: input.locale.numbers.named('t₀', duration, { full: true }),
          } as const,
        ]),
  ];
}
