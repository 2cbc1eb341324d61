type Ball = { x: number; y: number; z: number; vx: number; vy: number; vz: number; r: number };

export function timeOfImpact(p: Ball, q: Ball, duration: number): number | null {
  const dx = p.x - q.x;
  const dy = p.y - q.y;
  const dz = p.z - q.z;
  const wx = p.vx - q.vx;
  const wy = p.vy - q.vy;
  const wz = p.vz - q.vz;
  const R = p.r + q.r;

  const c = dx * dx + dy * dy + dz * dz - R * R;
  if (c < 0) return null;
  const a = wx * wx + wy * wy + wz * wz;
  if (a === 0) return null;
  const b = 2 * (dx * wx + dy * wy + dz * wz);
  if (b >= 0) return null;

  const delta = b * b - 4 * a * c;
  if (delta < 0) return null;
  const t = (-b - Math.sqrt(delta)) / (2 * a);
  if (t > duration) return null;
  return t;
}
