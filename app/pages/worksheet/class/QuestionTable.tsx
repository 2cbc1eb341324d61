import { memo } from 'react';
import { attemptText } from '../../../../src/teaching/attempt-text.ts';
import { STANDINGS, type QuestionResult } from '../../../../src/teaching/class-results.ts';
import { answerText, labelOf, partLabel } from '../../../../src/teaching/exercise-text.ts';
import type { Placed } from '../../../../src/teaching/exercise.ts';
import { useLocale, useText } from '../../../store/hooks.ts';
import common from '../../../ui/text.module.css';
import { Feedback } from '../OpenQuestion.tsx';
import sheetStyles from '../Sheet.module.css';
import { VARIANT_LETTERS } from '../SheetHead.tsx';
import styles from './Class.module.css';
import type { MarkedClass } from './use-marked-class.ts';

const MOST_SLIPS = 3;
const LONGEST_SHOWN = 60;

const excerpt = (text: string) => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);

function QuestionRows({ placed, result }: { readonly placed: Placed; readonly result: QuestionResult }) {
  const [locale, { exercise }] = [useLocale(), placed];
  const { question, standings, mistakes } = result;
  const counts = STANDINGS.map((standing) => standings.filter((each) => each === standing).length);
  return (
    <>
      <tr className={styles.question}>
        <th scope="row">
          <span data-part={partLabel(placed, question.id) || undefined} className={sheetStyles.part}>
            {labelOf(exercise, question, locale)}
          </span>
          <span className={common.caption}>{answerText(exercise, question, locale)}</span>
          <span className={styles.bar} aria-hidden>
            {STANDINGS.map((standing, place) => (
              <span key={standing} data-standing={standing} style={{ flexGrow: counts[place] }} />
            ))}
          </span>
        </th>
        {counts.map((count, place) => (
          <td key={place}>{count}</td>
        ))}
      </tr>
      {mistakes.length > 0 && (
        <tr>
          <td colSpan={1 + STANDINGS.length} className={styles.slips}>
            <ul aria-label={locale.text.classResults.slips}>
              {mistakes.slice(0, MOST_SLIPS).map(({ mark, attempt, pupils }, place) => (
                <li key={place}>
                  <b>
                    {locale.text.classResults.gave(
                      pupils,
                      excerpt(attemptText(exercise, question, attempt, locale)),
                    )}
                  </b>{' '}
                  {mark.kind !== 'wrong' && <Feedback {...{ question, mark }} />}
                </li>
              ))}
            </ul>
          </td>
        </tr>
      )}
    </>
  );
}

interface Props {
  readonly results: MarkedClass;
  /** From 1; null when the sheet has only one. */
  readonly variant: number | null;
}

export const QuestionTable = memo(function QuestionTable({ results, variant }: Props) {
  const { classResults: words, worksheet } = useText();
  const letter = variant === null ? '' : ` · ${worksheet.variant(VARIANT_LETTERS.charAt(variant - 1))}`;
  return (
    <table className={styles.table}>
      <caption>{words.byQuestion + letter}</caption>
      <thead>
        <tr>
          <th scope="col">{words.question}</th>
          {STANDINGS.map((standing) => (
            <th key={standing} scope="col" data-standing={standing}>
              {words.standings[standing]}
            </th>
          ))}
        </tr>
      </thead>
      {results.problems.map(({ placed, questions }, place) => (
        <tbody key={place}>
          <tr hidden={!!placed.earlier}>
            <th scope="rowgroup" colSpan={1 + STANDINGS.length}>
              {worksheet.problem(placed.number)}
            </th>
          </tr>
          {questions.map((result) => (
            <QuestionRows key={result.question.id} {...{ placed, result }} />
          ))}
        </tbody>
      ))}
    </table>
  );
});
