// Rows for the variables of one impact, as its working goes along.
import type { Locale } from '../../language/locale.ts';
import { Exact } from '../../math/exact.ts';
import { lawsOf, linearOf } from '../../physics/impact/laws.ts';
import { scaled, type Linear } from '../../physics/impact/linear.ts';
import type { Solving, LawName, SizeName, Unknowns, Variable } from '../../physics/impact/types.ts';
import type { Highlight } from '../../working/highlights.ts';
import { rowsInside, type Row, type Step } from '../../working/tokens.ts';
import { equation } from '../../working/worked-line.ts';
import type { RevealedImpact } from '../revealed.ts';
import { withEnoughDigits } from './digits.ts';
import { lawSides } from './law-rows.ts';
import { equal, formulaRow, linearRow, resultForms, valueRow } from './rows.ts';
import { boundsOf, isTypedAsFraction, lettersOf, measureOf, variableRow } from './symbols.ts';

const namedIn = (row: Row): Highlight[] =>
  row.flatMap((token) =>
    token.kind === 'name' ? (token.highlight ?? []) : rowsInside(token).flatMap(namedIn),
  );

/** It lights whatever its lines name, and `also`. */
export const stepOf = (
  id: string,
  text: Pick<Step, 'title' | 'reason'>,
  rows: () => readonly Row[],
  also: readonly Highlight[] = [],
): Step => ({
  id,
  ...text,
  get highlights() {
    return [...new Set([...also, ...rows().flatMap(namedIn)])];
  },
  lines: () => rows().map((row) => ({ row: withEnoughDigits(row) })),
});

export function writerOf(impact: RevealedImpact, { frame, values }: Solving, locale: Locale) {
  const laws = lawsOf(impact.problem, frame);
  const letters = (name: Variable) => lettersOf(measureOf(name), impact);
  const symbol = (name: Variable) => variableRow(impact, frame, name);

  const isFraction = (name: Variable, known: Exact) => isTypedAsFraction(known, measureOf(name), impact);

  /** Undefined while it is unknown or hidden. */
  function value(name: Variable): Row | undefined {
    const [known, formula] = [values[name], name === 'e' ? undefined : impact.formulas[name]];
    return known
      ? valueRow(known, letters(name), isFraction(name, known))
      : formula && formulaRow(formula, letters(name));
  }

  /** Momentum is divided through by m when only velocities are left in it. */
  function sides(
    { terms, constant }: Linear<Variable>,
    law: LawName | SizeName,
    unknowns: readonly Variable[],
  ) {
    const isOfVelocities = [...terms.keys()].every((name) => measureOf(name) === 'speed' || name === 'e');
    const whole = lettersOf(/momentum|impulse/.test(law) && !isOfVelocities ? 'momentum' : 'speed', impact);
    const term = (name: Variable, coefficient: Exact) =>
      [coefficient, symbol(name), whole.replace(new RegExp(`[${letters(name)}]`, 'g'), '')] as const;
    const isLeft = ([name]: [Variable, Exact]) => unknowns.includes(name);
    const moved = [...terms]
      .filter((each) => !isLeft(each))
      .map(([name, factor]) => term(name, factor.negated()));
    return [
      linearRow([...terms].filter(isLeft).map(([name, factor]) => term(name, factor))),
      linearRow([[constant, [], whole], ...moved]),
    ] as const;
  }

  return {
    impact,
    frame,
    locale,
    text: locale.text.impact.steps,
    symbol,
    value,
    sides,
    inLetters: (law: LawName | SizeName): Row => equation(...lawSides(impact, frame, law, symbol, true)),
    inNumbers: (law: LawName | SizeName, isKnown: (name: Variable) => boolean): Row[] =>
      lawSides(impact, frame, law, (name) => (isKnown(name) && value(name)) || symbol(name), false),
    /** With its first coefficient positive; null where it is not linear. */
    simplified(law: LawName | SizeName, known: Unknowns): Linear<Variable> | null {
      const found = laws.find(({ name }) => name === law);
      const form = found && linearOf(found, known);
      const [first] = form?.terms.values() ?? [];
      return form && first ? scaled(form, Exact.of(first.sign)) : null;
    },
    result(name: Variable): Row[] {
      const [known, row] = [values[name], value(name)];
      const forms =
        known && !isFraction(name, known)
          ? resultForms([known], letters(name), boundsOf(measureOf(name), impact))
          : row && [row];
      return forms ? [equal(symbol(name), ...forms)] : [];
    },
  };
}

export type Writer = ReturnType<typeof writerOf>;
