import { conservationTable } from '../../src/explain/conservation-table.ts';
import { momentumFigure } from '../../src/figure/momentum-figure.ts';
import { totalsOf } from '../../src/physics/conservation.ts';
import type { ExactImpact } from '../../src/physics/sweep/solve-exactly.ts';
import type { Scene } from '../../src/scene/scene.ts';
import { exactOf } from '../../src/scene/study.ts';
import { useLocale } from '../store/selectors.ts';
import { SvgFigure } from '../ui/SvgMarks.tsx';
import { EnergyBars } from './EnergyBars.tsx';

const FIGURE = { width: 360, height: 150 };

export function Ledger({ scene, impact }: { readonly scene: Scene; readonly impact: ExactImpact }) {
  const locale = useLocale();
  const { bounce } = locale.text;
  const solution = exactOf(scene);
  const accounts = [totalsOf(solution), totalsOf(solution, impact.velocities)] as const;
  const gained = accounts[1].momentum.minus(accounts[0].momentum);
  const explain = solution.spheres[1].velocity.isZero ? bounce.heldStill : bounce.changed;

  return (
    <section className="ledger" data-spot="ledger" aria-label={bounce.ledger}>
      <h2>{bounce.ledger}</h2>
      <SvgFigure
        figure={momentumFigure(accounts, scene.coords, FIGURE, 13, locale)}
        label={bounce.tipToTail}
      />
      <p className="note">{gained.isZero ? bounce.conserved : explain(locale.numbers.value(gained))}</p>
      <h3>{bounce.energy}</h3>
      <EnergyBars accounts={accounts} />
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span className="unseen">{bounce.quantity}</span>
            </th>
            <th scope="col">{bounce.before}</th>
            <th scope="col">{bounce.after}</th>
          </tr>
        </thead>
        {conservationTable(accounts, impact.normal, scene.coords, locale).map(({ title, rows }) => (
          <tbody key={title}>
            <tr>
              <th scope="rowgroup" colSpan={3}>
                {title}
              </th>
            </tr>
            {rows.map(([name, before, after]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{before}</td>
                <td>{after}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </section>
  );
}
