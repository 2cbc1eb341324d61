// A class's results for a spreadsheet: a row for each pupil, and for each question the answer and its mark.
import { CONVENTIONS } from '../language/languages.ts';
import type { Locale } from '../language/locale.ts';
import type { PupilWork } from '../teaching/assignment.ts';
import { attemptText } from '../teaching/attempt-text.ts';
import type { Attempt } from '../teaching/attempts.ts';
import { isRight, scorePupils, type VariantResults } from '../teaching/class-results.ts';
import { nameOf } from '../teaching/exercise-text.ts';
import { asText, writeCsv } from './csv.ts';

/** A plain decimal as the spreadsheet writes it; null for anything else, such as an English "1,250". */
function decimalIn({ texts, language }: Attempt, decimalMark: string): string | null {
  const text = texts.join(';').trim().replace('−', '-');
  const isAmbiguous = language === 'en' && /,\d{3}$/.test(text);
  return /^-?\d+([.,]\d+)?$/.test(text) && !isAmbiguous ? text.replace(/[.,]/, decimalMark) : null;
}

export function classAsCsv(variants: readonly VariantResults<PupilWork>[], locale: Locale): string {
  const { language, text } = locale;
  const words = text.classResults;
  // Variants share a column where they ask the same thing of the same problem.
  const columnsByVariant = variants.map(({ problems }) =>
    problems.flatMap(({ exercise, questions }, index) =>
      questions.map((result) => ({
        id: `${index} ${result.question.id}`,
        title: `${text.worksheet.problem(index + 1)} · ${nameOf(exercise, result.question, locale)}`,
        index,
        exercise,
        result,
      })),
    ),
  );
  const inOrder = columnsByVariant.flat().toSorted((one, other) => one.index - other.index);
  const titles = [...new Map(inOrder.map(({ id, title }) => [id, title]))];
  const hasVariants = variants.length > 1;

  const rows = variants.flatMap((results, variant) => {
    const columns = new Map(columnsByVariant[variant]?.map((column) => [column.id, column]));
    return scorePupils(results).map(({ pupil, place, right, first, outOf }) => [
      asText(pupil.name),
      ...(hasVariants ? ['ABCD'.charAt(variant)] : []),
      ...[right, first, outOf].map(String),
      ...titles.flatMap(([id]) => {
        const column = columns.get(id);
        if (!column) return ['', ''];
        const { question, lastAttempts, standings } = column.result;
        const attempt = lastAttempts[place];
        const answer = attempt
          ? (decimalIn(attempt, CONVENTIONS[language].decimalMark) ??
            asText(attemptText(column.exercise, question, attempt, locale)))
          : '';
        return [answer, isRight(standings[place]) ? '1' : '0'];
      }),
    ]);
  });
  const fields = [
    text.worksheet.name,
    ...(hasVariants ? [text.worksheet.variantLabel] : []),
    words.right,
    words.standings.first,
    words.outOf,
    ...titles.flatMap(([, title]) => [title, words.markOf(title)]),
  ];
  return writeCsv(fields, rows, language);
}
