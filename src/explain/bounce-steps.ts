import type { Locale } from '../language/locale.ts';
import { Exact } from '../math/exact.ts';
import { exactPositionsAt, impulseOf } from '../physics/sweep/solve-exactly.ts';
import { BOTH, forBoth } from '../physics/types.ts';
import type { Scene } from '../scene/scene.ts';
import { exactOf } from '../scene/study.ts';
import { REVEAL } from '../scene/view.ts';
import {
  dot,
  evaluate,
  known,
  minus,
  negated,
  over,
  plus,
  quantity,
  times,
  type Expression,
} from './expression.ts';
import { givenQuantities, impactQuantities } from './quantities.ts';
import type { Line, Step } from './tokens.ts';
import { workedLine } from './worked-line.ts';

type StepName =
  'normal' | 'split' | 'mirror' | 'impulse' | 'pushed' | 'remaining' | 'final' | 'momentum' | 'energy';

function stepMaker({ text }: Locale) {
  return (id: StepName, topics: Step['topics'], lines: Line[]): Step => ({
    id,
    ...text.steps[id],
    topics,
    lines,
    reveal: REVEAL.where,
  });
}

const defined = (name: Parameters<typeof quantity>[0], formula: Expression) =>
  workedLine(quantity(name, evaluate(formula)), formula);

/** From the contact to the end of the step; nothing when there is no impact. */
export function bounceSteps(scene: Scene, locale: Locale): Step[] {
  const solution = exactOf(scene);
  if (!solution.impact) return [];
  const step = stepMaker(locale);
  const { v, m, w, R } = givenQuantities(solution);
  const { t0, P, n, after } = impactQuantities(solution.impact);
  const moving = BOTH.filter((index) => !solution.spheres[index].velocity.isZero);
  const along = forBoth((index) => known(dot(v[index], n)));

  const split = moving.flatMap((index) => {
    const formula = times(along[index], n);
    const normalPart = quantity({ letter: 'v', sub: `${index + 1}n`, topic: 'split' }, evaluate(formula));
    return [
      workedLine(along[index]),
      workedLine(normalPart, formula),
      defined({ letter: 'v', sub: `${index + 1}t`, topic: 'split' }, minus(v[index], normalPart)),
    ];
  });

  function mirrored(): Step[] {
    return [
      step(
        'mirror',
        ['after'],
        BOTH.map((index) =>
          workedLine(
            after[index],
            moving.includes(index) ? minus(v[index], times(2, along[index], n)) : v[index],
          ),
        ),
      ),
    ];
  }

  function pushed(impulse: Exact): Step[] {
    const e = quantity({ letter: 'e' }, Exact.of(scene.restitution), true);
    const j = quantity({ letter: 'j', topic: 'impulse' }, impulse);
    const closing = known(dot(w, n));
    const push = forBoth((index) => times(over(j, m[index]), n));
    return [
      step(
        'impulse',
        ['impulse'],
        [
          workedLine(closing),
          workedLine(j, over(times(negated(plus(1, e)), closing), plus(over(1, m[0]), over(1, m[1])))),
        ],
      ),
      step(
        'pushed',
        ['after'],
        [workedLine(after[0], plus(v[0], push[0])), workedLine(after[1], minus(v[1], push[1]))],
      ),
    ];
  }

  const remaining = known(minus(1, t0));
  const ends = exactPositionsAt(solution, Exact.of(1));
  const finals = BOTH.map((index) =>
    workedLine(
      quantity({ letter: 'F', sub: String(index + 1), topic: 'final' }, ends[index]),
      plus(P[index], times(remaining, after[index])),
    ),
  );
  return [
    step('normal', ['normal'], [workedLine(n, over(minus(...P), R))]),
    step('split', ['split'], split),
    ...(scene.model === 'mirror'
      ? mirrored()
      : pushed(impulseOf(solution, solution.impact.normal, scene.restitution))),
    step('remaining', ['final'], [workedLine(remaining)]),
    step('final', ['final'], finals),
  ];
}

/** Total momentum and kinetic energy on each side of the bounce, for answer keys. */
export function conservationSteps(scene: Scene, locale: Locale): Step[] {
  const solution = exactOf(scene);
  if (!solution.impact) return [];
  const step = stepMaker(locale);
  const { v, m } = givenQuantities(solution);
  const sides = [v, impactQuantities(solution.impact).after];
  const momentum = sides.map(([first, second], side) =>
    defined({ letter: 'p', prime: side === 1 }, plus(times(m[0], first), times(m[1], second))),
  );
  const energy = sides.map(([first, second], side) =>
    defined(
      { letter: 'E', prime: side === 1 },
      over(plus(times(m[0], dot(first, first)), times(m[1], dot(second, second))), 2),
    ),
  );
  return [step('momentum', [], momentum), step('energy', [], energy)];
}
