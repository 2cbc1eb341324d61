// The one marker of typed answers, for lessons, Predict and sheets.
import { describeRefusal } from '../language/describe-refusal.ts';
import type { Language } from '../language/languages.ts';
import type { Locale } from '../language/locale.ts';
import { readAnswer, type AnswerPart } from '../language/read-answer.ts';
import type { Refusal } from '../language/refusal.ts';
import { Exact } from '../math/exact.ts';
import { digitCount } from '../math/integers.ts';
import { unitOf } from '../math/units.ts';
import { partsOfAnswer, type Answer, type Expected } from '../working/question.ts';

export type Marking<Slip = never> =
  | { readonly kind: 'right' | 'wrong' | 'onePart' | 'rounded' | 'simplify' | 'wrongUnit' | 'wrongShape' }
  | { readonly kind: 'slip'; readonly slip: Slip }
  | { readonly kind: 'unreadable'; readonly refusal: Refusal };

const FEWEST_DIGITS = 3;

function isRoundingOf({ number, isCutOff }: AnswerPart, value: Exact, fewestDigits: number): boolean {
  const decimal = number.toDecimal();
  if (!decimal || number.sign !== value.sign) return false;
  const rounded = value.round(Math.max(fewestDigits, digitCount(decimal.units)));
  const shortfall = value.abs().minus(number.abs());
  const lastPlace = Exact.of({ units: 1n, power: rounded.power });
  if (isCutOff && shortfall.sign > 0 && shortfall.compare(lastPlace) < 0) return true;
  // A half may go either way: schools round it up, and many calculators to the even digit.
  return Exact.of(rounded).compare(number) === 0 || shortfall.times(2).compare(lastPlace) === 0;
}

/** Rounding is judged in the unit that was typed: 138 min is right for 2.304 h. */
function agrees(part: AnswerPart, wanted: Exact, form: Expected['form'], fewestDigits: number): boolean {
  const { value } = part;
  if (!value) return false;
  const turns = form === 'direction' ? value.minus(wanted).over(360).plus(0.5).floor() : 0n;
  const target = wanted.plus(Exact.ratio(360n * turns));
  if (value.compare(target) === 0) return true;
  if (form === 'count' || value.sign === 0) return false;
  return isRoundingOf(part, target.times(part.number).over(value), fewestDigits);
}

/** `texts` are the question's boxes: one, or one for each coordinate. */
export function mark<Slip = never>(
  texts: readonly string[],
  language: Language,
  { answer, slips = [], form, dimension, system, letters }: Expected<Slip>,
): Marking<Slip> {
  const { value: typed, refusal } = readAnswer(texts, { language, dimension, system, letters });
  if (refusal) return { kind: 'unreadable', refusal };
  if (typed.length !== partsOfAnswer(answer).length) return { kind: 'wrongShape' };
  const agreements = (wanted: Answer, parts = typed, fewestDigits = FEWEST_DIGITS) =>
    partsOfAnswer(wanted).map(
      (each, index) => !!parts[index] && agrees(parts[index], each, form, fewestDigits),
    );

  if (agreements(answer).every(Boolean))
    return { kind: typed.some((part) => part.isUnworked) ? 'simplify' : 'right' };
  const withoutUnits = typed.map((part) => ({ ...part, value: part.number }));
  if (agreements(answer, withoutUnits).every(Boolean)) return { kind: 'wrongUnit' };
  // Beside a wrong number, a wrong unit is the lesser news.
  const parts = typed.map((part) => ({ ...part, value: part.value ?? part.number }));
  const slip = slips.find(([, value]) => agreements(value, parts).every(Boolean));
  if (slip) return { kind: 'slip', slip: slip[0] };
  if (agreements(answer, parts, 1).every(Boolean)) return { kind: 'rounded' };
  return { kind: agreements(answer, parts).some(Boolean) ? 'onePart' : 'wrong' };
}

function wantedUnit({ dimension = 'number', system = 'm', letters }: Expected<unknown>, { text }: Locale) {
  if (letters) return text.marks.wantedLetters(letters);
  const symbol = unitOf(dimension, system)?.symbol.replace('frame', text.stage.frame);
  return symbol ? text.marks.wantedUnit(text.refusals.dimensions[dimension], symbol) : text.marks.noUnit;
}

/** Feedback, as plain text. A slip's words are the caller's; without them it is just wrong. */
export function describeMark(marked: Marking<unknown>, expected: Expected<unknown>, locale: Locale): string {
  const { marks } = locale.text;
  switch (marked.kind) {
    case 'unreadable':
      return describeRefusal(marked.refusal, locale);
    case 'wrongUnit':
      return `${marks.wrongUnit} ${wantedUnit(expected, locale)}`;
    case 'wrongShape':
      return marks.wantedParts(partsOfAnswer(expected.answer).length);
    case 'slip':
      return marks.wrong;
    default:
      return marks[marked.kind];
  }
}

/**
 * A prediction with its mark, against the first of `readings` that it has the shape of. One that cannot be marked,
 * such as a formula in e, is only quoted.
 */
export function describeGuess(
  guess: string,
  readings: readonly Expected[],
  { language, text }: Locale,
): string {
  const { close, wrongUnit } = text.predict;
  const signs = { right: '✓', simplify: '✓', rounded: close, wrongUnit, onePart: '✗', slip: '✗', wrong: '✗' };
  const [sign = ''] = readings
    .map((expected) => mark([guess], language, expected).kind)
    .flatMap((kind) => (kind === 'unreadable' || kind === 'wrongShape' ? [] : signs[kind]));
  return `${text.predict.guess(guess)} ${sign}`.trim();
}
