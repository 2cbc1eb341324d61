import { memo } from 'react';
import { wordStatement } from '../../../src/teaching/exercise-text.ts';
import { askingFor, type Exercise } from '../../../src/teaching/exercise.ts';
import { useLocale } from '../../store/hooks.ts';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import { Message } from '../common/Message.tsx';
import styles from './Sheet.module.css';

export const Statement = memo(function Statement({
  exercise,
  number,
}: {
  readonly exercise: Exercise;
  readonly number: number;
}) {
  const locale = useLocale();
  const { givens, task } = wordStatement(exercise, locale);
  const figure = askingFor(exercise).figure(exercise, locale);
  return (
    <>
      <div className={styles.statement}>
        <h3>{locale.text.worksheet.problem(number)}</h3>
        <p dir="auto">{givens}</p>
        <p>
          <Message text={task} />
        </p>
      </div>
      <SvgFigure className={styles.figure} figure={figure} label={givens} />
    </>
  );
});
