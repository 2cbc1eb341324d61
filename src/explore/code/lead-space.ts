type Point = { x: number; y: number; z: number };
type Target = { x: number; y: number; z: number; vx: number; vy: number; vz: number };

export function leadTarget(p: Point, q: Target, speed: number) {
  const gx = q.x - p.x;
  const gy = q.y - p.y;
  const gz = q.z - p.z;
  const a = q.vx * q.vx + q.vy * q.vy + q.vz * q.vz - speed * speed;
  const b = 2 * (gx * q.vx + gy * q.vy + gz * q.vz);
  const c = gx * gx + gy * gy + gz * gz;
  const delta = b * b - 4 * a * c;
  if (delta < 0) return null;
  const divisor = Math.sqrt(delta) - b;
  if (divisor <= 0) return null;
  const t = (2 * c) / divisor;
  const vx = gx / t + q.vx;
  const vy = gy / t + q.vy;
  const vz = gz / t + q.vz;
  return { t, vx, vy, vz };
}
