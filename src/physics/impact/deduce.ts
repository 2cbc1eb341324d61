// Solves as a pupil does: one equation with one unknown while there is one, else a pair, else all at once.
import { Exact } from '../../math/exact.ts';
import { linearOf, type Law, type Magnitude } from './laws.ts';
import { determined, reduced, type Linear } from './linear.ts';
import type { Deduction, Unknowns, Variable } from './types.ts';

export interface Deduced {
  readonly values: Unknowns;
  readonly trace: readonly Deduction[];
  /** The equations that cannot hold. */
  readonly failed?: Deduction['by'];
}

type Equation = Linear<Variable> & Pick<Law, 'name'>;

const equationsOf = (laws: readonly Law[], values: Unknowns): Equation[] =>
  laws.flatMap((law) => {
    const form = linearOf(law, values);
    return form && (form.terms.size > 0 || form.constant.sign !== 0) ? { ...form, name: law.name } : [];
  });

/** Without the equations that add nothing to what the rest determine, or to their contradiction. */
function fewestOf(equations: readonly Equation[]): readonly Equation[] {
  const count = determined(equations)?.size;
  return equations.reduceRight((kept, equation) => {
    const rest = kept.filter((other) => other !== equation);
    return determined(rest)?.size === count ? rest : kept;
  }, equations);
}

function* groupsOf(equations: readonly Equation[]): Generator<readonly Equation[]> {
  for (const size of [0, 1]) yield* equations.filter(({ terms }) => terms.size === size).map((one) => [one]);
  const twos = equations.filter(({ terms }) => terms.size === 2);
  for (const [index, one] of twos.entries())
    for (const other of twos.slice(index + 1))
      if ([...one.terms.keys()].every((name) => other.terms.has(name))) yield [one, other];
  if (determined(equations)?.size !== 0) yield fewestOf(equations);
}

export const withFound = (
  from: Deduced,
  by: Deduction['by'],
  found: ReadonlyMap<Variable, Exact>,
): Deduced => ({
  values: { ...from.values, ...Object.fromEntries(found) },
  trace: [...from.trace, { by, found: [...found.keys()] }],
});

export function deduce(laws: readonly Law[], from: Deduced): Deduced {
  for (const group of groupsOf(equationsOf(laws, from.values))) {
    const [by, found] = [group.map(({ name }) => name), determined(group)];
    if (!found) return { ...from, failed: by };
    if (found.size > 0) return deduce(laws, withFound(from, by, found));
  }
  // Spheres that do not separate have e = 0, however fast they approached.
  const { e, v1n, v2n } = from.values;
  return !e && v1n && v2n?.compare(v1n) === 0 && laws.some(({ name }) => name === 'restitution')
    ? deduce(laws, withFound(from, ['restitution'], new Map([['e', Exact.of(0)]])))
    : from;
}

/** The ways in which a vector can have its given size; null while more than one unknown is free in it. */
export function waysToFit({ parts, size }: Magnitude, laws: readonly Law[], values: Unknowns) {
  const rows = reduced(equationsOf(laws, values));
  const free = new Set<Variable>();
  // Each part as base + slope × the free unknown.
  const [x, y] = parts.map((name) => {
    const [known, row] = [values[name], rows?.get(name)];
    if (known) return { name, base: known, slope: Exact.of(0) };
    const others = row ? [...row.terms].filter(([other]) => other !== name) : [[name, Exact.of(-1)] as const];
    for (const [other] of others) free.add(other);
    return { name, base: row?.constant ?? Exact.of(0), slope: others[0]?.[1].negated() ?? Exact.of(0) };
  });
  if (!x || !y || free.size !== 1) return null;
  const a = x.slope.squared().plus(y.slope.squared());
  const half = x.slope.times(x.base).plus(y.slope.times(y.base));
  const quarter = half
    .squared()
    .minus(a.times(x.base.squared().plus(y.base.squared()).minus(size.squared())));
  const signs = quarter.sign < 0 ? [] : quarter.sign === 0 ? [1] : [1, -1];
  return signs.map((sign) => {
    const root = quarter.sqrt().times(sign).minus(half).over(a);
    const open = [x, y].filter(({ name }) => !values[name]);
    return new Map(open.map(({ name, base, slope }) => [name, base.plus(slope.times(root))]));
  });
}
