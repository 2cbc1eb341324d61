// An equation tidied as a pupil tidies it, and two of them combined to lose an unknown.
import { hasVariable, Polynomial, type Variable } from '../../algebra/polynomial.ts';
import { loneVariable, Ratio, type Factor } from '../../algebra/ratio.ts';
import { withoutSureFactors } from '../../algebra/regions.ts';
import { tree } from '../../algebra/tree.ts';
import { Exact } from '../../math/exact.ts';
import { gcd } from '../../math/gcd.ts';
import { asLeaf, unnamed, type Held, type Symbolic } from '../../physics/impact/claim.ts';
import { liveFactors } from '../../physics/impact/moves.ts';
import { writtenVariable, type Deduced, type Finding } from '../../physics/impact/progress.ts';
import { brackets, rowKey, type Row } from '../../working/tokens.ts';
import type { Pen } from './pen.ts';
import { compareRows, isSum } from './rows.ts';

/** Σ coefficient × unknown = constant. */
export interface LinearForm {
  readonly terms: readonly Finding[];
  readonly constant: Ratio;
}

const ONE = Ratio.of(1);

/** The factors that hold one of these unknowns; the rest have been divided out. */
export const factorsWith = ({ factors }: Ratio, unknowns: readonly Variable[]): Factor[] =>
  factors.filter(([{ bases }, power]) => power > 0 && unknowns.some((each) => hasVariable(bases, each)));

const isMinus = (value: Ratio) => (value.sign?.sign ?? value.constant.sign) < 0;

/** The factor of an equation that the solver took: the one that holds these unknowns and can be 0. */
const liveFactorOf = ({ value }: Held, unknowns: readonly Variable[], { conditions }: Deduced): Polynomial =>
  liveFactors(value, conditions).find(({ bases }) => unknowns.some((each) => hasVariable(bases, each))) ??
  Polynomial.of(0);

/** What the coefficients of the unknowns have in common. */
function commonFactor(coefficients: readonly Ratio[]): Ratio {
  const [first = ONE] = coefficients;
  const powerIn = ({ factors }: Ratio, { key }: Polynomial) =>
    factors.find(([factor]) => factor.key === key)?.[1] ?? 0;
  const shared = first.factors.map(([factor]): Factor => [
    factor,
    Math.min(...coefficients.map((each) => powerIn(each, factor))),
  ]);
  // One unknown keeps its coefficient, but for what only comes of writing a cosine by a tangent.
  const isKept = ([factor]: Factor) =>
    coefficients.length === 1 &&
    !(
      factor.bases.some(({ isAngle }) => isAngle) &&
      factor.bases.length === 1 &&
      (factor.terms.length > 1 || !!loneVariable(factor)?.square)
    );
  const wholes = coefficients.map(({ constant }) =>
    constant.isInteger && coefficients.length > 1 ? constant.floor() : 1n,
  );
  return Ratio.from(
    Exact.ratio(wholes.reduce(gcd)),
    shared.filter((factor) => !isKept(factor)),
  );
}

export function tidyLinear(
  held: Held,
  unknowns: readonly Variable[],
  move: Deduced,
  inDecimals: boolean,
): LinearForm {
  const { value } = held;
  let rest = liveFactorOf(held, unknowns, move);
  const terms = unknowns.map((unknown): Finding => {
    const [without = Polynomial.of(0), coefficient = Polynomial.of(0)] = rest.coefficients(unknown);
    rest = without;
    return [unknown, Ratio.of(coefficient)];
  });
  const coefficients = terms.map(([, coefficient]) => coefficient);
  const common = commonFactor(coefficients);
  // Decimals and surds keep the size that the law gave them; fractions are cleared.
  const keepsSize =
    (inDecimals && value.factors.length === 1 && value.constant.toDecimal()) ||
    !coefficients.every(({ constant }) => constant.isInteger) ||
    (terms.length === 1 && coefficients[0]?.constant.times(value.constant).abs().compare(1) === 0);
  const size = keepsSize
    ? Ratio.from(common.constant.times(value.constant.abs()), []).over(common)
    : ONE.over(common);
  const way = withoutSureFactors(value).constant.sign;
  const factor = size.scaled(
    coefficients.every((each) => isMinus(each.times(size).scaled(way))) ? -way : way,
  );
  return {
    terms: terms.map(([unknown, each]) => [unknown, each.times(factor)]),
    constant: Ratio.of(rest).times(factor).scaled(-1),
  };
}

const signedTerm = (value: Ratio, write: (size: Ratio) => Symbolic) =>
  isMinus(value) ? tree.negative(write(value.scaled(-1))) : write(value);

/** With a positive term first. */
function sumOfTerms(terms: readonly Symbolic[]): Symbolic {
  return tree.sum(
    ...terms.toSorted((one, other) => Number(one.op === 'negative') - Number(other.op === 'negative')),
  );
}

export function linearEquationRow(pen: Pen, { terms, constant }: LinearForm): Row {
  const left = terms.map(([unknown, coefficient]) =>
    signedTerm(coefficient, (size) =>
      tree.product(unnamed(size), writtenVariable(pen.impact.posed, unknown)),
    ),
  );
  return compareRows(pen.symbols(sumOfTerms(left)), '=', pen.tidy(constant));
}

const coefficientOf = ({ terms }: LinearForm, { name }: Variable) =>
  terms.find(([each]) => each.name === name)?.[1] ?? Ratio.of(0);

/** What each equation is multiplied by before they are added, and the equation that is left. */
export function combineLinear(
  pen: Pen,
  forms: readonly [LinearForm, LinearForm],
  kept: Variable,
  lost: Variable,
) {
  const ratio = coefficientOf(forms[0], lost).over(coefficientOf(forms[1], lost));
  const { denominator = 1n } = ratio.constant.toFraction() ?? {};
  const isShort =
    pen.impact.style.inDecimals && ratio.constant.toDecimal() && !ratio.power(-1).constant.isInteger;
  const below = Ratio.from(
    Exact.ratio(isShort ? 1n : denominator),
    ratio.factors.flatMap(([factor, power]) => (power < 0 ? [[factor, -power] as const] : [])),
  );
  const plain = [below, below.times(ratio).scaled(-1)];
  const total = (by: readonly Ratio[]) =>
    Ratio.sum(forms.map((form, place) => coefficientOf(form, kept).times(by[place] ?? ONE)));
  const multiples = isMinus(total(plain)) ? plain.map((each) => each.scaled(-1)) : plain;
  const row = () => {
    const right = forms.map(({ constant }, place) =>
      signedTerm(constant.times(multiples[place] ?? ONE), unnamed),
    );
    const left = tree.product(unnamed(total(multiples)), writtenVariable(pen.impact.posed, kept));
    return compareRows(pen.symbols(left), '=', pen.symbols(sumOfTerms(right)));
  };
  /** "(1) − 3 × (2)". */
  const name = (tags: readonly number[]) =>
    multiples
      .map((multiple, place) => {
        const size = pen.tidy(isMinus(multiple) ? multiple.scaled(-1) : multiple);
        const times = rowKey(size) === '1e0' ? '' : `${pen.plain(isSum(size) ? [brackets(size)] : size)} × `;
        return `${isMinus(multiple) ? '−' : '+'} ${times}(${tags[place]})`;
      })
      .toSorted()
      .join(' ')
      .replace(/^\+ /, '');
  return { row, name };
}

/** The equation in which the other unknown stands most nearly alone, solved for it with the first put in. */
export function substituteBack(
  forms: readonly [LinearForm, LinearForm],
  [kept, value]: Finding,
  lost: Variable,
): { place: 0 | 1; formula: Symbolic } {
  const isAlone = (form: LinearForm) => coefficientOf(form, lost).number?.abs().compare(1) === 0;
  const place = isAlone(forms[0]) && !isAlone(forms[1]) ? 0 : 1;
  const sign = isMinus(coefficientOf(forms[place], lost)) ? -1 : 1;
  const moved = signedTerm(coefficientOf(forms[place], kept).scaled(-sign), (size) =>
    tree.product(unnamed(size), asLeaf({ role: 'value', impact: 0, value })),
  );
  const top = tree.sum(unnamed(forms[place].constant.scaled(sign)), moved);
  return { place, formula: tree.quotient(top, unnamed(coefficientOf(forms[place], lost).scaled(sign))) };
}
