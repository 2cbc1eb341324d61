export interface Vec {
  readonly x: number;
  readonly y: number;
  /** Missing in the plane, and then read as 0. A result has a z when any operand has. */
  readonly z?: number;
}

export interface Vec3 extends Vec {
  readonly z: number;
}

export const ORIGIN: Vec = { x: 0, y: 0 };

export const vec = (x: number, y: number, z?: number): Vec => (z === undefined ? { x, y } : { x, y, z });

/** The z of u + k v, or none when both lie in the plane. */
const zOfSum = (u: Vec, v: Vec, k: number): number | undefined =>
  u.z === undefined && v.z === undefined ? undefined : (u.z ?? 0) + k * (v.z ?? 0) + 0;

export const add = (u: Vec, v: Vec): Vec => vec(u.x + v.x, u.y + v.y, zOfSum(u, v, 1));
export const subtract = (u: Vec, v: Vec): Vec => vec(u.x - v.x, u.y - v.y, zOfSum(u, v, -1));
export const scale = (v: Vec, k: number): Vec =>
  vec(v.x * k, v.y * k, v.z === undefined ? undefined : v.z * k);
export const dot = (u: Vec, v: Vec): number => u.x * v.x + u.y * v.y + (u.z ?? 0) * (v.z ?? 0);
export const length = (v: Vec): number => (v.z ? Math.hypot(v.x, v.y, v.z) : Math.hypot(v.x, v.y));
export const distance = (u: Vec, v: Vec): number => length(subtract(u, v));
export const isZero = (v: Vec): boolean => v.x === 0 && v.y === 0 && (v.z ?? 0) === 0;
export const midpoint = (u: Vec, v: Vec): Vec => scale(add(u, v), 0.5);

/** p + k v. Adding 0 turns −0 into 0. */
export const advance = (p: Vec, v: Vec, k: number): Vec =>
  vec(p.x + k * v.x + 0, p.y + k * v.y + 0, zOfSum(p, v, k));

/** The unit vector along v; the zero vector has no direction and gets the x axis. */
export function direction(v: Vec): Vec {
  const size = length(v);
  if (size === 0) return vec(1, 0, v.z);
  return vec(v.x / size, v.y / size, v.z === undefined ? undefined : v.z / size);
}

// These three belong to the plane, and ignore a z.
export const perpendicular = (v: Vec): Vec => ({ x: -v.y, y: v.x });
export const atAngle = (angle: number): Vec => ({ x: Math.cos(angle), y: Math.sin(angle) });
export const angleOf = (v: Vec): number => Math.atan2(v.y, v.x);
