// What a lesson's goal may test: ['c', '<', 0], or ['outcome', 'in', ['hit', 'overlap']].
import type { Display } from '../explore/display.ts';
import type { SceneSolution } from '../explore/solution.ts';
import { samplesInContact } from '../physics/sweep/sampling.ts';
import type { Outcome } from '../physics/types.ts';

const MEASURES = {
  c: ({ c }) => c.toNumber(),
  m2: ({ spheres }) => spheres[1].mass.toNumber(),
  /** 0 when sphere 1 heads for sphere 2's centre. */
  offCentre: ({ d, w }) => d.cross(w).abs().toNumber(),
  /** Its sign says which side of sphere 2 sphere 1 passes on. */
  side: ({ d, w }) => d.cross(w).toNumber(),
  vx1After: ({ impact, spheres }) => (impact?.velocities[0] ?? spheres[0].velocity).x.toNumber(),
  substeps: (_, { substeps }) => substeps,
  samplesInContact(solution, { substeps }) {
    const { first, last } = samplesInContact(solution, substeps);
    return Math.max(0, last - first + 1);
  },
} satisfies Record<string, (solution: SceneSolution, display: Display) => number>;

export type Condition =
  | readonly [keyof typeof MEASURES, '<' | '>' | '≥', number]
  | readonly ['outcome', 'in' | 'not in', readonly Outcome[]];

export function holds(condition: Condition, solution: SceneSolution, display: Display): boolean {
  if (condition[0] === 'outcome') return condition[2].includes(solution.outcome) === (condition[1] === 'in');
  const [name, relation, bound] = condition;
  const value = MEASURES[name](solution, display);
  return { '<': value < bound, '>': value > bound, '≥': value >= bound }[relation];
}
