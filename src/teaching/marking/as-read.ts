// A pupil's text as the marker reads it, to be typeset while she types.
import type { LetterFormula } from '../../algebra/tree.ts';
import { withFewDigits } from '../../impact/steps/digits.ts';
import { AS_TYPED, eitherOf, formulaRow, letterName } from '../../impact/steps/rows.ts';
import type { Locale } from '../../language/locale.ts';
import { readAnswer, splitList } from '../../language/read-answer.ts';
import { readRange, type WrittenEnd, type WrittenStretch } from '../../language/read-range.ts';
import { relation, word, type Row } from '../../working/tokens.ts';
import type { Markable } from '../marker.ts';
import { readFormulaFor } from './formulas.ts';
import { signedPart } from './numbers.ts';

export interface AsRead {
  readonly row: Row;
  readonly unit: string;
}

const rowOf = (formula: LetterFormula, isAngle = false) =>
  withFewDigits(formulaRow(formula, AS_TYPED, isAngle));

function stretchAsRead({ lower, upper }: WrittenStretch, letter: string): Row {
  const [name, below] = [
    letterName(letter),
    ({ isIncluded }: WrittenEnd) => relation(isIncluded ? '≤' : '<'),
  ];
  const end = ({ part }: WrittenEnd) => [...rowOf(part.formula()), ...(part.unit === '°' ? [word('°')] : [])];
  if (lower && !upper) return [name, relation(lower.isIncluded ? '≥' : '>'), ...end(lower)];
  if (lower && lower === upper) return [name, relation('='), ...end(lower)];
  return [
    ...(lower ? [...end(lower), below(lower)] : []),
    name,
    ...(upper ? [below(upper), ...end(upper)] : []),
  ];
}

/** Undefined while it cannot be read. */
export function readAs(
  texts: readonly string[],
  question: Markable<unknown>,
  locale: Locale,
): AsRead | undefined {
  const [[text = ''], { language }, { or }] = [texts, locale, locale.text.impact.steps];
  if ('answers' in question) {
    const [first] = question.answers;
    const all = splitList(text, language).map((each) => first && readAs([each], first, locale));
    if (all.length === 0 || !all.every((each) => each !== undefined)) return undefined;
    return {
      row: eitherOf(
        all.map(({ row }) => row),
        or,
      ),
      unit: all.at(-1)?.unit ?? '',
    };
  }
  if ('stretches' in question) {
    const { value } = readRange(text, question.letter, { ...question, language });
    return (
      value && {
        row: eitherOf(
          value.map((each) => stretchAsRead(each, question.letter)),
          or,
        ),
        unit: '',
      }
    );
  }
  if ('formula' in question) {
    const { value } = readFormulaFor(text, language, question);
    return value && { row: rowOf(value.formula, question.dimension === 'angle'), unit: value.unit };
  }
  const parts = readAnswer(texts, { ...question, language }).value?.map((part) =>
    signedPart(part, question.form),
  );
  if (!parts) return undefined;
  const [rows, unit] = [parts.map(({ formula }) => rowOf(formula())), parts.at(-1)?.unit ?? ''];
  const row: Row = rows.length > 1 ? [{ kind: 'tuple', parts: rows }] : rows.flat();
  return unit === '°' ? { row: [...row, word(unit)], unit: '' } : { row, unit };
}
