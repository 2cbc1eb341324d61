// The bounce, with the slips that pupils usually make.
import { speedUnitOf } from '../../language/units.ts';
import { Exact } from '../../math/exact.ts';
import { totalsOf } from '../../physics/conservation.ts';
import { impulseOf, type ExactImpact } from '../../physics/sweep/solve-exactly.ts';
import { BOTH, type SphereIndex } from '../../physics/types.ts';
import { quantity } from '../../working/expression.ts';
import { REVEAL } from '../../working/hiding.ts';
import { statedRow } from '../../working/worked-line.ts';
import { ofSphere } from '../steps/symbols.ts';
import type { ExploreRow, Solved } from './row.ts';

const ofBounce =
  (find: (solved: Solved, impact: ExactImpact) => ReturnType<ExploreRow['of']>): ExploreRow['of'] =>
  (solved) =>
    solved.impact && !solved.scene.hasPoints && find(solved, solved.impact);

const BOUNCE = { reveal: REVEAL.where, list: 'bounce' };

const velocityRow = (index: SphereIndex): ExploreRow => ({
  id: `after${index + 1}`,
  dimension: 'speed',
  ...BOUNCE,
  rank: 1,
  symbol: { ...ofSphere('v', index), prime: true, highlight: 'after' },
  of: ofBounce(({ spheres, model }, { velocities }) => {
    const [{ velocity, mass }, after] = [spheres[index], velocities[index]];
    return {
      value: model === 'mirror' && velocity.isZero ? undefined : after,
      shown: after,
      slips() {
        const change = after.minus(velocity);
        return model === 'impulse'
          ? [
              ['pushSign', velocity.minus(change)],
              ['noMass', velocity.plus(change.times(mass))],
            ]
          : [
              ['mirrorTwice', velocity.plus(change.over(2))],
              ['mirrorSign', velocity.minus(change)],
              ['reversed', velocity.times(-1)],
            ];
      },
      reword: ({ text }) => ({ label: text.results.rebound(index + 1) }),
    };
  }),
});

export const BOUNCE_ROWS: readonly ExploreRow[] = [
  {
    id: 'normal',
    dimension: 'number',
    reveal: REVEAL.when,
    symbol: { letter: 'n' },
    of: ofBounce(({ R }, { normal }) => ({
      value: normal,
      slips: () => [
        ['normalReversed', normal.times(-1)],
        ['normalLength', normal.times(R)],
      ],
    })),
  },
  {
    id: 'impulse',
    dimension: 'momentum',
    ...BOUNCE,
    symbol: { letter: 'I', highlight: 'impulse' },
    of: ofBounce((solved, { normal }) => {
      const { model, restitution, scene } = solved;
      const size =
        model === 'impulse' && impulseOf(solved, normal, restitution).times(speedUnitOf(scene.values));
      return (
        size && {
          value: size,
          slips: () => [
            ['impulseSign', size.negated()],
            ['onePlusE', size.over(restitution.plus(1))],
          ],
        }
      );
    }),
  },
  ...BOTH.map(velocityRow),
  {
    id: 'final1',
    dimension: 'length',
    reveal: REVEAL.where,
    symbol: { ...ofSphere('F', 0), highlight: 'final' },
    list: ({ model }) => (model === 'mirror' ? 'bounce' : ''),
    of: ofBounce(({ duration, final }, { positions, velocities, t0 }) => {
      const travelled = (time: Exact) => positions[0].plus(velocities[0].times(time));
      return (
        duration && {
          value: final[0],
          slips: () => [
            ['remainingTime', travelled(duration)],
            ['remainingTime', travelled(t0)],
          ],
        }
      );
    }),
  },
  {
    id: 'lost',
    dimension: 'energy',
    ...BOUNCE,
    symbol: { letter: 'E' },
    of: ofBounce((solved, { velocities }) => {
      if (solved.model !== 'impulse') return null;
      const unit = speedUnitOf(solved.scene.values);
      const left = totalsOf(solved, velocities, unit).energy;
      const lost = totalsOf(solved, undefined, unit).energy.minus(left);
      return {
        value: lost,
        slips: () => [
          ['energyLeft', left],
          ['half', lost.times(2)],
          ['lossSign', lost.negated()],
        ],
        reword: ({ text }) => ({
          row: statedRow(quantity({ letter: 'E', sub: text.results.lostIndex }, lost), {
            closedForm: solved.scene.isBookProblem,
          }),
        }),
      };
    }),
  },
];
