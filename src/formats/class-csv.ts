// A class's results for a spreadsheet: a row for each pupil, and for each question the answer and its mark.
import { AS_TYPED, formulaRow } from '../impact/steps/rows.ts';
import { plainRow } from '../impact/steps/symbols.ts';
import { CONVENTIONS } from '../language/languages.ts';
import type { Locale } from '../language/locale.ts';
import { readAnswer } from '../language/read-answer.ts';
import { ExactVec } from '../math/exact-vector.ts';
import type { PupilWork } from '../teaching/assignment.ts';
import { attemptText } from '../teaching/attempt-text.ts';
import type { Attempt } from '../teaching/attempts.ts';
import { isRight, scorePupils, type VariantResults } from '../teaching/class-results.ts';
import { labelOf, partLabel } from '../teaching/exercise-text.ts';
import type { Question } from '../working/question.ts';
import { asText, writeCsv } from './csv.ts';

/** A plain decimal as the spreadsheet writes it; null for anything else, such as an English "1,250". */
function decimalIn({ texts, language }: Attempt, decimalMark: string): string | null {
  const text = texts.join(';').trim().replace('−', '-');
  const isAmbiguous = language === 'en' && /,\d{3}$/.test(text);
  return /^-?\d+([.,]\d+)?$/.test(text) && !isAmbiguous ? text.replace(/[.,]/, decimalMark) : null;
}

/** A vector, however it was typed into its boxes, in the spreadsheet's own notation. */
function vectorIn({ texts, language }: Attempt, question: Question, locale: Locale): string | null {
  const isVector = 'answer' in question && question.answer instanceof ExactVec;
  const parts = isVector ? readAnswer(texts, { ...question, language }).value : undefined;
  if (!parts || parts.length < 2) return null;
  const written = parts.map(({ formula }) =>
    plainRow(formulaRow(formula(), AS_TYPED), locale).replaceAll('−', '-'),
  );
  return `(${written.join(`${CONVENTIONS[locale.language].separator} `)}) ${parts.at(-1)?.unit ?? ''}`.trim();
}

export function classAsCsv(variants: readonly VariantResults<PupilWork>[], locale: Locale): string {
  const { language, text } = locale;
  const words = text.classResults;
  // Variants share a column where they ask the same thing of the same problem.
  const columnsByVariant = variants.map(({ problems }) =>
    problems.flatMap(({ placed, questions }, index) =>
      questions.map((result) => ({
        id: `${index} ${result.question.id}`,
        title: [
          `${text.worksheet.problem(placed.number)} ${partLabel(placed, result.question.id)}`.trim(),
          labelOf(placed.exercise, result.question, locale),
        ].join(' · '),
        index,
        exercise: placed.exercise,
        // Most of a class types the same few answers.
        cells: new Map<string, string>(),
        result,
      })),
    ),
  );
  const inOrder = columnsByVariant.flat().toSorted((one, other) => one.index - other.index);
  const titles = [...new Map(inOrder.map(({ id, title }) => [id, title]))];
  const hasVariants = variants.length > 1;

  const columnsById = columnsByVariant.map(
    (columns) => new Map(columns.map((column) => [column.id, column])),
  );
  const rows = scorePupils(variants, language).map(({ pupil, place, right, first, outOf }) => [
    asText(pupil.name),
    ...(hasVariants ? ['ABCD'.charAt(pupil.variant - 1)] : []),
    ...[right, first, outOf].map(String),
    ...titles.flatMap(([id]) => {
      const column = columnsById[pupil.variant - 1]?.get(id);
      if (!column) return ['', ''];
      const { question, lastAttempts, standings } = column.result;
      const attempt = lastAttempts[place];
      const key = attempt ? [attempt.language, ...attempt.texts].join('\n') : '';
      const answer =
        column.cells.get(key) ??
        (attempt
          ? (decimalIn(attempt, CONVENTIONS[language].decimalMark) ??
            asText(
              vectorIn(attempt, question, locale) ?? attemptText(column.exercise, question, attempt, locale),
            ))
          : '');
      column.cells.set(key, answer);
      return [answer, isRight(standings[place]) ? '1' : '0'];
    }),
  ]);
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
