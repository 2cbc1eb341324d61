// The givens that a dragged arrow stands for: round numbers, in the form that the velocity was typed in.
import { Exact } from '../math/exact.ts';
import { clamp } from '../math/range.ts';
import { snap, stepped } from '../math/snap.ts';
import { length, type Vec } from '../math/vector.ts';
import type { VelocityName } from '../physics/impact/story.ts';
import { spellGiven } from './givens.ts';
import { angleOfVector } from './problem.ts';
import type { RevealedImpact } from './revealed.ts';
import { blanked, givenRange, keyOfPart, type GivensEdit, type Part } from './scene.ts';

const ANGLE_STEP = 5;

/** Typed whole on this impact, rather than found or carried over. */
export const isDraggable = ({ problem, carried, calledU }: RevealedImpact, name: VelocityName): boolean =>
  problem[name].vector !== undefined && name !== calledU && !carried.includes(name);

const isPolar = ({ setup }: RevealedImpact, name: VelocityName) =>
  Boolean(setup.givens[keyOfPart(name, 'speed')]);

function partEdit({ letters }: RevealedImpact, name: VelocityName, part: Part, value: number): GivensEdit {
  const key = keyOfPart(name, part);
  if (part === 'angle') return { [key]: spellGiven(Exact.of(value).minus(360 * Math.floor(value / 360))) };
  return { [key]: spellGiven(Exact.of(clamp(value, givenRange(key))), letters.u) };
}

export function draggedTo(
  impact: RevealedImpact,
  name: VelocityName,
  velocity: Vec,
  step: number,
): GivensEdit {
  const { x, y } = velocity;
  const degrees = ((impact.scene.angles === 'bearing' ? Math.atan2(x, y) : Math.atan2(y, x)) * 180) / Math.PI;
  const parts: [Part, number][] = isPolar(impact, name)
    ? [
        ['speed', snap(length(velocity), step)],
        ['angle', snap(degrees, ANGLE_STEP)],
      ]
    : [
        ['x', snap(x, step)],
        ['y', snap(y, step)],
      ];
  const kept = parts.filter(([part]) => part !== 'y' || impact.problem.isOblique);
  return Object.assign(
    blanked(name),
    ...kept.map(([part, value]) => partEdit(impact, name, part, value)),
  ) as GivensEdit;
}

/** By so many steps in x or y; for a speed and an angle, x changes the speed and y the angle. The other stays exact. */
export function nudged(impact: RevealedImpact, name: VelocityName, by: Vec, step: number): GivensEdit {
  const { vector } = impact.problem[name];
  if (!vector || (by.y !== 0 && !impact.problem.isOblique)) return {};
  // A slant gives way to the direction that it stands for.
  const slant = keyOfPart(name, 'slant');
  if (impact.setup.givens[slant] && by.y !== 0) {
    const angle = angleOfVector(vector, impact.scene.angles).toNumber();
    return {
      [slant]: null,
      ...partEdit(impact, name, 'angle', stepped(snap(angle, ANGLE_STEP), ANGLE_STEP, by.y)),
    };
  }
  const part = isPolar(impact, name) ? (by.x ? 'speed' : 'angle') : by.x ? 'x' : 'y';
  const value =
    part === 'speed'
      ? vector.length()
      : part === 'angle'
        ? angleOfVector(vector, impact.scene.angles)
        : vector[part];
  const size = part === 'angle' ? ANGLE_STEP : step;
  return partEdit(impact, name, part, stepped(snap(value.toNumber(), size), size, by.x + by.y));
}
