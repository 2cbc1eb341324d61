import { memo } from 'react';
import { partLabel, shortAnswersOf, workAnswer } from '../../../src/teaching/exercise-text.ts';
import type { Placed } from '../../../src/teaching/exercise.ts';
import { useLocale } from '../../store/hooks.ts';
import { PrintedSteps } from '../common/PrintedSteps.tsx';
import styles from './Sheet.module.css';

/** One of the key's two columns, in digits. */
const ROOM = 44;

export const WorkedAnswer = memo(function WorkedAnswer(placed: Placed) {
  const [locale, { exercise, number, earlier }] = [useLocale(), placed];
  return (
    <div className={styles.worked}>
      <h3>
        {[
          locale.text.worksheet.problem(number),
          ...(earlier ? exercise.asks.map((ask) => partLabel(placed, ask)) : []),
        ].join(' ')}
      </h3>
      <p className={styles.shortAnswers}>
        {shortAnswersOf(exercise, locale).map((answer) => (
          <span key={answer}>{answer}</span>
        ))}
      </p>
      <PrintedSteps steps={workAnswer(exercise, locale)} room={ROOM} />
    </div>
  );
});
