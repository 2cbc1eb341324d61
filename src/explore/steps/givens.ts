import { exactOf } from '../../language/given.ts';
import type { Locale } from '../../language/locale.ts';
import { unitsOf } from '../../language/units.ts';
import { BOTH, type SphereIndex } from '../../physics/types.ts';
import { quantity, type Quantity } from '../../working/expression.ts';
import type { Result } from '../../working/results.ts';
import { directionRow, relation } from '../../working/tokens.ts';
import { statedRow } from '../../working/worked-line.ts';
import type { Revealed } from '../revealed.ts';
import { velocityFormOf } from '../velocity.ts';
import { givenQuantities, ofSphere } from './symbols.ts';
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
  const { C, v, r, m } = givenQuantities(givens);

  function velocity(index: SphereIndex) {
    const form = velocityFormOf(values, index);
    if (form === 'components') return [plain(units.speed, v[index])];
    const angle = {
      row: [
        { kind: 'name', ...ofSphere('θ', index) } as const,
        relation('='),
        ...directionRow(angleRow(scene, index, locale), values.angles),
      ],
      unit: '',
    };
    return [
      plain(units.speed, speedQuantity(scene, v[index], index)),
      form === 'direction' ? plain('', directionQuantity(scene, index)) : angle,
    ];
  }

  const rest = [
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
    plain(units.length, C[index]),
    ...velocity(index),
    ...(hasPoints ? [] : [plain(units.length, r[index])]),
    ...(withMasses ? [plain(units.mass, m[index])] : []),
  ]);
  return rest.length > 0 ? [...spheres, rest] : spheres;
}
