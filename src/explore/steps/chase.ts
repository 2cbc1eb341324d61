// Setting a course by components, as a game leads its target: a quadratic in the time of the meeting.
import type { Locale } from '../../language/locale.ts';
import { Exact } from '../../math/exact.ts';
import { chaseQuadratic } from '../../physics/sweep/steer.ts';
import {
  constant,
  dotProduct,
  known,
  minus,
  negated,
  norm,
  over,
  plus,
  quantity,
  root,
  scalar,
  square,
  times,
  type Expression,
} from '../../working/expression.ts';
import type { Line, Step } from '../../working/tokens.ts';
import { inSymbols, polynomial, squareOf } from '../../working/typeset.ts';
import { equation, workedLine } from '../../working/worked-line.ts';
import { headingIn } from '../directions.ts';
import { Scene } from '../scene.ts';
import type { Helm } from '../velocity.ts';
import { hasSquareLeast, helmQuantities } from './course.ts';
import { headingQuantity } from './symbols.ts';

const FULL = { closedForm: true };

export function courseByComponents(scene: Scene, helm: Helm, locale: Locale): Step[] {
  const { values } = scene;
  const words = locale.text.navigation.steps;
  const { kind, wait, speed } = helm;
  const { V, v, g, gapFormula, courses, least, ending } = helmQuantities(scene, helm);
  const { a, b, c, delta, roots } = chaseQuadratic(helm);
  const [A, B, C] = [
    quantity({ letter: 'a' }, a, true),
    quantity({ letter: 'b' }, b, true),
    quantity({ letter: 'c' }, c, true),
  ];
  const unknown = quantity({ letter: helm.setsOff.sign === 0 ? 't' : 'τ' }, Exact.of(0));
  const step = (id: string, said: Pick<Step, 'title' | 'reason'>, lines: Step['lines']): Step => ({
    id,
    ...said,
    lines,
    highlights: id === 'gap' ? ['d'] : [],
  });

  function equationLines(): Line[] {
    const time = inSymbols(unknown);
    return [
      {
        row: equation(
          inSymbols(square(norm(plus(g, times(unknown, v))))),
          inSymbols(times(square(V), square(unknown))),
        ),
        isCondition: true,
      },
      workedLine(A, minus(dotProduct(v, v), square(V))),
      workedLine(B, times(2, dotProduct(g, v))),
      workedLine(C, dotProduct(g, g)),
      {
        row: equation(
          polynomial([
            [a, squareOf(time)],
            [b, time],
            [c, []],
          ]),
          inSymbols(constant(0)),
        ),
        isCondition: true,
      },
    ];
  }
  function rootLines(): Line[] {
    const discriminant = quantity({ letter: 'Δ' }, delta, true);
    const solved = roots.map((value, place) => {
      const sign = (place === 0) === a.sign > 0 ? minus : plus;
      const formula =
        a.sign === 0 ? over(negated(C), B) : over(sign(negated(B), root(discriminant)), times(2, A));
      const kept = kind === 'meets' && courses.find(({ time }) => time.compare(value) === 0);
      return kept
        ? workedLine(kept.tau, formula, FULL)
        : workedLine({ ...unknown, value }, formula, { ...FULL, versus: constant(wait) });
    });
    return a.sign === 0
      ? solved
      : [workedLine(discriminant, minus(square(B), times(4, A, C)), { versus: constant(0) }), ...solved];
  }
  const headingLines = ({ velocity, names }: (typeof courses)[number], formula: Expression): Line[] => [
    workedLine(quantity(names.velocity, velocity), formula, FULL),
    ...(values.dims === 2 && speed.sign > 0
      ? [workedLine(headingQuantity(names.angle, headingIn(velocity, values), values))]
      : []),
  ];
  const isFree = helm.courses[0].time.compare(wait) > 0;
  const passLines = () =>
    courses.flatMap((course) => {
      const aim = plus(g, times(course.tau, v));
      const across = root(over(minus(times(C, dotProduct(v, v)), square(dotProduct(g, v))), A));
      const reach = known(norm(aim));
      const run = times(V, course.tau);
      const isShort = scalar(reach.value).compare(speed.times(course.time)) >= 0;
      return [
        workedLine(
          course.tau,
          isFree ? over(minus(times(V, across), dotProduct(g, v)), dotProduct(v, v)) : undefined,
          FULL,
        ),
        workedLine(reach, undefined, FULL),
        workedLine(course.D, isShort ? minus(reach, run) : minus(run, reach), FULL),
        ...(scalar(reach.value).sign > 0 ? headingLines(course, times(over(V, reach), aim)) : []),
        ...ending(course),
      ];
    });
  const leastLines = () =>
    least
      ? [
          workedLine(least, root(minus(dotProduct(v, v), over(square(dotProduct(g, v)), C))), {
            ...FULL,
            versus: V,
          }),
        ]
      : [];

  if (kind === 'together') return [step('gap', words.gap, () => [workedLine(g, gapFormula)])];
  const hasRoots = a.sign !== 0 || b.sign !== 0;
  return [
    step('gap', words.gap, () => [workedLine(g, gapFormula)]),
    step(
      'reach',
      { ...words.reach, reason: words.reach.reason(helm.setsOff.sign === 0 ? 't' : 'τ') },
      equationLines,
    ),
    ...(hasRoots
      ? [
          step(
            'reachRoots',
            { title: words.reachRoots.title, reason: words.reachRoots[kind === 'meets' ? 'some' : 'none'] },
            rootLines,
          ),
        ]
      : []),
    kind === 'meets'
      ? step('lead', words.lead, () =>
          courses.flatMap((course) => [
            ...headingLines(course, plus(over(g, course.tau), v)),
            ...ending(course),
          ]),
        )
      : kind === 'passes'
        ? step(
            'shortfall',
            { title: words.pass.title, reason: words.shortfall[isFree ? 'free' : 'atOnce'] },
            passLines,
          )
        : step('shortfall', { title: words.pass.title, reason: words.shortfall[kind] }, () => []),
    ...(hasSquareLeast(helm) ? [step('least', words.least, leastLines)] : []),
  ];
}
