// What a formula comes to at the tried values. Scales stay as letters: u(1 − 3e) is −u/2 at e = 1/2.
import { evaluateFormula, lettersIn, type LetterFormula } from '../../algebra/tree.ts';
import type { Locale } from '../../language/locale.ts';
import { show } from '../../language/rounding.ts';
import { betweenParts, superscript, withUnit } from '../../language/write-number.ts';
import { exactText } from '../../math/exact-text.ts';
import { Exact } from '../../math/exact.ts';
import { memoiseByIdentity } from '../../math/memoise.ts';
import type { Dimension } from '../../math/units.ts';
import type { QuantityId } from '../../physics/impact/measures.ts';
import type { PosedImpact } from '../chain.ts';
import { onDemand } from '../readings.ts';
import type { RevealedImpact } from '../revealed.ts';
import { unitOfFormula } from '../steps/named.ts';
import { letterName } from '../steps/rows.ts';
import { symbolText, valueText } from '../steps/symbols.ts';
import { approximateFormula, isNear, wholeFormula, type RoughValues } from './approximate.ts';
import type { FreeLetter } from './free-letters.ts';
import type { TriedLetter, TriedStory } from './tried.ts';

const letterNames = memoiseByIdentity((formula: LetterFormula) => [
  ...new Set(lettersIn(formula).map(({ name }) => name)),
]);

export const hasLetter = (formula: LetterFormula, name: string): boolean =>
  letterNames(formula).includes(name);

/** "mu²" for a multiple of that; undefined when the formula is no multiple of its scales' powers. */
export function spellScales(formula: LetterFormula, rough: RoughValues): string | undefined {
  const at = (values: RoughValues) => approximateFormula(formula, { ...rough, ...values });
  const parts = letterNames(formula)
    .filter((name) => !(name in rough))
    .toSorted()
    .map((name) => {
      const [power, symbol] = [
        Math.round(2 * Math.log2(at({ [name]: 2 }) / at({}))) / 2,
        symbolText(letterName(name)),
      ];
      if (!isNear(at({ [name]: 3 }), at({}) * 3 ** power)) return undefined;
      if (Number.isInteger(power)) return power === 0 ? '' : symbol + (power === 1 ? '' : superscript(power));
      return power === 0.5 ? `√${symbol}` : undefined;
    });
  return parts.includes(undefined) ? undefined : parts.join('');
}

const withScalesAsOne = (formula: LetterFormula, { values }: TriedStory) =>
  evaluateFormula(formula, {
    ...Object.fromEntries(letterNames(formula).map((name) => [name, Exact.of(1)])),
    ...values,
  });

/** "= −u/2" or "≈ (1.414, 3) m/s"; empty when no tried letter is in them, or they have no value there. */
export function stateTried(
  formulas: readonly LetterFormula[],
  { dimension, id }: { readonly dimension: Dimension; readonly id?: QuantityId },
  impact: PosedImpact,
  tried: TriedStory,
  locale: Locale,
): string {
  const lettered = formulas.find((formula) => tried.letters.some(({ name }) => hasLetter(formula, name)));
  if (!lettered) return '';
  const parts = formulas.flatMap((formula) => {
    const value = withScalesAsOne(formula, tried);
    const scales = value?.sign === 0 ? '' : spellScales(formula, tried.rough);
    if (!value || scales === undefined) return [];
    // A slider's −0.56u is plainer than −14u/25.
    const isDecimal = show(value).exact && !value.times(4).isInteger;
    return isDecimal
      ? { text: locale.numbers.value(value) + scales, isExact: true }
      : valueText(value, scales, locale);
  });
  if (parts.length < formulas.length) return '';
  const joined = parts.map(({ text }) => text).join(betweenParts(locale.language));
  const unit = dimension === 'angle' ? '°' : unitOfFormula(lettered, dimension, impact, id);
  const sign = parts.every(({ isExact }) => isExact) ? '=' : '≈';
  return `${sign}\u00a0${withUnit(parts.length > 1 ? `(${joined})` : joined, unit)}`;
}

/** A value of a letter: "1/3", "3 − 2√2", "≈ 35.26°". */
export function spellLetterValue({ variable }: FreeLetter, value: Exact, locale: Locale): string {
  const isShort = value.isRational && show(value).exact;
  const closed = isShort ? null : exactText(value, 11)?.replaceAll('-', '−');
  return (closed ?? locale.numbers.value(value)) + (variable.isAngle ? '°' : '');
}

/** A boundary is a fraction wherever it is one, as in the working. */
export function spellCut(letter: FreeLetter, cut: Exact, locale: Locale): string {
  const fraction = !letter.variable.isAngle && cut.isRational && exactText(cut, 7);
  return fraction || spellLetterValue(letter, cut, locale);
}

/** "e = 1/3". */
export function stateLetter(letter: TriedLetter, locale: Locale): string {
  const { name, value, cases } = letter;
  const text = (cases.cuts.includes(value) ? spellCut : spellLetterValue)(letter, value, locale);
  return `${symbolText(letterName(name))}\u00a0${text.startsWith('≈') ? '' : '=\u00a0'}${text}`;
}

/** The impact with numbers in place of its formulas, for what needs numbers. */
export function impactAtTried(impact: RevealedImpact, tried: TriedStory): RevealedImpact {
  if (tried.letters.length === 0) return impact;
  const unlessTried = (name: string) => (name in tried.values ? '' : name);
  const letters = { m: unlessTried(impact.letters.m), u: unlessTried(impact.letters.u) };
  const values = { [letters.m]: Exact.of(1), [letters.u]: Exact.of(1), ...tried.values };
  const isImpossible = (tried.failsAt ?? Infinity) <= impact.index;
  const readings = onDemand((id) => {
    const formula = isImpossible ? undefined : wholeFormula(impact, id);
    return formula && evaluateFormula(formula, values);
  });
  return { ...impact, letters, readings };
}
