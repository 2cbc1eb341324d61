type Ball = { x: number; y: number; vx: number; vy: number; r: number };

export function timeOfImpact(p: Ball, q: Ball, duration: number): number | null {
  const dx = p.x - q.x;
  const dy = p.y - q.y;
  const wx = p.vx - q.vx;
  const wy = p.vy - q.vy;
  const R = p.r + q.r;

  const c = dx * dx + dy * dy - R * R;
  if (c < 0) return null;
  const a = wx * wx + wy * wy;
  if (a === 0) return null;
  const b = 2 * (dx * wx + dy * wy);
  if (b >= 0) return null;

  const delta = b * b - 4 * a * c;
  if (delta < 0) return null;
  const t = (-b - Math.sqrt(delta)) / (2 * a);
  if (t > duration) return null;
  return t;
}
