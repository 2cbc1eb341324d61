// A scene has one outcome, but several things may be truly said of it. None of them may be marked wrong.
import type { ExactSolution } from '../../physics/sweep/solve-exactly.ts';
import type { Outcome } from '../../physics/types.ts';

/** Its own outcome first, then the others whose words also hold. */
export function trueStatements({
  outcome,
  a,
  b,
  c,
}: Pick<ExactSolution, 'outcome' | 'a' | 'b' | 'c'>): Outcome[] {
  const holds: [Outcome, boolean][] = [
    ['no-relative-motion', a.sign === 0],
    ['not-approaching', b.sign >= 0],
    // A graze is an impact too.
    ['hit', outcome === 'graze'],
    // Touching at the start, and sliding past.
    ['graze', a.sign > 0 && b.sign === 0 && c.sign === 0],
  ];
  return [outcome, ...holds.flatMap(([name, isTrue]) => (isTrue && name !== outcome ? name : []))];
}
