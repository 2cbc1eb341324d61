// How near the centres come, and for how long they are within a given distance, as if nothing bounced.
import type { Locale } from '../../language/locale.ts';
import { Exact } from '../../math/exact.ts';
import { formQuadratic } from '../../physics/sweep/quadratic.ts';
import { straightPositionsAt } from '../../physics/sweep/solve-exactly.ts';
import { BOTH } from '../../physics/types.ts';
import {
  constant,
  dotProduct,
  minus,
  negated,
  norm,
  over,
  plus,
  quantity,
  root,
  square,
  times,
} from '../../working/expression.ts';
import type { Line, Row, Step } from '../../working/tokens.ts';
import { inSymbols, polynomial, squareOf } from '../../working/typeset.ts';
import { equation, shortestRow, workedLine } from '../../working/worked-line.ts';
import { pastLimit } from '../past-limit.ts';
import type { Timing } from '../revealed.ts';
import { polynomialRow, T } from './equation.ts';
import { givenQuantities, ofSphere } from './symbols.ts';

const ZERO = inSymbols(constant(0));
const D_SQUARED = squareOf([{ kind: 'name', letter: 'D', highlight: 'closest' }]);

/** a (t − α)² + β in numbers, for the parabola a t² + b t + c. */
export function vertexRow(a: Exact, b: Exact, c: Exact): Row {
  const shift = b.over(a.times(2));
  const shifted = polynomial(
    [
      [Exact.of(1), T],
      [shift, []],
    ],
    shortestRow,
  );
  return polynomial(
    [
      [a, squareOf(shifted)],
      [c.minus(a.times(shift.squared())), []],
    ],
    (size) => shortestRow(size, { full: size.compare(a) === 0 }),
  );
}

function closestQuantities(timing: Timing) {
  const { t, distance } = timing.closest();
  const centres = straightPositionsAt(timing, t);
  return {
    t: quantity({ letter: 't', sub: 'min', highlight: 'closest' }, t),
    D: quantity({ letter: 'D', sub: 'min', highlight: 'closest' }, distance),
    Q: BOTH.map((index) => quantity({ ...ofSphere('Q', index), highlight: 'closest' }, centres[index])),
  };
}

/** The closest approach that there would be with no time limit, where that comes after it. */
function laterClosestQuantities(timing: Timing) {
  const { closest } = pastLimit(timing);
  return (
    closest && {
      t: quantity({ letter: 't', sub: 's', highlight: 'closest' }, closest.t),
      D: quantity({ letter: 'D', sub: 's', highlight: 'closest' }, closest.distance),
    }
  );
}

/** By completing the square, then by d·w; then how near, and where. */
export function closestSteps(timing: Timing, { text: { steps } }: Locale): Step[] {
  const { a, b, duration } = timing;
  if (a.sign === 0) return [];
  const { C, v, d, w, t } = givenQuantities(timing);
  const [gap, start] = [plus(d, times(t, w)), timing.d.dot(timing.d)];
  const turn = b.over(a.times(-2));
  const isOutside = turn.sign < 0 || (duration !== null && turn.compare(duration) > 0);
  const step = (id: string, words: Pick<Step, 'title' | 'reason'>, lines: Step['lines']): Step => ({
    id,
    ...words,
    lines,
    highlights: ['closest'],
  });

  function nearest(): Line[] {
    const { t: when, D, Q } = closestQuantities(timing);
    const later = laterClosestQuantities(timing);
    return [
      ...(later
        ? [workedLine(later.D, norm(plus(d, times(later.t, w))), { closedForm: true, apartFrom: [timing.R] })]
        : []),
      ...(isOutside ? [workedLine(when)] : []),
      workedLine(D, norm(plus(d, times(when, w))), { closedForm: true, apartFrom: [timing.R] }),
      ...BOTH.flatMap((index) =>
        Q[index] ? [workedLine(Q[index], plus(C[index], times(when, v[index])))] : [],
      ),
    ];
  }

  return [
    step('square', steps.square, () => [
      {
        row: equation(
          D_SQUARED,
          inSymbols(square(norm(gap))),
          polynomialRow({ a, b, c: start }),
          vertexRow(a, b, start),
        ),
      },
    ]),
    step('perpendicular', steps.perpendicular, () => [
      { row: equation(inSymbols(dotProduct(gap, w)), ZERO), isCondition: true },
      workedLine(
        quantity({ letter: 't', sub: isOutside ? 's' : 'min', highlight: 'closest' }, turn),
        over(negated(dotProduct(d, w)), dotProduct(w, w)),
        { apartFrom: duration ? [duration] : [] },
      ),
    ]),
    step(
      'nearest',
      {
        title: steps.nearest.title,
        reason: steps.nearest[isOutside ? (turn.sign < 0 ? 'before' : 'after') : 'reason'],
      },
      nearest,
    ),
  ];
}

export function withinSteps(timing: Timing, { text: { steps } }: Locale): Step[] {
  const { within, spheres } = timing;
  if (!within) return [];
  const { a, b, c, delta, roots } = formQuadratic(spheres, within.distance);
  const { title, reasons } = steps.within;
  const isCut =
    within.times &&
    roots.length > 0 &&
    (roots[0]?.compare(within.times.from) !== 0 || within.times.to?.compare(roots.at(-1) ?? 0) !== 0);
  const reason =
    reasons[
      a.sign === 0
        ? 'constant'
        : roots.length === 0
          ? 'never'
          : !within.times
            ? 'outside'
            : isCut
              ? 'cut'
              : 'between'
    ];

  function lines(): Line[] {
    const { d, w, t } = givenQuantities(timing);
    const range = quantity({ letter: 'L', highlight: 'within' }, within?.distance ?? a, true);
    if (a.sign === 0)
      return [workedLine(quantity({ letter: 'D' }, timing.d.length()), norm(d), { versus: range })];
    const [A, B, C] = [
      quantity({ letter: 'a' }, a, true),
      quantity({ letter: 'b' }, b, true),
      quantity({ letter: 'c', prime: true }, c, true),
    ];
    const discriminant = quantity({ letter: 'Δ', prime: true }, delta, true);
    return [
      {
        row: equation(inSymbols(square(norm(plus(d, times(t, w))))), inSymbols(square(range))),
        isCondition: true,
      },
      { row: equation(polynomialRow({ a, b, c }), ZERO), isCondition: true },
      workedLine(discriminant, minus(square(B), times(4, A, C)), { versus: constant(0) }),
      ...roots.map((value, index) =>
        workedLine(
          quantity({ letter: 't', sub: index === 0 ? 'A' : 'B', highlight: 'within' }, value),
          over((index === 0 ? minus : plus)(negated(B), root(discriminant)), times(2, A)),
          { closedForm: true },
        ),
      ),
    ];
  }
  const bounces = timing.contact && timing.R.sign > 0;
  return [
    {
      id: 'within',
      title,
      reason: bounces ? `${reason} ${steps.within.noBounce}` : reason,
      lines,
      highlights: ['within'],
    },
  ];
}
