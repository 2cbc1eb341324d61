import { conservationTable } from '../../../../../src/explore/conservation-table.ts';
import { momentumFigure } from '../../../../../src/explore/figure/momentum-figure.ts';
import type { SceneSolution } from '../../../../../src/explore/solution.ts';
import { speedUnitOf } from '../../../../../src/language/units.ts';
import { totalsOf } from '../../../../../src/physics/conservation.ts';
import type { ExactImpact } from '../../../../../src/physics/sweep/solve-exactly.ts';
import { useLocale, useStore } from '../../../../store/hooks.ts';
import { SvgFigure } from '../../../../ui/SvgMarks.tsx';
import common from '../../../../ui/text.module.css';
import styles from './Conservation.module.css';
import { EnergyBars } from './EnergyBars.tsx';

const FIGURE = { width: 360, height: 150 };

export function Conservation({
  solution,
  impact,
}: {
  readonly solution: SceneSolution;
  readonly impact: ExactImpact;
}) {
  const locale = useLocale();
  const { bounce } = locale.text;
  const { scene } = solution;
  const speedUnit = speedUnitOf(scene.values);
  const totals = [
    totalsOf(solution, undefined, speedUnit),
    totalsOf(solution, impact.velocities, speedUnit),
  ] as const;
  const turn = useStore((state) => state.explore.display);
  const gained = totals[1].momentum.minus(totals[0].momentum);
  const explain = solution.spheres[1].velocity.isZero ? bounce.heldStill : bounce.changed;

  return (
    <section className={styles.conservation} data-spot="conservation" aria-label={bounce.conservation}>
      <h2>{bounce.conservation}</h2>
      <SvgFigure
        className={styles.figure}
        figure={momentumFigure(totals, scene.values, turn, FIGURE, 14.5, locale)}
        label={bounce.tipToTail}
      />
      <p className={common.note}>
        {gained.isZero ? bounce.conserved : explain(locale.numbers.value(gained))}
      </p>
      <h3>{bounce.energy}</h3>
      <EnergyBars totals={totals} />
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span className={common.unseen}>{bounce.quantity}</span>
            </th>
            <th scope="col">{bounce.before}</th>
            <th scope="col">{bounce.after}</th>
          </tr>
        </thead>
        {conservationTable(totals, impact.normal, scene.values, locale).map(({ title, rows }) => (
          <tbody key={title}>
            <tr>
              <th scope="rowgroup" colSpan={3}>
                {title}
              </th>
            </tr>
            {rows.map(([name, before, after]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td translate="no">{before}</td>
                <td translate="no">{after}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </section>
  );
}
