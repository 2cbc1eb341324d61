import { tree } from '../../algebra/tree.ts';
import type { Language } from '../../language/languages.ts';
import { readAnswer, type AnswerPart } from '../../language/read-answer.ts';
import { partsOfAnswer, type Answer, type Expected } from '../../working/question.ts';
import { agrees } from './closeness.ts';
import { unreadable, type Marking } from './marking.ts';

/** "8 m/s to the left" is −8, and so is "−8 m/s to the left". A size keeps its number. */
export function signedPart(part: AnswerPart, form: Expected['form']): AnswerPart {
  const { said, number, value, formula } = part;
  if (!said || said.sign > 0 || number.sign < 0 || form === 'size') return part;
  return {
    ...part,
    number: number.negated(),
    value: value && value.negated(),
    formula: () => tree.negative(formula()),
  };
}

/** `texts` are the question's boxes: one, or one for each coordinate. */
export function markNumber<Slip = never>(
  texts: readonly string[],
  language: Language,
  expected: Expected<Slip>,
): Marking<Slip> {
  const { answer, form, way, clock } = expected;
  // Beside a clock, 13.50 may be a time of day as well as a number of hours.
  const byClock = clock && /^\s*(\d\d?)[.,]([0-5]\d)\s*$/.exec(texts.join())?.slice(1).join(':');
  if (byClock && markNumber([byClock], language, expected).kind === 'right') return { kind: 'right' };
  const read = (all: readonly string[]) => readAnswer(all, { ...expected, language });
  const { value, refusal } = read(texts);
  if (refusal)
    return unreadable(
      refusal,
      texts.find((text) => text.trim() && read([text]).refusal) ?? '',
      (text) => !read([text]).refusal,
    );
  const count = partsOfAnswer(answer).length;
  // In a straight line, 3i is the velocity 3.
  const isAlongX =
    count === 1 && /i\b/.test(texts.join()) && value.slice(1).every(({ number }) => number.sign === 0);
  const typed = value.slice(0, isAlongX ? 1 : undefined).map((part) => signedPart(part, form));
  if (typed.length !== count) return { kind: 'wrongShape' };

  const agreements = (wanted: Answer, parts = typed, fewestDigits?: number) =>
    partsOfAnswer(wanted).map(
      (each, index) => !!parts[index] && agrees(parts[index], each, expected, fewestDigits),
    );
  if (agreements(answer).every(Boolean)) {
    if (way && typed[0]?.said?.sign === -way) return { kind: 'otherWay' };
    return { kind: typed.some((part) => part.isUnworked) ? 'simplify' : 'right' };
  }
  const withoutUnits = typed.map((part) => ({ ...part, value: part.number }));
  if (agreements(answer, withoutUnits).every(Boolean)) return { kind: 'wrongUnit' };
  // Beside a wrong number, a wrong unit is the lesser news.
  const parts = typed.map((part) => ({ ...part, value: part.value ?? part.number }));
  const slip = expected.slips?.find(([, wrong]) => agreements(wrong, parts).every(Boolean));
  if (slip) return { kind: 'slip', slip: slip[0] };
  if (agreements(answer, parts, 1).every(Boolean)) return { kind: 'rounded' };
  return { kind: agreements(answer, parts).some(Boolean) ? 'onePart' : 'wrong' };
}
