export interface Vec {
  readonly x: number;
  readonly y: number;
}

export const ORIGIN: Vec = { x: 0, y: 0 };

export const vec = (x: number, y: number): Vec => ({ x, y });
export const add = (u: Vec, v: Vec): Vec => ({ x: u.x + v.x, y: u.y + v.y });
export const subtract = (u: Vec, v: Vec): Vec => ({ x: u.x - v.x, y: u.y - v.y });
export const scale = (v: Vec, k: number): Vec => ({ x: v.x * k, y: v.y * k });
export const dot = (u: Vec, v: Vec): number => u.x * v.x + u.y * v.y;
export const length = (v: Vec): number => Math.hypot(v.x, v.y);
export const distance = (u: Vec, v: Vec): number => Math.hypot(u.x - v.x, u.y - v.y);
export const isZero = (v: Vec): boolean => v.x === 0 && v.y === 0;
export const perpendicular = (v: Vec): Vec => ({ x: -v.y, y: v.x });
export const midpoint = (u: Vec, v: Vec): Vec => scale(add(u, v), 0.5);
export const atAngle = (angle: number): Vec => ({ x: Math.cos(angle), y: Math.sin(angle) });
export const angleOf = (v: Vec): number => Math.atan2(v.y, v.x);

/** p + k v. Adding 0 turns −0 into 0. */
export const advance = (p: Vec, v: Vec, k: number): Vec => ({ x: p.x + k * v.x + 0, y: p.y + k * v.y + 0 });

/** The unit vector along v; the zero vector has no direction and gets the x axis. */
export function direction(v: Vec): Vec {
  const size = length(v);
  return size === 0 ? { x: 1, y: 0 } : { x: v.x / size, y: v.y / size };
}
