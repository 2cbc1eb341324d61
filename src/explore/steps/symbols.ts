// The symbols of the derivation, each tied to its value in a scene.
import type { Precision } from '../../language/rounding.ts';
import { Exact } from '../../math/exact.ts';
import type { Quadratic } from '../../physics/sweep/quadratic.ts';
import type { ExactImpact } from '../../physics/sweep/solve-exactly.ts';
import { forBoth, type SphereIndex } from '../../physics/types.ts';
import { constant, quantity, type Quantity } from '../../working/expression.ts';
import { isExactRow } from '../../working/tokens.ts';
import { fullRow } from '../../working/typeset.ts';
import type { Choices } from '../fields.ts';
import type { Contact, Equation, SweepGivens } from '../revealed.ts';

/** A letter that belongs to one sphere: it takes that sphere's number and colour. */
export const ofSphere = (letter: string, sphere: SphereIndex) => ({
  letter,
  sub: String(sphere + 1),
  sphere,
});

export function givenQuantities({ spheres, d, w, R }: SweepGivens) {
  return {
    C: forBoth((index) => quantity(ofSphere('C', index), spheres[index].position, true)),
    v: forBoth((index) => quantity(ofSphere('v', index), spheres[index].velocity, true)),
    r: forBoth((index) => quantity(ofSphere('r', index), spheres[index].radius, true)),
    m: forBoth((index) => quantity(ofSphere('m', index), spheres[index].mass, true)),
    d: quantity({ letter: 'd', highlight: 'd' }, d, true),
    w: quantity({ letter: 'w', highlight: 'w' }, w, true),
    R: quantity({ letter: 'R', highlight: 'R' }, R, true),
    /** The unknown. Its value is never used. */
    t: quantity({ letter: 't' }, Exact.of(0)),
  };
}

export function coefficientQuantities({ a, b, c }: Equation) {
  return {
    a: quantity({ letter: 'a', highlight: 'w', isPlain: true }, a, true),
    b: quantity({ letter: 'b', highlight: 'projection', isPlain: true }, b, true),
    c: quantity({ letter: 'c', highlight: 'd', isPlain: true }, c, true),
  };
}

/** A formula holds the duration as its number, unless that would be rounded. */
export const durationQuantity = (duration: Exact) =>
  isExactRow(fullRow(duration)) ? constant(duration) : quantity({ letter: 'T' }, duration, true);

export const deltaQuantity = (delta: Exact) => quantity({ letter: 'Δ' }, delta, true);

export function contactQuantities({ t0, positions, normal }: Contact) {
  return {
    t0: quantity({ letter: 't', sub: '0', highlight: 'impact' }, t0),
    P: forBoth((index) => quantity({ ...ofSphere('P', index), highlight: 'impact' }, positions[index])),
    n: quantity({ letter: 'n', highlight: 'normal' }, normal),
  };
}

export const reboundQuantities = ({ velocities }: ExactImpact) =>
  forBoth((index) =>
    quantity({ ...ofSphere('v', index), prime: true, highlight: 'after' }, velocities[index]),
  );

export function rootQuantities({ roots }: Quadratic) {
  return roots.map((value, index) =>
    quantity({ letter: 't', sub: String(index + 1), highlight: index === 0 ? 'root1' : 'root2' }, value),
  );
}

/** A root is shown with enough digits to tell it from the end of the duration and from the other root. */
export function rootPrecision({
  roots: [first, second],
  duration,
}: Quadratic & { readonly duration: Exact | null }): Precision {
  return {
    apartFrom: [...(duration ? [duration] : []), ...(first && second ? [first.plus(second).over(2)] : [])],
  };
}

export type SymbolName = Parameters<typeof quantity>[0];

/** The angle between two directions. */
export const angleQuantity = (name: SymbolName, value: Exact): Quantity => ({
  ...quantity(name, value),
  angle: 'axis',
});

/** A direction, as the scene measures them. */
export const headingQuantity = (name: SymbolName, value: Exact, { angles }: Choices): Quantity => ({
  ...quantity(name, value),
  angle: angles,
});
