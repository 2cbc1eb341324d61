// From where and when each is said to be, to their positions at t = 0.
import { exactOf } from '../../language/given.ts';
import type { Locale } from '../../language/locale.ts';
import { BOTH, type SphereIndex } from '../../physics/types.ts';
import { minus, quantity, times, type Quantity } from '../../working/expression.ts';
import { operator, type Line, type Step } from '../../working/tokens.ts';
import { inSymbols } from '../../working/typeset.ts';
import { decimalRow, equation, workedLine } from '../../working/worked-line.ts';
import type { SweepGivens } from '../revealed.ts';
import { Scene } from '../scene.ts';
import { RANGE_SYMBOL } from './polar.ts';
import { ofSphere } from './symbols.ts';
import { angleRow, componentSteps, resolvedRow } from './velocity.ts';

/** A given position is C, unless it holds at another time than t = 0. */
export const placeQuantity = ({ places, starts }: Scene, index: SphereIndex): Quantity =>
  quantity(ofSphere(starts[index].sign === 0 ? 'C' : 'G', index), places[index], true);

export const startQuantity = ({ starts }: Scene, index: SphereIndex): Quantity =>
  quantity(ofSphere('T', index), starts[index], true);

/** Nothing when sphere 2 is given by its coordinates. */
export function placeSteps(scene: Scene, locale: Locale): Step[] {
  const { values, places } = scene;
  if (values.range2 === null) return [];
  const range = quantity(RANGE_SYMBOL, exactOf(values.range2), true);
  function lines(): Line[] {
    const [first, second] = [placeQuantity(scene, 0), placeQuantity(scene, 1)];
    const height = places[1].z?.minus(places[0].z ?? 0);
    const offset = resolvedRow(values, range, angleRow(scene, 'bearing2', locale), height);
    return [
      {
        row: equation(
          inSymbols(second),
          [...inSymbols(first), operator('+'), ...offset],
          decimalRow(second.value, { full: true }),
        ),
      },
    ];
  }
  const { steps, navigation } = locale.text;
  const reason = steps.resolve.reasons[values.angles === 'bearing' ? 'bearing' : 'angle'];
  return [{ id: 'place', title: navigation.steps.place, reason, lines, highlights: ['d'] }];
}

/** Nothing when both are at their given positions at t = 0. */
export function startSteps(scene: Scene, { text, numbers }: Locale): Step[] {
  if (!scene.hasStarts) return [];
  const { spheres, start } = scene.exact;
  const lines = () =>
    BOTH.filter((index) => scene.starts[index].sign !== 0).flatMap((index) => {
      const [T, v] = [
        startQuantity(scene, index),
        quantity(ofSphere('v', index), spheres[index].velocity, true),
      ];
      const C = quantity(ofSphere('C', index), spheres[index].position, true);
      return [workedLine(T), workedLine(C, minus(placeQuantity(scene, index), times(T, v)))];
    });
  const { title, reason, from } = text.navigation.steps.starts;
  const counted = start.sign > 0 ? ` ${from(numbers.named('t', start))}` : '';
  return [{ id: 'starts', title, reason: reason + counted, lines, highlights: [] }];
}

/** All that comes before d and w. */
export const settingSteps = (scene: Scene, givens: SweepGivens, locale: Locale): Step[] => [
  ...placeSteps(scene, locale),
  ...componentSteps(scene, givens, locale),
  ...startSteps(scene, locale),
];

/** The starts alone, for a course, which is worked from the moment of setting off. */
export function givenStartsStep(scene: Scene, { text, numbers }: Locale): Step {
  const { title, given, from } = text.navigation.steps.starts;
  const { start } = scene.exact;
  const lines = () =>
    BOTH.filter((index) => scene.starts[index].sign !== 0).map((index) =>
      workedLine(startQuantity(scene, index)),
    );
  return {
    id: 'givenStarts',
    title,
    reason: `${given} ${from(numbers.named('t', start))}`,
    lines,
    highlights: [],
  };
}
