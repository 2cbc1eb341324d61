import { SPHERE_INKS } from '../../drawing/palette.ts';
import { arrow, DASHED, point, SUBSCRIPTS, type Shape } from '../../drawing/shapes.ts';
import { advance, dot, isZero, ORIGIN, scale, subtract, type Vec } from '../../math/vector.ts';
import { BOTH, forBoth, type Pair } from '../../physics/types.ts';
import {
  acrossOnScreen,
  arrowScale,
  centreShapes,
  impulseShapes,
  mirrorShapes,
  normalShapes,
  shareInView,
  splitShapes,
} from './contact-shapes.ts';
import { isAboutContact, type FigureInput } from './figure-input.ts';

function centreOfMassAt({ scene, centresAt }: FigureInput, t: number): Vec {
  const [first, second] = centresAt(t);
  const [m1, m2] = forBoth((index) => scene.spheres[index].mass);
  return advance(first, subtract(second, first), m2 / (m1 + m2));
}

/** The selected step's construction alone; together they would crowd the contact. */
function stepShapes(input: FigureInput): Shape[] {
  const { scene, contact, rebounds, highlights } = input;
  if (!contact || scene.hasPoints) return [];
  // With sphere 2 moving too, the picture has no room for what nobody has asked about.
  if (!rebounds || highlights.length === 0)
    return rebounds && !isZero(scene.spheres[1].velocity) ? [] : normalShapes(input, contact, true);
  if (highlights.includes('final')) {
    const ends = input.centresAt(input.endTime);
    return BOTH.map((index) =>
      point(ends[index], 'dot', { ink: SPHERE_INKS[index], label: `F${SUBSCRIPTS[index]}` }),
    );
  }
  if (!isAboutContact(highlights)) return [];
  const isMirror = scene.model === 'mirror';
  return [
    ...centreShapes(input, contact),
    ...normalShapes(input, contact, highlights.includes('normal')),
    ...(highlights.includes('split') ? splitShapes(input, contact, rebounds, false) : []),
    ...(highlights.includes('impulse') && !isMirror ? impulseShapes(input, contact) : []),
    ...(highlights.includes('after')
      ? (isMirror ? mirrorShapes : splitShapes)(input, contact, rebounds, true)
      : []),
  ];
}

export function bounceShapes(input: FigureInput): Shape[] {
  const { display, contact, locale } = input;
  if (!display.centreOfMass) return stepShapes(input);
  const points = [0, ...(contact ? [contact.t0] : []), input.endTime].map((t) => centreOfMassAt(input, t));
  const label = locale.text.stage.labels.centreOfMass;
  return [{ kind: 'line', points, ink: 'R', width: 2, dash: DASHED, label }, ...stepShapes(input)];
}

/** What travels with the clock: the momentum arrows and the centre of mass. */
export function movingBounceShapes(input: FigureInput, t: number): Shape[] {
  const { scene, display, contact, rebounds } = input;
  const momenta = (velocities: Pair<Vec>) =>
    forBoth((index) => scale(velocities[index], scene.spheres[index].mass));
  const before = momenta(forBoth((index) => scene.spheres[index].velocity));
  const after = rebounds ? momenta(rebounds) : before;
  const factor = arrowScale(input, [...before, ...after]);
  const [now, centres] = [contact && t > contact.t0 ? after : before, input.centresAt(t)];
  // Each runs beside its sphere's path, on the side away from the other sphere, or they would lie on the velocities
  // and, head on, on each other.
  const rays = forBoth((index) => {
    const across = acrossOnScreen(input, now[index]);
    const away = dot(across, subtract(centres[index], centres[1 - index] ?? ORIGIN));
    const isHeadOn = Math.abs(away) < input.pixels(1);
    const side = isHeadOn ? (across.y || across.x) * (index === 0 ? 1 : -1) : away;
    return [
      advance(centres[index], across, Math.sign(side) * input.pixels(0.8 * input.textSize)),
      scale(now[index], factor),
    ] as const;
  });
  const share = shareInView(input, rays);
  const arrows = BOTH.filter((index) => !isZero(now[index])).map((index) =>
    arrow(rays[index][0], advance(...rays[index], share), {
      ink: SPHERE_INKS[index],
      width: 6,
      label: `p${SUBSCRIPTS[index]}`,
      isVector: true,
    }),
  );
  return [
    ...(display.momentumArrows ? arrows : []),
    ...(display.centreOfMass ? [point(centreOfMassAt(input, t), 'diamond', { ink: 'R', size: 6 })] : []),
  ];
}
