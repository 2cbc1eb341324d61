import { memo } from 'react';
import { shortAnswersOf, workAnswer } from '../../../src/teaching/exercise-text.ts';
import type { Exercise } from '../../../src/teaching/exercise.ts';
import { useLocale } from '../../store/hooks.ts';
import { PrintedSteps } from '../common/PrintedSteps.tsx';
import styles from './Sheet.module.css';

/** One of the key's two columns, in digits. */
const ROOM = 44;

export const WorkedAnswer = memo(function WorkedAnswer({
  exercise,
  number,
}: {
  readonly exercise: Exercise;
  readonly number: number;
}) {
  const locale = useLocale();
  return (
    <div className={styles.worked}>
      <h3>{locale.text.worksheet.problem(number)}</h3>
      <p className={styles.shortAnswers}>
        {shortAnswersOf(exercise, locale).map((answer) => (
          <span key={answer}>{answer}</span>
        ))}
      </p>
      <PrintedSteps steps={workAnswer(exercise, locale)} room={ROOM} />
    </div>
  );
});
