import { angleToNormal } from '../physics/conservation.ts';
import { BOTH, forBoth, type Impact, type Pair } from '../physics/types.ts';
import {
  add,
  advance,
  dot,
  isZero,
  length,
  perpendicular,
  scale,
  subtract,
  type Vec,
} from '../math/vector.ts';
import { exactOf } from '../scene/study.ts';
import { REVEAL } from '../scene/view.ts';
import type { Setting } from './figure-input.ts';
import { arrow, circle, DASHED, DOTTED, line, point, type Shape } from './shapes.ts';

const SUBS = ['₁', '₂'] as const;

/** Arrows at the contact have a scale of their own, so that they show at any speed and zoom. */
function arrowScale({ viewport: { box }, pixels }: Setting, vectors: readonly Vec[]): number {
  const longest = Math.max(...vectors.map(length));
  return longest > 1e-200 ? pixels(Math.min(box.right, box.bottom) * 0.3) / longest : 0;
}

/** Whether the spheres are large enough on screen to carry every construction at once. */
const isRoomy = ({ radii, pixels }: Setting) => radii[0] + radii[1] > pixels(110);

/** A length in pixels, shrunk on a small stage, where it would dwarf the spheres. */
const sized = ({ viewport: { box }, pixels }: Setting, count: number) =>
  pixels(count * Math.min(1, box.right / 440, box.bottom / 440));

function contactShapes(setting: Setting, { positions, normal }: Impact): Shape[] {
  const { radii, topics, locale } = setting;
  const contact = advance(positions[1], normal, radii[1]);
  const across = perpendicular(normal);
  const reach = Math.max(sized(setting, 70), 1.3 * Math.min(...radii));
  return [
    line(advance(contact, across, -reach), advance(contact, across, reach), {
      ink: 'muted',
      width: 1.5,
      label: topics.length > 0 || isRoomy(setting) ? locale.text.stage.labels.tangent : undefined,
    }),
    line(positions[1], advance(positions[0], normal, radii[0] + sized(setting, 40)), {
      ink: 'normal',
      width: 1.25,
      dash: DASHED,
    }),
    arrow(contact, advance(contact, normal, sized(setting, 44)), {
      ink: 'normal',
      width: topics.includes('normal') ? 5 : 3,
      label: 'n',
    }),
  ];
}

/** A velocity as the diagonal of the rectangle of its two parts. */
function splitShapes(from: Vec, velocity: Vec, normal: Vec, name: string, isLit: boolean): Shape[] {
  const along = scale(normal, dot(velocity, normal));
  const across = subtract(velocity, along);
  const [tip, width] = [add(from, velocity), isLit ? 3.5 : 1.5];
  const parts = [
    arrow(from, add(from, along), { ink: 'R', width, label: `${name}ₙ` }),
    arrow(from, add(from, across), { ink: 'R', width, label: `${name}ₜ` }),
  ];
  if (!isLit) return parts;
  const sides = [along, across].map((part) =>
    line(add(from, part), tip, { ink: 'R', width: 1, dash: DOTTED }),
  );
  return [...sides, ...parts, arrow(from, tip, { ink: 'text', width, label: name })];
}

function velocitySplits(setting: Setting, impact: Impact): Shape[] {
  const { scene, topics } = setting;
  const isAfter = topics.includes('after');
  const before = forBoth((index) => scene.spheres[index].velocity);
  const factor = arrowScale(setting, [...before, ...impact.velocities]);
  const velocities = isAfter ? impact.velocities : before;
  return BOTH.flatMap((index) =>
    splitShapes(
      impact.positions[index],
      scale(velocities[index], factor),
      impact.normal,
      `v${isAfter ? '′' : ''}${SUBS[index]}`,
      topics.length > 0,
    ),
  );
}

function mirrorShapes(setting: Setting, impact: Impact): Shape[] {
  const { scene, radii, pixels, locale } = setting;
  const exact = exactOf(scene);
  const degrees = exact.impact && angleToNormal(exact.spheres[0].velocity, exact.impact.normal);
  const incoming = scale(scene.spheres[0].velocity, -1);
  const axis = scale(impact.normal, dot(incoming, impact.normal) < 0 ? -1 : 1);
  const angles =
    degrees && degrees.sign > 0
      ? [incoming, impact.velocities[0]].map((to, side): Shape => ({
          kind: 'angle',
          at: impact.positions[0],
          from: axis,
          to,
          ink: 'w',
          width: 1.25,
          fill: 0.18,
          label: side === 0 ? 'θ' : `${locale.numbers.named('θ', degrees)}°`,
        }))
      : [];
  if (!isZero(scene.spheres[1].velocity) || exact.outcome === 'graze') return angles;
  const back = advance(impact.positions[1], impact.normal, -radii[1] - pixels(6));
  const tail = advance(back, impact.normal, -sized(setting, 40));
  return [
    ...angles,
    arrow(tail, back, { ink: 'w', width: 4 }),
    point(tail, 'dot', { ink: 'w', size: 2, label: locale.text.stage.labels.outsideForce }),
  ];
}

function impulseShapes(setting: Setting, { positions, normal }: Impact): Shape[] {
  const { scene, radii, topics } = setting;
  if (exactOf(scene).outcome === 'graze') return [];
  const reach = sized(setting, 32 * (1 + scene.restitution));
  // Set to one side of the line of centres, which n already takes.
  const contact = advance(advance(positions[1], normal, radii[1]), perpendicular(normal), sized(setting, 16));
  const look = { ink: 'w', width: topics.includes('impulse') ? 6 : 4 } as const;
  return [
    arrow(contact, advance(contact, normal, reach), { ...look, label: 'j n' }),
    arrow(contact, advance(contact, normal, -reach), { ...look, label: '−j n' }),
  ];
}

function centreOfMassAt({ scene, centresAt }: Setting, t: number): Vec {
  const [first, second] = centresAt(t);
  const [m1, m2] = forBoth((index) => scene.spheres[index].mass);
  return advance(first, subtract(second, first), m2 / (m1 + m2));
}

export function bounceShapes(setting: Setting): Shape[] {
  const { scene, view, bounce, reveal, topics, radii, locale } = setting;
  if (reveal < REVEAL.when) return [];
  if (reveal < REVEAL.where) return bounce ? contactShapes(setting, bounce) : [];
  const track = [0, ...(bounce ? [bounce.t0] : []), 1].map((t) => centreOfMassAt(setting, t));
  const centre: Shape[] = view.centreOfMass
    ? [
        {
          kind: 'line',
          points: track,
          ink: 'd',
          width: 2,
          dash: DASHED,
          label: locale.text.stage.labels.centreOfMass,
        },
      ]
    : [];
  if (!bounce) return centre;

  const ends = setting.centresAt(1);
  const finals = BOTH.flatMap((index) => [
    circle(ends[index], radii[index], { ink: 'end', width: 4, fill: 0.14 }),
    line(bounce.positions[index], ends[index], { ink: 'end', width: 4 }),
    point(ends[index], 'dot', { ink: 'end', size: 4, label: `F${SUBS[index]}` }),
  ]);
  // One construction at a time once a step is selected; together they would crowd the contact.
  const isPlain = topics.length === 0 && !view.momentumArrows;
  const showsSplit =
    topics.includes('split') ||
    topics.includes('after') ||
    (isPlain && scene.model === 'mirror' && isRoomy(setting));
  const showsModel = isPlain || topics.includes('impulse');
  return [
    ...centre,
    ...contactShapes(setting, bounce),
    ...(showsModel ? (scene.model === 'mirror' ? mirrorShapes : impulseShapes)(setting, bounce) : []),
    ...(showsSplit ? velocitySplits(setting, bounce) : []),
    ...(topics.includes('final') ? finals : []),
  ];
}

/** What travels with the clock: the momentum arrows and the centre of mass. */
export function movingBounceShapes(setting: Setting, t: number): Shape[] {
  const { scene, view, bounce, reveal } = setting;
  if (reveal < REVEAL.where) return [];
  const momenta = (velocities: Pair<Vec>) =>
    forBoth((index) => scale(velocities[index], scene.spheres[index].mass));
  const before = momenta(forBoth((index) => scene.spheres[index].velocity));
  const after = bounce ? momenta(bounce.velocities) : before;
  const factor = arrowScale(setting, [...before, ...after]);
  const [now, centres] = [bounce && t > bounce.t0 ? after : before, setting.centresAt(t)];
  const arrows = BOTH.map((index) =>
    arrow(centres[index], advance(centres[index], now[index], factor), {
      ink: 'projection',
      width: 5,
      label: `p${SUBS[index]}`,
    }),
  );
  return [
    ...(view.momentumArrows ? arrows : []),
    ...(view.centreOfMass ? [point(centreOfMassAt(setting, t), 'diamond', { ink: 'd', size: 6 })] : []),
  ];
}
