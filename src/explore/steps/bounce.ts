import type { Locale } from '../../language/locale.ts';
import { speedUnitOf, unitsOf } from '../../language/units.ts';
import { impulseOf } from '../../physics/sweep/solve-exactly.ts';
import { BOTH, forBoth } from '../../physics/types.ts';
import {
  constant,
  dotProduct,
  evaluate,
  known,
  minus,
  negated,
  over,
  plus,
  quantity,
  square,
  times,
  type Expression,
} from '../../working/expression.ts';
import type { Line, Step } from '../../working/tokens.ts';
import { workedLine } from '../../working/worked-line.ts';
import type { Revealed } from '../revealed.ts';
import {
  contactQuantities,
  durationQuantity,
  givenQuantities,
  ofSphere,
  reboundQuantities,
} from './symbols.ts';

type StepName =
  'normal' | 'split' | 'mirror' | 'impulse' | 'pushed' | 'remaining' | 'final' | 'momentum' | 'energy';

const stepMaker =
  ({ text }: Locale) =>
  (id: StepName, highlights: Step['highlights'], lines: Step['lines']): Step => ({
    id,
    ...text.steps[id],
    highlights,
    lines,
  });

const defined = (name: Parameters<typeof quantity>[0], formula: Expression) =>
  workedLine(quantity(name, evaluate(formula)), formula);

/** From the contact to the end of the step; nothing when there is no impact. */
export function bounceSteps({ scene, equation, where }: Revealed, locale: Locale): Step[] {
  if (!equation || !where?.impact || scene.hasPoints) return [];
  const { impact } = where;
  const step = stepMaker(locale);
  const { v, m, w, R } = givenQuantities(where);
  const { t0, P, n } = contactQuantities(impact);
  const after = reboundQuantities(impact);
  const moving = BOTH.filter((index) => !where.spheres[index].velocity.isZero);
  const along = forBoth((index) => known(dotProduct(v[index], n)));
  const remaining = known(minus(durationQuantity(where.span), t0));

  const split = step('split', ['split'], () =>
    moving.flatMap((index) => {
      const part = (letter: string) => ({
        ...ofSphere('v', index),
        sub: `${index + 1}${letter}`,
        highlight: 'split' as const,
      });
      const formula = times(along[index], n);
      const normalPart = quantity(part('n'), evaluate(formula));
      return [
        workedLine(along[index]),
        workedLine(normalPart, formula),
        defined(part('t'), minus(v[index], normalPart)),
      ];
    }),
  );

  const mirrored = step('mirror', ['after'], () =>
    BOTH.map((index) =>
      workedLine(
        after[index],
        moving.includes(index) ? minus(v[index], times(2, along[index], n)) : v[index],
      ),
    ),
  );

  const I = quantity(
    { letter: 'I', highlight: 'impulse' },
    impulseOf(where, impact.normal, scene.exact.restitution),
  );
  const impulse = step('impulse', ['impulse'], () => {
    const e = quantity({ letter: 'e' }, where.restitution, true);
    const closing = known(dotProduct(w, n));
    return [
      workedLine(closing),
      workedLine(I, over(times(negated(plus(1, e)), closing), plus(over(1, m[0]), over(1, m[1])))),
    ];
  });
  const pushed = step('pushed', ['after'], () =>
    BOTH.map((index) =>
      workedLine(after[index], (index === 0 ? plus : minus)(v[index], times(over(I, m[index]), n))),
    ),
  );

  // The results give it in N s.
  const unitNote =
    speedUnitOf(scene.values).compare(1) === 0
      ? ''
      : ` ${locale.text.steps.impulseUnit(unitsOf(scene.values, locale).speed)}`;
  const ending = [
    step('remaining', ['final'], () => [workedLine(remaining)]),
    step('final', ['final'], () =>
      BOTH.map((index) =>
        workedLine(
          quantity({ ...ofSphere('F', index), highlight: 'final' }, where.final[index]),
          plus(P[index], times(remaining, after[index])),
        ),
      ),
    ),
  ];
  return [
    step('normal', ['normal'], () => [workedLine(n, over(minus(...P), R))]),
    split,
    ...(scene.model === 'mirror' ? [mirrored] : [{ ...impulse, reason: impulse.reason + unitNote }, pushed]),
    ...(where.duration ? ending : []),
  ];
}

/** Total momentum and kinetic energy on each side of the bounce, with their units, for answer keys. */
export function conservationSteps({ scene, where }: Revealed, locale: Locale): Step[] {
  if (!where?.impact) return [];
  const step = stepMaker(locale);
  const { v, m } = givenQuantities(where);
  const sides = [v, reboundQuantities(where.impact)];
  const [units, speedUnit] = [unitsOf(scene.values, locale), speedUnitOf(scene.values)];
  const isInMetres = speedUnit.compare(1) === 0;
  const momentumUnit = units.mass && `${units.mass}·${units.speed}`;
  const energyUnit = isInMetres ? units.energy : `${units.mass}·(${units.speed})²`;
  const half = over(1, 2);

  function energyLines(): Line[] {
    const energies = sides.map(([first, second], side) => {
      const formula = plus(
        times(half, m[0], dotProduct(first, first)),
        times(half, m[1], dotProduct(second, second)),
      );
      return { formula, E: quantity({ letter: 'E', prime: side === 1 }, evaluate(formula)) };
    });
    const [before = 0, after = 0] = energies.map(({ E }) => E);
    const lost = minus(before, after);
    return [
      ...energies.map(({ E, formula }) => ({ ...workedLine(E, formula), unit: energyUnit })),
      {
        ...workedLine(known(isInMetres ? lost : times(square(constant(speedUnit)), lost))),
        unit: units.energy,
      },
    ];
  }

  const energy = step('energy', [], energyLines);
  return [
    step('momentum', [], () =>
      sides.map(([first, second], side) => ({
        ...defined({ letter: 'p', prime: side === 1 }, plus(times(m[0], first), times(m[1], second))),
        unit: momentumUnit,
      })),
    ),
    isInMetres ? energy : { ...energy, reason: `${energy.reason} ${locale.text.exercises.inJoules}` },
  ];
}
