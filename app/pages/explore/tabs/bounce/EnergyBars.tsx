import type { Exact } from '../../../../../src/math/exact.ts';
import type { Totals } from '../../../../../src/physics/conservation.ts';
import { useLocale } from '../../../../store/hooks.ts';
import { ColourKey } from '../../../../ui/ColourKey.tsx';
import styles from './EnergyBars.module.css';

const PARTS = [styles.sphere1, styles.sphere2, styles.lost];

/** The table beside it has the same figures for screen readers. */
export function EnergyBars({ totals }: { readonly totals: readonly [Totals, Totals] }) {
  const {
    text: { bounce, stage },
    numbers,
  } = useLocale();
  const whole = totals[0].energy;

  function part(energy: Exact, index: number) {
    const share = energy.over(whole).toNumber();
    return (
      share > 0 && (
        <span key={index} className={PARTS[index]} style={{ width: `${share * 100}%` }}>
          {share > 0.2 ? numbers.value(energy) : ''}
        </span>
      )
    );
  }

  return (
    <div className={styles.bars} aria-hidden>
      {totals.map(({ energies, energy }, side) => (
        <div key={side} className={styles.row}>
          <span>{side === 0 ? bounce.before : bounce.after}</span>
          <div className={styles.bar} translate="no">
            {[...energies, whole.minus(energy)].map(part)}
          </div>
        </div>
      ))}
      <ColourKey names={[stage.sphere(1), stage.sphere(2), bounce.lost]} classNames={PARTS} />
    </div>
  );
}
