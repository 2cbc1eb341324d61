import { memo } from 'react';
import type { Figure } from '../../../src/drawing/shapes.ts';
import type { Locale } from '../../../src/language/locale.ts';
import { wordStatement } from '../../../src/teaching/exercise-text.ts';
import { askingFor, type Exercise, type Placed } from '../../../src/teaching/exercise.ts';
import { useLocale } from '../../store/hooks.ts';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import { Message } from '../common/Message.tsx';
import styles from './Sheet.module.css';

/** A later part repeats no figure of the part before it. */
function figuresOf({ exercise, earlier }: Placed, locale: Locale): [place: number, figure: Figure][] {
  const drawn = (each: Exercise) => askingFor(each).figures(each, locale);
  const shown = earlier ? drawn(earlier).map((figure) => JSON.stringify(figure)) : [];
  return [...drawn(exercise).entries()].filter(
    ([, figure]) => !earlier || !shown.includes(JSON.stringify(figure)),
  );
}

export const Statement = memo(function Statement(placed: Placed) {
  const locale = useLocale();
  const { givens, task } = wordStatement(placed, locale);
  const figures = figuresOf(placed, locale);
  const isStory = figures.some(([place]) => place > 0);
  return (
    <>
      <div className={styles.statement} data-continues={!!placed.earlier || undefined}>
        {!placed.earlier && <h3>{locale.text.worksheet.problem(placed.number)}</h3>}
        {givens && <p dir="auto">{givens}</p>}
        <p>
          <Message text={task} />
        </p>
      </div>
      <div className={styles.figures} data-several={figures.length > 1 || undefined}>
        {figures.map(([place, figure]) => (
          <figure key={place}>
            {isStory && <figcaption>{locale.text.impact.chain.impact(place + 1)}</figcaption>}
            <SvgFigure
              className={styles.figure}
              figure={figure}
              label={isStory ? locale.text.impact.diagram.title : givens}
            />
          </figure>
        ))}
      </div>
    </>
  );
});
