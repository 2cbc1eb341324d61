// What each handle on the stage does to the scene. It replaces only the values that it moves.
import { isYDown } from '../drawing/projection.ts';
import { numberOf, spellValue } from '../language/given.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { clamp } from '../math/range.ts';
import { roundStep, snap, stepped } from '../math/snap.ts';
import { add, advance, distance, length, ORIGIN, scale, subtract, vec, type Vec } from '../math/vector.ts';
import { valueAt } from '../physics/sweep/quadratic.ts';
import type { SphereIndex } from '../physics/types.ts';
import { roundHeading } from './directions.ts';
import { fieldOf, FIELDS, rangeOf, vectorFields, type Edit, type Field } from './fields.ts';
import { lacksRange, positionEdit } from './position.ts';
import { Scene } from './scene.ts';
import { solveScene } from './solution.ts';
import { velocityEdit, velocityFormOf } from './velocity.ts';

export type HandleId = 'sphere1' | 'sphere2' | 'target' | 'velocity2' | 'rim1' | 'rim2';

/** What a lesson must leave free for each handle to be there. */
export const HANDLE_FIELDS = {
  sphere1: ['x1', 'y1'],
  sphere2: ['x2', 'y2'],
  target: ['vx1', 'vy1'],
  velocity2: ['vx2', 'vy2'],
  rim1: ['r1'],
  rim2: ['r2'],
} as const satisfies Record<HandleId, readonly Field[]>;

export const sphereOfHandle = (handle: HandleId): SphereIndex => (handle.endsWith('2') ? 1 : 0);

/** The target is never stored: it is where sphere 1's velocity points, so the two cannot disagree. */
export const targetOf = (
  {
    exact: {
      spheres: [{ position, velocity }],
    },
  }: Scene,
  duration: Exact,
): ExactVec => position.plus(velocity.times(duration));

/** A gesture stops at a limit, where a typed value would be refused. */
function withinLimits(edit: Edit): Edit {
  const clamped = FIELDS.flatMap((field) => {
    const given = edit[field];
    return given === undefined || given === null || clamp(numberOf(given), rangeOf(field)) === numberOf(given)
      ? []
      : [[field, clamp(numberOf(given), rangeOf(field))]];
  });
  return { ...edit, ...(Object.fromEntries(clamped) as Edit) };
}

const partsOf = ({ x, y, z = 0 }: Vec) => [x, y, z];

/** Each field takes its new number, rounded, unless that leaves it where it was: then it stays as it was typed. */
function roundedEdit(
  { values }: Scene,
  fields: readonly Field[],
  numbers: readonly number[],
  steps: readonly number[],
): Edit {
  const entries = fields.map((field, place) => {
    const [given, step] = [values[field] ?? 0, steps[place] ?? steps[0] ?? 1];
    const number = snap(numbers[place] ?? 0, step);
    return [field, number === snap(numberOf(given), step) ? given : number];
  });
  return withinLimits(Object.fromEntries(entries) as Edit);
}

function aimEdit(scene: Scene, index: SphereIndex, velocity: Vec, step: number): Edit {
  const { values } = scene;
  const form = velocityFormOf(values, index);
  const [components, speed] = [vectorFields('velocity', index, values.dims), fieldOf('speed', index)];
  if (form === 'components') return roundedEdit(scene, components, partsOf(velocity), [step]);
  if (form === 'course') return roundedEdit(scene, [speed], [length(velocity)], [step]);
  if (form === 'direction')
    return roundedEdit(scene, [speed, ...components], [length(velocity), ...partsOf(velocity)], [step]);
  const { x, y } = velocity;

  return roundedEdit(
    scene,
    [speed, fieldOf('angle', index)],
    [Math.hypot(x, y), roundHeading(velocity, values)],
    [step, 1],
  );
}

/** Moves one sphere. With a range and a bearing, those change so that the other stays where it is. */
function moveEdit(scene: Scene, index: SphereIndex, to: Vec, step: number): Edit {
  const { values, spheres } = scene;
  const own = roundedEdit(scene, vectorFields('position', index, values.dims), partsOf(to), [step]);
  if (values.bearing2 === null) return own;
  const first = index === 0 ? vec(numberOf(own.x1 ?? 0), numberOf(own.y1 ?? 0)) : spheres[0].position;
  const sight = subtract(index === 1 ? to : spheres[1].position, first);
  const { range2, bearing2 } = roundedEdit(
    scene,
    ['range2', 'bearing2'],
    [Math.hypot(sight.x, sight.y), roundHeading(sight, values)],
    [step, 1],
  );
  return { ...own, bearing2, ...(!lacksRange(values) && { range2 }) };
}

interface Gesture {
  /** The round step of lengths. */
  readonly step: number;
  /** An arrow shows how far its sphere goes in this time. */
  readonly arrowTime: number;
}

const speedStepOf = ({ step, arrowTime }: Gesture) => (arrowTime === 1 ? step : roundStep(step / arrowTime));

interface Drag extends Gesture {
  /** Where the handle was, and where it has been taken. */
  readonly from: Vec;
  readonly to: Vec;
  readonly fromSphere2: boolean;
}

/** The edit for a drag that began on `scene`. */
export function dragEdit(scene: Scene, handle: HandleId, drag: Drag): Edit {
  const { from, to, step, arrowTime, fromSphere2 } = drag;
  const index = sphereOfHandle(handle);
  const { position, radius } = scene.spheres[index];
  if (handle === 'sphere1' || handle === 'sphere2') return moveEdit(scene, index, to, step);
  if (handle === 'rim1' || handle === 'rim2')
    return roundedEdit(
      scene,
      [fieldOf('r', index)],
      [radius + distance(to, position) - distance(from, position)],
      [step],
    );
  const velocity = add(
    scale(subtract(to, position), 1 / arrowTime),
    fromSphere2 ? scene.spheres[1].velocity : ORIGIN,
  );
  return aimEdit(scene, index, velocity, speedStepOf(drag));
}

/** A typed 1/3 or √2 first goes to the nearest round value. */
function steppedEdit({ values }: Scene, field: Field, step: number, count: number): Edit {
  const given = values[field] ?? 0;
  return count === 0
    ? {}
    : withinLimits({
        [field]: stepped(typeof given === 'number' ? given : snap(numberOf(given), step), step, count),
      });
}

/** The edit for arrow keys: `steps` counts right and up the screen. In space they go along x and y. */
export function nudgeEdit(scene: Scene, handle: HandleId, steps: Vec, gesture: Gesture): Edit {
  const index = sphereOfHandle(handle);
  if (handle === 'rim1' || handle === 'rim2')
    return steppedEdit(scene, fieldOf('r', index), gesture.step, steps.x + steps.y);
  const isArrow = handle === 'target' || handle === 'velocity2';
  const step = isArrow ? speedStepOf(gesture) : gesture.step;
  const up = isYDown(scene.values) ? -steps.y : steps.y;
  const form = velocityFormOf(scene.values, index);
  if (isArrow && form === 'course')
    return steppedEdit(scene, fieldOf('speed', index), step, steps.x + steps.y);
  if (handle === 'sphere2' && scene.values.bearing2 !== null) {
    const turn = scene.values.angles === 'bearing' || isYDown(scene.values) ? steps.x : -steps.x;
    return {
      ...steppedEdit(scene, 'range2', step, lacksRange(scene.values) ? 0 : steps.y),
      ...steppedEdit(scene, 'bearing2', 1, turn),
    };
  }
  // With an angle, up and down change the speed, and right turns clockwise.
  if (isArrow && (form === 'angle' || form === 'bearing')) {
    const turn = form === 'bearing' || isYDown(scene.values) ? steps.x : -steps.x;
    return {
      ...steppedEdit(scene, fieldOf('speed', index), step, steps.y),
      ...steppedEdit(scene, fieldOf('angle', index), 1, turn),
    };
  }
  if (isArrow && form === 'direction')
    return aimEdit(scene, index, advance(scene.spheres[index].velocity, { x: steps.x, y: up }, step), step);
  const [xField, yField] = HANDLE_FIELDS[handle];
  return { ...steppedEdit(scene, xField, step, steps.x), ...steppedEdit(scene, yField, step, up) };
}

/** Sphere 1 reaches sphere 2's centre at `time`, first moving clear if they touch already. */
function interceptEdit(scene: Scene, time: Exact): Edit {
  const solution = solveScene(scene);
  const {
    spheres: [, second],
    R,
    start,
  } = solution;
  const isClear = valueAt(solution, start).sign > 0;
  const there = second.position.plus(second.velocity.times(start));
  const clearance = (R.sign === 0 ? R.plus(1) : R).times(there.x.sign > 0 ? -2 : 2);
  const position = isClear ? scene.places[0] : new ExactVec(there.x.plus(clearance), there.y, there.z);
  const fields = isClear ? [] : vectorFields('position', 0, scene.values.dims);
  const velocity = second.position
    .plus(second.velocity.times(time))
    .minus(position)
    .over(time.minus(scene.starts[0]));
  return withinLimits({
    ...(!isClear && scene.values.bearing2 !== null && positionEdit(scene.values, 'coordinates')),
    ...Object.fromEntries(fields.map((field, place) => [field, spellValue(position.parts[place] ?? R)])),
    ...velocityEdit(scene.values, 0, velocity, 'components'),
  });
}

const SHORT_DIGITS = 6;

/** The positions and sphere 2's velocity as short decimals. */
function shortenedEdit({ values, places, exact: { spheres } }: Scene): Edit {
  const short = (vector: 'position' | 'velocity', index: SphereIndex) =>
    vectorFields(vector, index, values.dims).map((field, place) => [
      field,
      Exact.of(
        (vector === 'position' ? places[index] : spheres[index].velocity).parts[place]?.round(SHORT_DIGITS) ??
          0,
      ).toNumber(),
    ]);
  const entries = [...short('position', 0), ...short('position', 1), ...short('velocity', 1)];
  return {
    ...(Object.fromEntries(entries) as Edit),
    speed2: null,
    angle2: null,
    range2: null,
    bearing2: null,
  };
}

/** Aims sphere 1 to reach sphere 2's centre as the time runs out. */
export function aimForImpact(scene: Scene): Edit {
  const { span } = solveScene(scene);
  const edited = (edit: Edit) => new Scene({ ...scene.values, ...edit });
  const edit = interceptEdit(scene, span);
  if (!scene.hasPoints || solveScene(edited(edit)).impact) return edit;
  // Points meet only when aimed exactly, and this velocity had to be rounded. From short numbers it need not be.
  const shortened = shortenedEdit(scene);
  const wait = scene.exact.start.minus(scene.starts[0]).toNumber();
  return {
    ...shortened,
    ...interceptEdit(
      edited(shortened),
      scene.starts[0].plus(roundStep(Math.max(1e-100, 9 * wait, span.toNumber()) / 3)),
    ),
  };
}
