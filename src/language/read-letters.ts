// A typed value that may hold letters. What reads as a number, with a unit that fits or with none, stays one.
import { branchesOf, evaluateFormula, lettersIn, tree, type LetterFormula } from '../algebra/tree.ts';
import { Exact } from '../math/exact.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { findUnit } from '../math/units.ts';
import type { Given } from './given.ts';
import { readValue, type ValueContext } from './read-number.ts';
import { cleaned } from './reader/characters.ts';
import { parseLetterFormula } from './reader/letter-formula.ts';
import { attempt, refuse } from './reader/refuse.ts';
import { parseValue } from './reader/value.ts';
import type { Reading } from './refusal.ts';

/** A number, and the letters that it multiplies; null when the formula is more than that. */
function splitMultiple(formula: LetterFormula): [Exact, string] | null {
  if (formula.op === 'letter') return [Exact.of(1), formula.name];
  if (lettersIn(formula).length === 0) return [evaluateFormula(formula) ?? refuse({ kind: 'noValue' }), ''];
  const [first, second] = branchesOf(formula).map(splitMultiple);
  if (formula.op === 'quotient' && second?.[0].sign === 0) refuse({ kind: 'zeroDivisor' });
  if (!first) return null;
  if (formula.op === 'negative') return [first[0].negated(), first[1]];
  if (formula.op === 'product') return second ? [first[0].times(second[0]), first[1] + second[1]] : null;
  return formula.op === 'quotient' && second?.[1] === '' ? [first[0].over(second[0]), first[1]] : null;
}

function parseWithLetters(typed: string, context: ValueContext): Given {
  // After letters, only a space tells a unit from more of them.
  const [, before = typed, ending] = /^(.*\S) (\p{L}\S*|N s)$/u.exec(typed.replace(/ N s$/, ' Ns')) ?? [];
  const unit =
    ending &&
    findUnit(ending, context.dimension)?.dimension === context.dimension &&
    context.dimension !== 'angle';
  const size = unit ? parseValue(`1 ${ending}`, context).value : Exact.of(1);
  const { formula, text: bare } = parseLetterFormula(unit ? before : typed, context.language);
  if (lettersIn(formula).length === 0) refuse();
  const text = size.compare(1) === 0 ? bare : `${bare} ${ending}`;
  const [value, letter] = splitMultiple(formula) ?? [];
  const isPlain = value && letter && attempt(() => parseLetterFormula(letter, 'en')).value;
  return isPlain ? { text, value: value.times(size), letter } : { text, value: size, letter: `(${bare})` };
}

export function readWithLetters(text: string, context: ValueContext): Reading<Given> {
  const plain = readValue(text, { ...context, letter: undefined });
  if (plain.value || plain.refusal.kind === 'bearingForAngle' || plain.refusal.kind === 'badQuadrant')
    return plain;
  // That reader takes M for m, and the end of u(2e-1) for a number.
  const multiple = context.letter && !/[MU]|\de[+-]\d+\)/.test(text) ? readValue(text, context) : plain;
  const { kind } = multiple.refusal ?? {};
  const hasForeignUnit =
    (kind === 'wrongUnit' || kind === 'foreignUnit') && /\d\s+\p{L}|\/[sh]$|kg$|[°%]$/u.test(text);
  if (multiple.value || hasForeignUnit || !/\p{L}/u.test(text)) return multiple;
  const lettered = attempt(() => parseWithLetters(cleaned(text), context));
  return lettered.refusal?.kind === 'notANumber' ? multiple : lettered;
}

/** A fraction that was typed stays one. */
export const formulaOfGiven = memoiseByIdentity(({ text, value, letter }: Given): LetterFormula => {
  const size = value.abs();
  const fraction = /\/\d+\)?\D*$/.test(text) ? size.toFraction() : null;
  const top = tree.number(fraction ? Exact.ratio(fraction.numerator) : size);
  const whole = letter ? tree.product(top, parseLetterFormula(letter, 'en').formula) : top;
  const written = fraction ? tree.quotient(whole, tree.number(Exact.ratio(fraction.denominator))) : whole;
  return value.sign < 0 ? tree.negative(written) : written;
});
