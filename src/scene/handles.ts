// What each handle on the stage does to the scene.
import { decimalSum } from '../math/exact.ts';
import { clamp } from '../math/range.ts';
import type { SphereIndex } from '../physics/types.ts';
import { add, distance, subtract, type Vec } from '../math/vector.ts';
import { fieldOf, FIELDS, rangeOf, valuesOf, type Edit, type Field, type Scene } from './scene.ts';
import { snap, snapPoint, stepped } from '../math/snap.ts';
import { solveScene } from './solution.ts';

export type HandleId = 'sphere1' | 'sphere2' | 'target' | 'velocity2' | 'rim1' | 'rim2';

export const HANDLE_FIELDS = {
  sphere1: ['x1', 'y1'],
  sphere2: ['x2', 'y2'],
  target: ['vx1', 'vy1'],
  velocity2: ['vx2', 'vy2'],
  rim1: ['r1'],
  rim2: ['r2'],
} as const satisfies Record<HandleId, readonly Field[]>;

export const sphereOfHandle = (handle: HandleId): SphereIndex => (handle.endsWith('2') ? 1 : 0);

const exactSum = (u: Vec, v: Vec): Vec => ({ x: decimalSum(u.x, v.x), y: decimalSum(u.y, v.y) });
const exactDifference = (u: Vec, v: Vec): Vec => exactSum(u, { x: -v.x, y: -v.y });

/** The target is never stored: it is where sphere 1's velocity points, so the two cannot disagree. */
export const targetOf = ({ spheres: [{ position, velocity }] }: Scene): Vec => exactSum(position, velocity);

/** A gesture stops at a limit, where a typed value would be refused. */
function withinLimits(edit: Edit): Edit {
  return Object.fromEntries(
    FIELDS.flatMap((field) =>
      edit[field] === undefined ? [] : [[field, clamp(edit[field], rangeOf(field))]],
    ),
  );
}

function vectorEdit(handle: Exclude<HandleId, 'rim1' | 'rim2'>, { x, y }: Vec): Edit {
  const [xField, yField] = HANDLE_FIELDS[handle];
  return withinLimits({ [xField]: x, [yField]: y });
}

interface Drag {
  /** Where the handle was, and where it has been taken. */
  readonly from: Vec;
  readonly to: Vec;
  readonly step: number;
  readonly fromSphere2: boolean;
}

/** The edit for a drag that began on `scene`. */
export function dragEdit(scene: Scene, handle: HandleId, { from, to, step, fromSphere2 }: Drag): Edit {
  const index = sphereOfHandle(handle);
  const { position, radius } = scene.spheres[index];
  switch (handle) {
    case 'sphere1':
    case 'sphere2':
      return vectorEdit(handle, snapPoint(to, step));
    case 'target':
    case 'velocity2': {
      const tip = fromSphere2 ? add(to, scene.spheres[1].velocity) : to;
      return vectorEdit(handle, snapPoint(subtract(tip, position), step));
    }
    case 'rim1':
    case 'rim2': {
      const growth = distance(to, position) - distance(from, position);
      return withinLimits({ [fieldOf('r', index)]: snap(radius + growth, step) });
    }
  }
}

/** The edit for arrow keys: `steps` counts right and up the screen. */
export function nudgeEdit(scene: Scene, handle: HandleId, steps: Vec, step: number): Edit {
  const values = valuesOf(scene);
  if (handle === 'rim1' || handle === 'rim2') {
    const [field] = HANDLE_FIELDS[handle];
    return withinLimits({ [field]: stepped(values[field], step, steps.x + steps.y) });
  }
  const [xField, yField] = HANDLE_FIELDS[handle];
  const up = scene.coords === 'screen' ? -steps.y : steps.y;
  return vectorEdit(handle, {
    x: stepped(values[xField], step, steps.x),
    y: stepped(values[yField], step, up),
  });
}

/** Aims sphere 1 at sphere 2's centre, first moving it clear if they overlap. */
export function aimForImpact(scene: Scene): Edit {
  const [first, second] = scene.spheres;
  const { outcome, R } = solveScene(scene);
  const inwards = second.position.x > 0 ? -2 : 2;
  const clear = { x: R.times(inwards).plus(second.position.x).toNumber(), y: second.position.y };
  const position = outcome === 'overlap' ? clear : first.position;
  const velocity = exactDifference(exactSum(second.position, second.velocity), position);
  return { ...vectorEdit('sphere1', position), ...vectorEdit('target', velocity) };
}
