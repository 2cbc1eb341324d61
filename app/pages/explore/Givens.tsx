import { givenRows } from '../../../src/explain/results.ts';
import { unitsOf } from '../../../src/language/units.ts';
import { useLocale, useRevealed, useStore } from '../../store/hooks.ts';
import { selectShowsMasses } from '../../store/selectors.ts';
import { Formula } from '../../ui/Formula.tsx';
import styles from './Givens.module.css';

/** The scene's numbers, where there are no fields to show them: on the board and on paper. */
export function Givens() {
  const [revealed, locale] = [useRevealed(), useLocale()];
  const { length, speed, mass } = unitsOf(revealed.scene.coords, locale);
  const units = [length, speed, length, mass];
  return (
    <section className={styles.givens} aria-label={locale.text.presenting.givens}>
      {givenRows(revealed, useStore(selectShowsMasses)).map((rows, sphere) => (
        <div key={sphere}>
          {rows.map((row, index) => (
            <Formula key={index} row={row} unit={units[index]} language={locale.language} room={40} />
          ))}
        </div>
      ))}
    </section>
  );
}
