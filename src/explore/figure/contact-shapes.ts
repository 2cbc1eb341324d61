// One construction at the contact for each step of the bounce. What arrives ends on a centre and what leaves
// starts from one, so that the two spheres' arrows lie on opposite sides and keep apart.
import { SPHERE_INKS } from '../../drawing/palette.ts';
import { arrow, DASHED, line, point, SUBSCRIPTS, type Shape } from '../../drawing/shapes.ts';
import { contains, flattened, inflated, toScreen } from '../../drawing/viewport.ts';
import {
  add,
  advance,
  direction,
  dot,
  isZero,
  length,
  perpendicular,
  scale,
  subtract,
  type Vec,
} from '../../math/vector.ts';
import { angleToNormal } from '../../physics/conservation.ts';
import { BOTH, forBoth, type Pair, type SphereIndex } from '../../physics/types.ts';
import type { FigureInput } from './figure-input.ts';

type Contact = NonNullable<FigureInput['contact']>;

/** A share of the stage's shorter side, in the world's units. */
const shareOfStage = ({ viewport: { box }, pixels }: FigureInput, share: number) =>
  pixels(Math.min(box.right, box.bottom) * share);

/** These arrows have a scale of their own, so that they show at any speed and zoom. */
export function arrowScale(input: FigureInput, vectors: readonly Vec[]): number {
  const longest = Math.max(...vectors.map(length));
  return longest > 1e-200 ? shareOfStage(input, 0.34) / longest : 0;
}

/** The share, up to 1, of each vector that stays on the stage when it is drawn from its point, with room for a label. */
export function shareInView(
  { viewport, textSize }: FigureInput,
  rays: readonly (readonly [from: Vec, along: Vec])[],
): number {
  const { left, top, right, bottom } = inflated(viewport.box, -textSize);
  const shares = rays.flatMap(([from, along]) => {
    const [start, end] = [toScreen(viewport, from), toScreen(viewport, add(from, along))];
    // What the user has panned out of view keeps its size.
    if (!contains({ left, top, right, bottom }, start)) return [];
    const { x, y } = subtract(end, start);
    return [x && ((x < 0 ? left : right) - start.x) / x, y && ((y < 0 ? top : bottom) - start.y) / y].filter(
      Boolean,
    );
  });
  return Math.min(1, ...shares);
}

/** One scale for the velocities before and after, at which each of them and its part along the normal is in view. */
function velocityScale(input: FigureInput, { positions, normal }: Contact, rebounds: Pair<Vec>): number {
  const before = forBoth((index) => scale(input.scene.spheres[index].velocity, -1));
  const factor = arrowScale(input, [...before, ...rebounds]);
  const rays = BOTH.flatMap((index) =>
    [before[index], rebounds[index]]
      .flatMap((velocity) => [velocity, scale(normal, dot(velocity, normal))])
      .map((vector) => [positions[index], scale(vector, factor)] as const),
  );
  return factor * shareInView(input, rays);
}

/** The vector, shortened if need be to stay in view. */
const inView = (input: FigureInput, from: Vec, along: Vec) =>
  scale(along, shareInView(input, [[from, along]]));

/** A unit vector square to another; in space, the one that faces the eye. */
export function acrossOnScreen({ viewport: { axes } }: FigureInput, normal: Vec): Vec {
  const { x, y } = direction(perpendicular(flattened(axes, normal)));
  return axes ? advance(scale(axes.right, x), axes.up, y) : { x, y };
}

/** The tangent and the line of centres, with n unless another construction needs the room. */
export function normalShapes(input: FigureInput, { positions, normal }: Contact, isNamed: boolean): Shape[] {
  const { radii, highlights, locale } = input;
  const touching = advance(positions[1], normal, radii[1]);
  const across = acrossOnScreen(input, normal);
  const reach = Math.max(shareOfStage(input, 0.16), 1.3 * Math.min(...radii));
  const guide = { ink: 'muted', width: 1.25, isBackground: !isNamed } as const;
  const isLit = highlights.includes('normal');
  const tangent = line(
    ...forBoth((side) => add(touching, inView(input, touching, scale(across, side ? reach : -reach)))),
    {
      ...guide,
      label: isLit ? locale.text.stage.labels.tangent : undefined,
    },
  );
  const centres = line(positions[1], positions[0], { ...guide, dash: DASHED, isBackground: true });
  const tip = advance(
    touching,
    normal,
    Math.max(shareOfStage(input, 0.07), Math.min(0.7 * radii[0], shareOfStage(input, 0.16))),
  );
  const n = arrow(touching, tip, { ink: 'd', width: isLit ? 4 : 2.5, label: 'n', isVector: true });
  return [tangent, ...(highlights.length > 0 ? [centres] : []), ...(isNamed ? [n] : [])];
}

export function centreShapes({ highlights }: FigureInput, { positions }: Contact): Shape[] {
  const isNamed = highlights.includes('normal');
  return BOTH.map((index) =>
    point(positions[index], 'dot', {
      ink: SPHERE_INKS[index],
      size: 3.5,
      label: isNamed ? `P${SUBSCRIPTS[index]}` : undefined,
    }),
  );
}

/** A velocity as the long side of the triangle of its two parts. */
function triangle(
  input: FigureInput,
  { positions, normal }: Contact,
  index: SphereIndex,
  velocity: Vec,
  isLeaving: boolean,
): Shape[] {
  const centre = positions[index];
  const along = scale(normal, dot(velocity, normal));
  const outwards = isLeaving ? 1 : -1;
  const [corner, far] = [advance(centre, along, outwards), advance(centre, velocity, outwards)];
  const name = `v${isLeaving ? '′' : ''}${SUBSCRIPTS[index]}`;
  const side = (inner: Vec, outer: Vec, label: string, width: number) =>
    arrow(isLeaving ? inner : outer, isLeaving ? outer : inner, {
      ink: SPHERE_INKS[index],
      width,
      label,
      isVector: true,
    });
  const whole = side(centre, far, name, 4);
  // A flat triangle's sides would lie on one another.
  const isFlat = Math.min(length(along), length(subtract(velocity, along))) < input.pixels(input.textSize);
  return isFlat
    ? [whole]
    : [whole, side(centre, corner, `${name}ₙ`, 1.75), side(corner, far, `${name}ₜ`, 1.75)];
}

export function splitShapes(
  input: FigureInput,
  contact: Contact,
  rebounds: Pair<Vec>,
  isLeaving: boolean,
): Shape[] {
  const before = forBoth((index) => input.scene.spheres[index].velocity);
  const factor = velocityScale(input, contact, rebounds);
  const velocities = isLeaving ? rebounds : before;
  return BOTH.filter((index) => !isZero(velocities[index])).flatMap((index) =>
    triangle(input, contact, index, scale(velocities[index], factor), isLeaving),
  );
}

/** Sphere 1's way in and way out, at equal angles to the normal; and what holds sphere 2 still. */
export function mirrorShapes(input: FigureInput, contact: Contact, rebounds: Pair<Vec>): Shape[] {
  const {
    scene,
    revealed: { where },
    radii,
    locale,
  } = input;
  const { positions, normal } = contact;
  const before = forBoth((index) => scene.spheres[index].velocity);
  const factor = velocityScale(input, contact, rebounds);
  const degrees = where?.impact && angleToNormal(where.spheres[0].velocity, where.impact.normal);
  const isOblique = degrees && degrees.sign > 0;
  const arrows = BOTH.filter((index) => !isZero(before[index])).flatMap((index) => {
    const look = { ink: SPHERE_INKS[index], isVector: true };
    const [centre, name] = [positions[index], SUBSCRIPTS[index]];
    const leaving = arrow(centre, advance(centre, rebounds[index], factor), {
      ...look,
      width: 4,
      label: `v′${name}`,
    });
    const arriving = arrow(advance(centre, before[index], -factor), centre, {
      ...look,
      width: 1.75,
      label: `v${name}`,
    });
    return index === 0 && isOblique ? [leaving, arriving] : [leaving];
  });
  const incoming = scale(before[0], -1);
  const axis = scale(normal, dot(incoming, normal) < 0 ? -1 : 1);
  const angles = isOblique
    ? [
        line(
          positions[0],
          add(positions[0], inView(input, positions[0], scale(axis, shareOfStage(input, 0.2)))),
          {
            ink: 'muted',
            width: 1.25,
            dash: DASHED,
            isBackground: true,
          },
        ),
        ...[incoming, rebounds[0]].map((to, side): Shape => ({
          kind: 'angle',
          at: positions[0],
          from: axis,
          to,
          ink: 'w',
          width: 1.25,
          fill: 0.18,
          label: side === 0 ? 'θ' : `${locale.numbers.named('θ', degrees)}°`,
        })),
      ]
    : [];
  if (!isZero(before[1]) || where?.outcome === 'graze') return [...angles, ...arrows];
  const back = advance(positions[1], normal, -radii[1] - input.pixels(4));
  const force = arrow(add(back, inView(input, back, scale(normal, -shareOfStage(input, 0.12)))), back, {
    ink: 'w',
    width: 4,
    label: locale.text.stage.labels.outsideForce,
  });
  return [...angles, ...arrows, force];
}

export function impulseShapes(input: FigureInput, { positions, normal }: Contact): Shape[] {
  if (input.revealed.when?.outcome === 'graze') return [];
  const full = scale(normal, shareOfStage(input, 0.13 * (1 + input.scene.exact.restitution.toNumber())));
  const push = scale(
    full,
    shareInView(input, [
      [positions[0], full],
      [positions[1], scale(full, -1)],
    ]),
  );
  const look = { ink: 'w', width: 5, isVector: true } as const;
  return [
    arrow(positions[0], add(positions[0], push), { ...look, label: 'I n' }),
    arrow(positions[1], subtract(positions[1], push), { ...look, label: '−I n' }),
  ];
}
