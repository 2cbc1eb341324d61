import { exactOf, textOf } from '../../language/given.ts';
import type { Locale } from '../../language/locale.ts';
import { unitsOf } from '../../language/units.ts';
import { BOTH, type SphereIndex } from '../../physics/types.ts';
import { quantity, type Quantity } from '../../working/expression.ts';
import type { Result } from '../../working/results.ts';
import { directionRow, relation } from '../../working/tokens.ts';
import { statedRow } from '../../working/worked-line.ts';
import { timeAside } from '../clock.ts';
import type { AngleField } from '../directions.ts';
import { fieldOf, NAMES } from '../fields.ts';
import type { Revealed } from '../revealed.ts';
import { velocityFormOf } from '../velocity.ts';
import { placeQuantity, startQuantity } from './places.ts';
import { RANGE_SYMBOL, SIGHT_SYMBOL } from './polar.ts';
import { givenQuantities, ofSphere, type SymbolName } from './symbols.ts';
import { angleRow, directionQuantity, speedQuantity } from './velocity.ts';

/** The givens as formulas, a line for each sphere and one for the rest, for a board or a page that has no fields. */
export function givenResults(
  { scene, givens }: Revealed,
  withMasses: boolean,
  locale: Locale,
): Omit<Result, 'label'>[][] {
  const { values, exact, hasPoints, isOneStep } = scene;
  const units = unitsOf(values, locale);
  const plain = (unit: string, subject: Quantity) => ({
    unit,
    row: statedRow(subject, { closedForm: scene.isBookProblem }),
  });
  const { v, r, m } = givenQuantities(givens);
  const said = (text: string) => ({ row: [], unit: text });
  const angleOf = (name: SymbolName, field: AngleField) => ({
    row: [
      { kind: 'name', ...name } as const,
      relation('='),
      ...directionRow(angleRow(scene, field, locale), values.angles),
    ],
    unit: '',
  });

  function place(index: SphereIndex) {
    const { bearing2, range2 } = values;
    if (index === 0 || bearing2 === null) return [plain(units.length, placeQuantity(scene, index))];
    const { z } = scene.places[1];
    return [
      ...(range2 === null ? [] : [plain(units.length, quantity(RANGE_SYMBOL, exactOf(range2), true))]),
      angleOf(SIGHT_SYMBOL, 'bearing2'),
      ...(z ? [plain(units.length, quantity(ofSphere('z', 1), z, true))] : []),
    ];
  }

  function start(index: SphereIndex) {
    const t = scene.starts[index];
    return t.sign === 0
      ? []
      : [plain(`${units.time} ${timeAside(t, values, locale)}`.trim(), startQuantity(scene, index))];
  }

  function velocity(index: SphereIndex) {
    const form = velocityFormOf(values, index);
    if (form === 'components') return [plain(units.speed, v[index])];
    const speed = plain(units.speed, speedQuantity(scene, v[index], index));
    if (form === 'course') return [speed];
    return [
      speed,
      form === 'direction'
        ? plain('', directionQuantity(scene, index))
        : angleOf(ofSphere('θ', index), fieldOf('angle', index)),
    ];
  }

  const rest = [
    ...(values.clock === null ? [] : [said(locale.text.navigation.clockReads(textOf(values.clock)))]),
    ...(exact.duration && !isOneStep
      ? [plain(units.time, quantity({ letter: 'T' }, exact.duration, true))]
      : []),
    ...(values.within === null
      ? []
      : [plain(units.length, quantity({ letter: 'L', highlight: 'within' }, exactOf(values.within), true))]),
    ...(withMasses && scene.model === 'impulse'
      ? [plain('', quantity({ letter: 'e' }, exact.restitution, true))]
      : []),
  ];
  const spheres = BOTH.map((index) => [
    ...(values[NAMES[index]] ? [said(values[NAMES[index]])] : []),
    ...place(index),
    ...start(index),
    ...velocity(index),
    ...(hasPoints ? [] : [plain(units.length, r[index])]),
    ...(withMasses ? [plain(units.mass, m[index])] : []),
  ]);
  return rest.length > 0 ? [...spheres, rest] : spheres;
}
