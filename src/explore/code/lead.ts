type Point = { x: number; y: number };
type Target = { x: number; y: number; vx: number; vy: number };

export function leadTarget(p: Point, q: Target, speed: number) {
  const gx = q.x - p.x;
  const gy = q.y - p.y;
  const a = q.vx * q.vx + q.vy * q.vy - speed * speed;
  const b = 2 * (gx * q.vx + gy * q.vy);
  const c = gx * gx + gy * gy;
  const delta = b * b - 4 * a * c;
  if (delta < 0) return null;
  const divisor = Math.sqrt(delta) - b;
  if (divisor <= 0) return null;
  const t = (2 * c) / divisor;
  const vx = gx / t + q.vx;
  const vy = gy / t + q.vy;
  return { t, vx, vy };
}
