// A law or a fact is stated once, as a formula in named values. The solver works it out, and the working writes
// the same formula in symbols and then with the values put in.
import { Ratio } from '../../algebra/ratio.ts';
import type { Comparison, Constraint } from '../../algebra/regions.ts';
import { isNumberTree, tree, type LetterFormula, type Tree } from '../../algebra/tree.ts';
import { workOut, type Scope } from '../../algebra/work-out.ts';
import type { Place, ScalarName } from './story.ts';

export type PartName = 'x' | 'y' | 'n' | 't' | 'speed';

export interface Named {
  /** 'wait' is the time since the impact before. A plain 'value' has no symbol. */
  readonly role: 'm' | 'u' | 'v' | ScalarName | 'wait' | 'value';
  readonly impact: number;
  /** The numbers of the spheres that it belongs to: several, once they have stuck. */
  readonly bodies?: readonly number[];
  readonly part?: PartName;
  /** In the letters and the unknowns, before anything is solved. */
  readonly value: Ratio;
  /** How it comes from other values, as a component does from a speed and an angle. */
  readonly spelling?: Symbolic;
  /** What stands in its box. */
  readonly given?: LetterFormula;
}

export type Symbolic = Tree<Named>;
export type SymbolicVector = readonly [x: Symbolic, y: Symbolic];

export const asLeaf = (leaf: Named): Symbolic => ({ op: 'leaf', leaf });

export const unnamed = (value: Ratio): Symbolic =>
  value.number ? tree.number(value.number) : asLeaf({ role: 'value', impact: 0, value });

export type SourceKind =
  | 'momentum'
  | 'restitution'
  | 'elastic'
  | 'smooth'
  | 'impulse'
  | 'force'
  | 'speed'
  | 'slant'
  | 'together'
  | 'mass'
  | 'travel'
  /** The pieces of a burst make up the whole, gain the energy released, and part. */
  | 'pieces'
  | 'released'
  | 'parting'
  | 'drop'
  | 'rise'
  | 'slide'
  /** On the way from the last impact, a body comes back, is slowed or hastened, gets that far, and does not turn. */
  | 'return'
  | 'flight'
  | 'journey'
  | 'reach'
  | 'onward'
  | 'meeting'
  | 'approach'
  | 'fact'
  | 'word'
  /** What a mass, a restitution or a letter can be. */
  | 'bound'
  /** What was divided by is not 0, or in a case apart, it is. */
  | 'divisor'
  /** A root is real, or has the sign that it must have. */
  | 'root';

export interface Source {
  readonly kind: SourceKind;
  readonly impact: number;
  readonly place?: Place;
  readonly part?: PartName;
  /** Its place among the story's facts. */
  readonly fact?: number;
}

export interface Claim {
  readonly source: Source;
  readonly left: Symbolic;
  readonly relation: Comparison;
  readonly right: Symbolic;
}

export const claim = (
  source: Source,
  left: Symbolic,
  relation: Comparison,
  right: Symbolic | number,
): Claim => ({
  source,
  left,
  relation,
  right: typeof right === 'number' ? tree.number(right) : right,
});

/** A claim as it stands now: its left side less its right, with all that is known put in. */
export interface Held extends Constraint {
  readonly claim: Claim;
}

export const hold = (each: Claim, scope: Scope): Held => ({
  claim: each,
  relation: each.relation,
  value: workOut(each.left, scope).minus(workOut(each.right, scope)),
});

export const dotOf = ([x, y]: SymbolicVector, [p, q]: SymbolicVector): Symbolic =>
  tree.sum(tree.product(x, p), tree.product(y, q));

export const crossOf = ([x, y]: SymbolicVector, [p, q]: SymbolicVector): Symbolic =>
  tree.difference(tree.product(x, q), tree.product(y, p));

export const gapOf = ([x, y]: SymbolicVector, [p, q]: SymbolicVector): SymbolicVector => [
  tree.difference(x, p),
  tree.difference(y, q),
];

export const squareOfSize = ([x, y]: SymbolicVector): Symbolic => tree.sum(tree.power(x), tree.power(y));

export const sizeOfVector = (vector: SymbolicVector): Symbolic =>
  isNumberTree(vector[1], 0) ? tree.apply('abs', vector[0]) : tree.apply('sqrt', squareOfSize(vector));

export const withSense = (value: Symbolic, sense: number): Symbolic =>
  sense < 0 ? tree.negative(value) : value;
