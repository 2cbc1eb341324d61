// A pupil's formula. Its letters are known beforehand, which settles what a keyboard leaves in doubt.
import { branchesOf, lettersIn, tree, type LetterFormula } from '../../algebra/tree.ts';
import { Exact } from '../../math/exact.ts';
import { findUnit } from '../../math/units.ts';
import type { Reading } from '../refusal.ts';
import { parseLetterFormula } from './letter-formula.ts';
import { withRecurringAsFractions } from './recurring.ts';
import { attempt, refuse } from './refuse.ts';
import { parseValue, type ValueContext } from './value.ts';

const GREEK = {
  alpha: 'α',
  beta: 'β',
  bêta: 'β',
  gamma: 'γ',
  theta: 'θ',
  thêta: 'θ',
  lambda: 'λ',
  phi: 'φ',
  mu: 'μ',
};
/** The name of a function or of one of these Greek letters; else one letter, with any digit or prime after it. */
function piecesAmong(names: readonly string[]): RegExp {
  const greek = Object.entries(GREEK).flatMap(([name, letter]) => (names.includes(letter) ? name : []));
  return new RegExp(
    `(sqrt|racine|(?:arc|a)?(?:sin|cos|tan)|pi)|(${greek.join('|') || '(?!)'})|(\\p{L})(_?\\d(?![\\d.,])|[₀-₉'′’])?`,
    'giu',
  );
}

/** With m and u for letters, Mu2 is mu², and 3 x u is 3u. */
function respelt(text: string, names: readonly string[]): string {
  const known = (name: string) =>
    [name, name.toLowerCase(), name.toUpperCase()].find((each) => names.includes(each));
  function letterFor(letter: string, mark = ''): string {
    const whole = known(letter + mark.normalize('NFKC').replace('_', '').replace(/['’]/, '′'));
    const bare = known(letter);
    // A space keeps 2e-1 from being a power of ten.
    if (whole) return ` ${whole}`;
    if (bare && /^\d/.test(mark)) return ` ${bare}^${mark}`;
    return /x/i.test(letter) ? `×${mark}` : letter + mark;
  }
  return text.replace(
    piecesAmong(names),
    (_, name?: string, greek?: string, letter?: string, mark?: string) =>
      letter
        ? letterFor(letter, mark)
        : (name?.toLowerCase() ?? GREEK[greek?.toLowerCase() as keyof typeof GREEK]),
  );
}

/** The formula with each of its parts changed, from the leaves up. */
export function mapFormula(
  formula: LetterFormula,
  change: (part: LetterFormula) => LetterFormula,
): LetterFormula {
  const inner = (part: LetterFormula) => mapFormula(part, change);
  if ('of' in formula) return change({ ...formula, of: inner(formula.of) });
  if (formula.op === 'quotient')
    return change({ ...formula, parts: [inner(formula.parts[0]), inner(formula.parts[1])] });
  return change('parts' in formula ? { ...formula, parts: formula.parts.map(inner) } : formula);
}

/** Far past any answer. Powers of powers could otherwise hold up the page of whoever marks them. */
const MOST_WEIGHT = 600;

/** About how many digits its value can have. */
function weightOf(formula: LetterFormula): number {
  if (formula.op === 'number') return 1 + Math.abs(formula.value.sign && formula.value.round(1).power);
  const weight = branchesOf(formula).reduce((sum, branch) => sum + weightOf(branch), 1);
  return formula.op === 'power' ? weight * Math.abs(formula.exponent) : weight;
}

/** As a field reads them: 0.(3), 1 500 and, unless e is a letter, 1.5e-3. */
const withPlainNumbers = (text: string, hasE: boolean) =>
  withRecurringAsFractions(text)
    .replace(/(?<=\d)[ '’](?=\d{3}(?![\d/]))/g, '')
    .replace(/([\d.,]*\d)e([+-]?\d+)/gi, hasE ? '$&' : '($1×10^$2)');

function parse(
  typed: string,
  names: readonly string[],
  { language, dimension }: ValueContext,
): LetterFormula {
  const text = withPlainNumbers(typed, names.includes('e'));
  // An exponent is a number, or a fraction in brackets.
  if (/(?:\^|\*\*)(?![ +-]*(?:[\d.½]|\([\d\s.,/+-]+\)))/.test(text)) refuse();
  // A comma that is no decimal mark parts a list.
  if (/,(?!\d)/.test(text)) refuse();
  // The parser has no bars, so a size passes through it as the root of a square.
  const spelt = respelt(text.replace(/\babs ?\(((?:[^()]|\([^()]*\))*)\)/gi, '|$1|'), names)
    .replace(/\|([^|]+)\|/g, '(√(($1)²))')
    .replace(/π|pi/g, dimension === 'angle' ? '(180)' : 'π');
  const { formula } = parseLetterFormula(spelt.trim() || refuse({ kind: 'empty' }), language);
  if (weightOf(formula) > MOST_WEIGHT) refuse({ kind: 'tooManyDigits' });
  return mapFormula(formula, (part) =>
    part.op === 'sqrt' && part.of.op === 'power' && part.of.exponent === 2
      ? tree.apply('abs', part.of.of)
      : part,
  );
}

export interface WrittenFormula {
  readonly formula: LetterFormula;
  readonly unit: string;
  /** Of its unit, in the question's; null when it measures something else. */
  readonly size: Exact | null;
}

/** An ending is a unit only when it cannot be made of the letters: 6m may be a mass. */
export function parseAnswerFormula(
  text: string,
  names: readonly string[],
  context: ValueContext,
): WrittenFormula {
  const isKnown = ({ value }: Reading<LetterFormula>) =>
    value && lettersIn(value).every(({ name }) => names.includes(name));
  const whole = attempt(() => parse(text, names, context));
  if (!isKnown(whole))
    for (const { index } of text.matchAll(/(?<![a-zà-œ/])[a-z]/gi)) {
      const unit = text.slice(index);
      const before =
        index > 0 &&
        findUnit(unit, context.dimension) &&
        attempt(() => parse(text.slice(0, index), names, context));
      if (!before || !before.value || !isKnown(before)) continue;
      return {
        formula: before.value,
        unit,
        size: attempt(() => parseValue(`1 ${unit}`, context)).value?.value ?? null,
      };
    }
  return { formula: whole.value ?? refuse(whole.refusal), unit: '', size: Exact.of(1) };
}
