import { memo } from 'react';
import { problemFigure } from '../../src/figure/problem-figure.ts';
import { statementOf } from '../../src/teaching/exercise-text.ts';
import type { Exercise } from '../../src/teaching/generator.ts';
import { useLocale } from '../store/selectors.ts';
import { SvgFigure } from '../ui/SvgMarks.tsx';

export const Statement = memo(function Statement({
  exercise,
  number,
}: {
  readonly exercise: Exercise;
  readonly number: number;
}) {
  const locale = useLocale();
  const { givens, task } = statementOf(exercise, locale);
  return (
    <>
      <div className="statement">
        <h3>{locale.text.worksheet.problem(number)}</h3>
        <p>{givens.join(' ')}</p>
        <p>{task}</p>
      </div>
      <SvgFigure figure={problemFigure(exercise.scene, locale)} label={givens.join(' ')} />
    </>
  );
});
