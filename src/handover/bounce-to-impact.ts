// Explore's bounce as a problem for the Impact page.
import type { SceneSolution } from '../explore/solution.ts';
import { spellGiven } from '../impact/givens.ts';
import { BLANK_SETUP, type GivenKey, type ImpactScene } from '../impact/scene.ts';
import { exactOf, textOf, type Given } from '../language/given.ts';
import { BOTH } from '../physics/types.ts';

/** Why the Impact page has no such impact, if it has none. A mirror is physical only off a fixed obstacle. */
export function hindranceOf({ scene, spheres, impact }: SceneSolution): 'mirror' | 'space' | null {
  if ([impact?.normal, ...spheres.map(({ velocity }) => velocity)].some((vector) => vector?.z?.sign))
    return 'space';
  return scene.model === 'mirror' && !spheres[1].velocity.isZero ? 'mirror' : null;
}

/** Null unless they hit. A fixed obstacle becomes a wall along the tangent, with e = 1. */
export function impactOfBounce(solution: SceneSolution): ImpactScene | null {
  const { scene, spheres, impact, outcome } = solution;
  if (!impact || outcome !== 'hit' || hindranceOf(solution)) return null;
  const { values } = scene;
  const isWall = scene.model === 'mirror';
  const line = impact.positions[1].minus(impact.positions[0]);
  const isOblique = [line, ...spheres.map(({ velocity }) => velocity)].some(({ y }) => y.sign !== 0);
  const givens: Partial<Record<GivenKey, Given>> = {
    e: spellGiven(isWall ? exactOf(1) : scene.exact.restitution),
    ...(isOblique && isWall && { wx: spellGiven(line.y.negated()), wy: spellGiven(line.x) }),
    ...(isOblique && !isWall && { cx: spellGiven(line.x), cy: spellGiven(line.y) }),
  };
  for (const index of BOTH.slice(0, isWall ? 1 : 2)) {
    const [number, { mass, velocity }] = [index === 0 ? 1 : 2, spheres[index]] as const;
    const [speed, angle] = [values[`speed${number}`], values[`angle${number}`]];
    givens[`m${number}`] = spellGiven(mass);
    if (speed !== null && angle !== null) {
      givens[`uspeed${number}`] = spellGiven(exactOf(speed), '', textOf(speed));
      givens[`uangle${number}`] = spellGiven(exactOf(angle), '', textOf(angle));
    } else {
      givens[`ux${number}`] = spellGiven(velocity.x, '', textOf(values[`vx${number}`]));
      if (isOblique) givens[`uy${number}`] = spellGiven(velocity.y, '', textOf(values[`vy${number}`]));
    }
  }
  const isPolar = givens.uspeed1 !== undefined;
  return {
    setups: [{ ...BLANK_SETUP, with: isWall ? 'wall' : 'sphere', isOblique, isPolar, givens }],
    facts: [],
    find: [],
    shown: 0,
    units: values.units,
    angles: values.angles,
  };
}
