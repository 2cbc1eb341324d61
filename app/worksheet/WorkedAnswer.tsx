import { memo } from 'react';
import { shortAnswersOf, workedAnswerOf } from '../../src/teaching/exercise-text.ts';
import type { Exercise } from '../../src/teaching/generator.ts';
import { useLocale } from '../store/selectors.ts';
import { Formula } from '../ui/Formula.tsx';

/** One of the key's two columns, in digits. */
const ROOM = 40;

export const WorkedAnswer = memo(function WorkedAnswer({
  exercise,
  number,
}: {
  readonly exercise: Exercise;
  readonly number: number;
}) {
  const locale = useLocale();
  return (
    <div className="worked">
      <h3>{locale.text.worksheet.problem(number)}</h3>
      <p className="short-answers">
        {shortAnswersOf(exercise, locale).map((answer) => (
          <span key={answer}>{answer}</span>
        ))}
      </p>
      <ol className="steps">
        {workedAnswerOf(exercise, locale).map(({ id, title, reason, lines }) => (
          <li key={id}>
            <p>
              <b>{title}</b> <span className="reason">{reason}</span>
            </p>
            {lines.map(({ row }, index) => (
              <Formula key={index} row={row} language={locale.language} room={ROOM} />
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
});
