import { givenResults } from '../../../src/explore/steps/givens.ts';
import { selectShowsMasses } from '../../store/explore/selectors.ts';
import { useLocale, useRevealed, useStore } from '../../store/hooks.ts';
import { Formula } from '../../ui/Formula.tsx';
import styles from './Givens.module.css';

/** The scene's numbers, where there are no fields to show them: on the board and on paper. */
export function GivensStrip() {
  const [revealed, locale] = [useRevealed(), useLocale()];
  return (
    <section className={styles.givens} aria-label={locale.text.presenting.givens}>
      {givenResults(revealed, useStore(selectShowsMasses), locale).map((rows, sphere) => (
        <div key={sphere}>
          {rows.map(({ row, unit }, index) => (
            <Formula key={index} row={row} unit={unit} language={locale.language} room={40} />
          ))}
        </div>
      ))}
    </section>
  );
}
