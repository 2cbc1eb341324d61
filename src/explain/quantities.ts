// The symbols of the derivation, each tied to its value in a scene.
import { Exact } from '../math/exact.ts';
import type { ExactImpact, ExactSolution } from '../physics/sweep/solve-exactly.ts';
import { forBoth } from '../physics/types.ts';
import type { Precision } from '../language/rounding.ts';
import { quantity } from './expression.ts';

const subOf = (index: number) => String(index + 1);

export function givenQuantities({ spheres, d, w, R, a, b, c, delta }: ExactSolution) {
  return {
    C: forBoth((index) => quantity({ letter: 'C', sub: subOf(index) }, spheres[index].position, true)),
    v: forBoth((index) => quantity({ letter: 'v', sub: subOf(index) }, spheres[index].velocity, true)),
    r: forBoth((index) => quantity({ letter: 'r', sub: subOf(index) }, spheres[index].radius, true)),
    m: forBoth((index) => quantity({ letter: 'm', sub: subOf(index) }, spheres[index].mass, true)),
    d: quantity({ letter: 'd', topic: 'd' }, d, true),
    w: quantity({ letter: 'w', topic: 'w' }, w, true),
    R: quantity({ letter: 'R', topic: 'R' }, R, true),
    a: quantity({ letter: 'a' }, a, true),
    b: quantity({ letter: 'b', topic: 'projection' }, b, true),
    c: quantity({ letter: 'c' }, c, true),
    delta: quantity({ letter: 'Δ' }, delta, true),
    /** The unknown. Its value is never used. */
    t: quantity({ letter: 't' }, Exact.of(0)),
  };
}

export function impactQuantities({ t0, positions, normal, velocities }: ExactImpact) {
  return {
    t0: quantity({ letter: 't', sub: '0', topic: 'impact' }, t0),
    P: forBoth((index) => quantity({ letter: 'P', sub: subOf(index), topic: 'impact' }, positions[index])),
    n: quantity({ letter: 'n', topic: 'normal' }, normal),
    after: forBoth((index) =>
      quantity({ letter: 'v', sub: subOf(index), prime: true, topic: 'after' }, velocities[index]),
    ),
  };
}

export function rootQuantities({ roots }: ExactSolution) {
  return roots.map((value, index) =>
    quantity({ letter: 't', sub: subOf(index), topic: index === 0 ? 'root1' : 'root2' }, value),
  );
}

/** A root is shown with enough digits to tell it from the step's end and from the other root. */
export function rootPrecision({ roots: [first, second] }: ExactSolution): Precision {
  return { apartFrom: first && second ? [1, first.plus(second).over(2)] : [1] };
}
