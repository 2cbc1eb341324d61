// One line of attack on a story: what is known, what is left, and the moves that led here.

import { distinctVariables, Polynomial, type Variable } from '../../algebra/polynomial.ts';
import { Ratio, type Bindings } from '../../algebra/ratio.ts';
import { evidentTruth, followsFrom, type Comparison, type Constraint } from '../../algebra/regions.ts';
import { tree } from '../../algebra/tree.ts';
import { asLeaf, claim, unnamed, type Held, type SourceKind, type Symbolic } from './claim.ts';
import type { Telling } from './facts.ts';
import type { PosedStory } from './pose.ts';
export type Finding = readonly [Variable, Ratio];

export interface Deduced {
  /**
   * 'linear' and 'pair' find one unknown from one equation, or two from two; 'root' takes one root of several.
   * The rest rewrite the first equation: as one of its factors, with a size given its sign, squared, reduced by
   * the second, or as the case in which a divisor is 0.
   */
  readonly kind: 'linear' | 'pair' | 'root' | 'factor' | 'sign' | 'square' | 'reduce' | 'special';
  readonly from: readonly Held[];
  /** What was known before it. */
  readonly known: Bindings;
  readonly found: readonly Finding[];
  /** What is to be 0 in place of the first equation. */
  readonly gives: readonly Ratio[];
  /** The conditions that held before it, and those that it adds. */
  readonly conditions: readonly Held[];
  readonly assumes: readonly Held[];
  /** Of a 'root', all of them. */
  readonly roots?: readonly Ratio[];
}

export interface Attack extends Telling {
  readonly equations: readonly Held[];
  readonly conditions: readonly Held[];
  readonly trace: readonly Deduced[];
}

/** A line of attack that ends without a solution. */
export interface DeadEnd {
  readonly attack: Attack;
  /** What cannot hold; or it only mirrors another solution. */
  readonly failed: Held | 'mirror';
}

export function writtenVariable({ blanks }: PosedStory, { name, isAngle }: Variable): Symbolic {
  const named = blanks.get(name)?.named;
  return named ? asLeaf(named) : isAngle ? tree.apply('tan', tree.letter(name)) : tree.letter(name);
}

/** A claim that the algebra brings in, on the way from an equation. */
export const derivedFrom = (
  { claim: { source } }: Held,
  kind: SourceKind,
  value: Ratio,
  relation: Comparison,
): Held => ({
  claim: claim({ kind, impact: source.impact }, unnamed(value), relation, 0),
  value,
  relation,
});

export function boundsOn([variable, value]: Finding, { posed, senses }: Attack): Held[] {
  const impact = posed.blanks.get(variable.name)?.named.impact ?? senses.length - 1;
  const bound = (relation: Comparison, limit: number): Held => ({
    claim: claim({ kind: 'bound', impact }, writtenVariable(posed, variable), relation, limit),
    value: value.minus(Ratio.of(limit)),
    relation,
  });
  const bounds = {
    any: [],
    positive: [bound('>', 0)],
    unsigned: [bound('≥', 0)],
    unit: [bound('≥', 0), bound('≤', 1)],
  };
  return bounds[variable.domain];
}

/** With more claims. Conditions that evidently hold are left out, but for facts, which the working reports. */
export function withClaims(attack: Attack, claims: readonly Held[], deadEnds: DeadEnd[]): Attack[] {
  const conditions = [...attack.conditions, ...claims.filter(({ relation }) => relation !== '=')];
  const equations = [...attack.equations, ...claims.filter(({ relation }) => relation === '=')];
  const failed = [...conditions, ...equations].find((each) => evidentTruth(each) === false);
  if (failed) deadEnds.push({ attack, failed });
  if (failed) return [];
  return [
    {
      ...attack,
      equations: equations.filter(({ value }) => !value.isZero),
      conditions: conditions.filter((each) => each.claim.source.kind === 'fact' || !evidentTruth(each)),
    },
  ];
}

/** Makes a move. Nothing is left where it would divide by 0: that is a case of its own. */
export function makeMove(
  attack: Attack,
  move: Pick<Deduced, 'kind' | 'from'> & Partial<Deduced>,
  conditions: readonly Held[],
  deadEnds: DeadEnd[],
): Attack[] {
  const { found = [], gives = [], from, kind } = move;
  const values = new Map(found.map(([{ name }, value]) => [name, value]));
  const trace = [
    ...attack.trace,
    { ...move, found, gives, known: attack.known, conditions: attack.conditions, assumes: conditions },
  ];
  const used = kind === 'pair' ? from : from.slice(0, 1);
  const left = attack.equations.flatMap((each) =>
    used.includes(each) ? gives.map((value) => ({ ...each, value })) : each,
  );
  const claims: Held[] = [];
  for (const each of [
    ...found.flatMap((one) => boundsOn(one, attack)),
    ...attack.conditions,
    ...conditions,
    ...left,
  ]) {
    const value = each.value.substitute(values);
    if (!value) return [];
    claims.push(value === each.value ? each : { ...each, value });
  }
  const known = new Map(values);
  for (const [name, old] of attack.known) {
    const value = old.substitute(values);
    if (!value) return [];
    known.set(name, value);
  }
  return withClaims({ ...attack, known, trace, equations: [], conditions: [] }, claims, deadEnds);
}

/** With each size whose sign the conditions settle written without its bars. */
export function settleSizes(value: Ratio, conditions: readonly Constraint[]): Ratio {
  const sizesIn = (polynomial: Polynomial): Variable[] =>
    polynomial.variables.flatMap((each) => (each.sizeOf ? [each] : each.square ? sizesIn(each.square) : []));
  for (const { name, sizeOf } of distinctVariables(value.factors.flatMap(([factor]) => sizesIn(factor)))) {
    const inside = Ratio.of(sizeOf ?? 0);
    const sign = [1, -1].find((each) =>
      followsFrom({ value: inside.scaled(each), relation: '≥' }, conditions),
    );
    const settled = sign && value.substitute(new Map([[name, inside.scaled(sign)]]));
    if (settled) return settleSizes(settled, conditions);
  }
  return value;
}
