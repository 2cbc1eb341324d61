import type { Locale } from '../language/locale.ts';
import { unitsOf } from '../language/units.ts';
import type { ExactVec } from '../math/exact-vector.ts';
import type { Exact } from '../math/exact.ts';
import { angleBetween, angleToNormal, headingOf, type Totals } from '../physics/conservation.ts';
import { BOTH, type SphereIndex } from '../physics/types.ts';
import type { Choices } from './fields.ts';

export interface TableGroup {
  readonly title: string;
  /** A name, then the value before and the value after. */
  readonly rows: readonly (readonly string[])[];
}

const NONE = '–';

export function conservationTable(
  totals: readonly [Totals, Totals],
  normal: ExactVec,
  choices: Choices,
  locale: Locale,
): TableGroup[] {
  const {
    text: { bounce, stage },
    numbers,
  } = locale;
  const units = unitsOf(choices, locale);
  const [before, after] = totals;
  const titled = (title: string, unit: string) => (unit ? `${title} (${unit})` : title);
  const degrees = (angle: Exact | null) => (angle ? `${numbers.value(angle)}°` : NONE);
  const row = (name: string, cell: (side: Totals) => string) => [name, ...totals.map(cell)];
  const perSphere = (cell: (side: Totals, index: SphereIndex) => string) =>
    BOTH.map((index) => row(stage.sphere(index + 1), (side) => cell(side, index)));
  // A loss too small for four digits must still show in the totals.
  const apart = {
    apartFrom: before.energy.compare(after.energy) === 0 ? [] : [before.energy.plus(after.energy).over(2)],
  };

  return [
    {
      title: titled(bounce.momentum, units.momentum),
      rows: [
        ...perSphere(({ momenta }, index) => numbers.value(momenta[index])),
        row(bounce.total, ({ momentum }) => numbers.value(momentum)),
      ],
    },
    {
      title: titled(bounce.energy, units.energy),
      rows: [
        ...perSphere(({ energies }, index) => numbers.value(energies[index])),
        row(bounce.total, ({ energy }) => numbers.value(energy, apart)),
        [bounce.lost, NONE, numbers.value(before.energy.minus(after.energy))],
      ],
    },
    {
      title: titled(bounce.velocity, units.speed),
      rows: perSphere(({ velocities }, index) => numbers.value(velocities[index])),
    },
    {
      title: titled(bounce.speed, units.speed),
      rows: perSphere(({ velocities }, index) => numbers.value(velocities[index].length())),
    },
    {
      title: choices.dims === 2 ? bounce.direction : bounce.directions,
      rows: [
        ...(choices.dims === 2
          ? perSphere(({ velocities }, index) => degrees(headingOf(velocities[index])))
          : []),
        row(bounce.between, ({ velocities }) => degrees(angleBetween(...velocities))),
      ],
    },
    {
      title: bounce.toNormal,
      rows: perSphere(({ velocities }, index) => degrees(angleToNormal(velocities[index], normal))),
    },
  ];
}
