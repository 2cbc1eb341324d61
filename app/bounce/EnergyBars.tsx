import type { Exact } from '../../src/math/exact.ts';
import type { Totals } from '../../src/physics/conservation.ts';
import { useLocale } from '../store/selectors.ts';

/** The table beside it has the same figures for screen readers. */
export function EnergyBars({ accounts }: { readonly accounts: readonly [Totals, Totals] }) {
  const {
    text: { bounce, stage },
    numbers,
  } = useLocale();
  const whole = accounts[0].energy;
  const names = [stage.sphere(1), stage.sphere(2), bounce.lost];

  function part(energy: Exact, index: number) {
    const share = energy.over(whole).toNumber();
    return (
      share > 0 && (
        <span key={index} className={`part-${index}`} style={{ width: `${share * 100}%` }}>
          {share > 0.2 && numbers.value(energy)}
        </span>
      )
    );
  }

  return (
    <div className="energy-bars" aria-hidden>
      {accounts.map(({ energies, energy }, side) => (
        <div key={side} className="energy-row">
          <span>{side === 0 ? bounce.before : bounce.after}</span>
          <div className="bar">{[...energies, whole.minus(energy)].map(part)}</div>
        </div>
      ))}
      <div className="bar-key">
        {names.map((name, index) => (
          <span key={name}>
            <i className={`part-${index}`} /> {name}
          </span>
        ))}
      </div>
    </div>
  );
}
