// One of a table's impacts as a problem for the Impact page.
import { solveScene } from '../explore/solution.ts';
import { impactFrom } from '../impact/keys.ts';
import type { ImpactScene } from '../impact/scene.ts';
import { snapPoint } from '../math/snap.ts';
import { perpendicular, type Vec } from '../math/vector.ts';
import type { Isolated } from '../table/isolate.ts';
import type { TableImpact } from '../table/run.ts';
import { impactOfBounce } from './bounce-to-impact.ts';

/** A wall's end acts as a wall along the tangent. */
export function impactOfTable(
  { scene, wall }: Isolated,
  impact: TableImpact,
  mass: number,
): ImpactScene | null {
  if (scene && impact.other !== null) return impactOfBounce(solveScene(scene));
  const u: Vec = wall ? wall.velocity.toVec() : scene.spheres[0].velocity;
  const along = perpendicular(wall ? wall.normal.toVec() : snapPoint(impact.normal, 1e-6));
  const isDirect = u.y === 0 && along.x === 0;
  return impactFrom({
    with: 'wall',
    m1: mass,
    ux1: u.x,
    e: impact.restitution,
    ...(!isDirect && { uy1: u.y, wx: along.x + 0, wy: along.y }),
  });
}
