// Writes the solver's formulas as rows: in symbols, with values put in, or worked out and factorised.
import { Polynomial, type Variable } from '../../algebra/polynomial.ts';
import { Ratio, type Bindings } from '../../algebra/ratio.ts';
import { tidyBesideNought, tidyRatio } from '../../algebra/tidy.ts';
import { leavesOf, lettersIn, tree } from '../../algebra/tree.ts';
import type { Locale } from '../../language/locale.ts';
import { simplestForm } from '../../math/simplest.ts';
import { asLeaf, type Claim, type Named, type Symbolic } from '../../physics/impact/claim.ts';
import { writtenVariable, type Finding } from '../../physics/impact/progress.ts';
import type { Row } from '../../working/tokens.ts';
import type { PosedImpact } from '../chain.ts';
import { findingKey, stating } from '../told.ts';
import { withFewDigits } from './digits.ts';
import { namedSymbol } from './named.ts';
import { AS_TYPED, compareRows, equal, formulaRow, resultForms, treeRow, type Bounds } from './rows.ts';
import { plainRow } from './symbols.ts';

export function makePen(impact: PosedImpact, locale: Locale) {
  const { posed, style } = impact;
  const tidyStyle = {
    inDecimals: style.inDecimals,
    write: ({ name }: Variable): Symbolic => {
      const named = posed.blanks.get(name)?.named;
      return named ? asLeaf(named) : tree.letter(name);
    },
  };

  const symbols = (formula: Symbolic): Row =>
    treeRow(
      formula,
      (named) => (named.role === 'value' ? tidy(named.value) : namedSymbol(named, impact)),
      style,
    );

  const tidy = (value: Ratio): Row => symbols(tidyRatio(value, tidyStyle));

  function valueOfLeaf(named: Named, known: Bindings): Row {
    const value = named.value.substitute(known);
    if (!value) return symbols(asLeaf(named));
    if (named.given && value === named.value) return formulaRow(named.given, AS_TYPED);
    // An unknown speed keeps its cosine: v cos 30°.
    const isOpenSpeed =
      named.spelling &&
      leavesOf(named.spelling).some(
        (leaf) => leaf.part === 'speed' && !leaf.given && leaf.value.substitute(known) === leaf.value,
      );
    return named.spelling &&
      isOpenSpeed &&
      !value.isZero &&
      lettersIn(named.spelling).length + Number(!value.constant.isInteger) > 0
      ? values(named.spelling, known)
      : tidy(value);
  }

  function withLetters(formula: Symbolic, known: Bindings): Symbolic {
    if (formula.op === 'letter') {
      const value = posed.letters.get(formula.name)?.isAngle ? undefined : known.get(formula.name);
      return value ? asLeaf({ role: 'value', impact: 0, value }) : formula;
    }
    if (formula.op === 'quotient')
      return {
        ...formula,
        parts: [withLetters(formula.parts[0], known), withLetters(formula.parts[1], known)],
      };
    if ('parts' in formula)
      return { ...formula, parts: formula.parts.map((part) => withLetters(part, known)) };
    return 'of' in formula ? { ...formula, of: withLetters(formula.of, known) } : formula;
  }

  const values = (formula: Symbolic, known: Bindings): Row =>
    treeRow(withLetters(formula, known), (named) => valueOfLeaf(named, known), style);

  /** A number also gets its decimal. */
  const forms = (value: Ratio, apartFrom: Bounds = []): Row[] =>
    value.number ? resultForms([simplestForm(value.number)], style, apartFrom) : [withFewDigits(tidy(value))];

  const variable = (each: Variable): Row => symbols(writtenVariable(posed, each));

  return {
    impact,
    locale,
    symbols,
    values,
    tidy,
    forms,
    variable,
    text: locale.text.impact.steps,
    expanded: (polynomial: Polynomial): Row => symbols(tidyBesideNought(polynomial, tidyStyle)),
    plain: (row: Row): string => plainRow(withFewDigits(row), locale),
    /** "v₁ = 3/2 = 1.5". */
    finding: ([found, value]: Finding, ...before: Row[]): Row =>
      stating(
        findingKey(found.name, value),
        equal(
          variable(found),
          ...before,
          ...forms(value, found.domain === 'unit' || found.domain === 'unsigned' ? [1] : []),
        ),
      ),
    /** The claim in symbols, then with what is known put in. */
    claimRows: ({ left, relation: sign, right }: Claim, known: Bindings, shown = sign): Row[] => [
      compareRows(symbols(left), sign, symbols(right)),
      compareRows(values(left, known), shown, values(right, known)),
    ],
  };
}

export type Pen = ReturnType<typeof makePen>;
