// How near the centres come, and for how long they are within a given distance, as if nothing bounced.
import type { Locale } from '../../language/locale.ts';
import { Exact } from '../../math/exact.ts';
import { formQuadratic } from '../../physics/sweep/quadratic.ts';
import { straightPositionsAt } from '../../physics/sweep/solve-exactly.ts';
import { BOTH, forBoth } from '../../physics/types.ts';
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
  type Quantity,
} from '../../working/expression.ts';
import type { Line, Row, Step } from '../../working/tokens.ts';
import { inSymbols, polynomial, squareOf } from '../../working/typeset.ts';
import { equation, shortestRow, workedLine } from '../../working/worked-line.ts';
import { headingIn } from '../directions.ts';
import type { Method } from '../method.ts';
import { pastLimit } from '../past-limit.ts';
import type { Timing } from '../revealed.ts';
import { Scene } from '../scene.ts';
import { polynomialRow, T } from './equation.ts';
import { givenQuantities, headingQuantity, ofSphere } from './symbols.ts';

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
    Q: forBoth((index) => quantity({ ...ofSphere('Q', index), highlight: 'closest' }, centres[index])),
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

const vertexTime = ({ a, b }: Timing) => b.over(a.times(-2));

/** How near, and where. With `byVectors` false, d and w have not been worked out, and the positions give the distance. */
export function nearestStep(timing: Timing, { text: { steps } }: Locale, byVectors = true): Step {
  const side = vertexTime(timing).compare(timing.closest().t);
  function lines(): Line[] {
    const { C, v, d, w } = givenQuantities(timing);
    const { t, D, Q } = closestQuantities(timing);
    const later = byVectors && laterClosestQuantities(timing);
    const precision = { closedForm: true, apartFrom: [timing.R] };
    const places = BOTH.map((index) => workedLine(Q[index], plus(C[index], times(t, v[index]))));
    return [
      ...(later ? [workedLine(later.D, norm(plus(d, times(later.t, w))), precision)] : []),
      ...(side === 0 ? [] : [workedLine(t)]),
      ...(byVectors
        ? [workedLine(D, norm(plus(d, times(t, w))), precision), ...places]
        : [...places, workedLine(D, norm(minus(...Q)), precision)]),
    ];
  }
  const reason = steps.nearest[side === 0 ? 'reason' : side < 0 ? 'before' : byVectors ? 'after' : 'atLimit'];
  return { id: 'nearest', title: steps.nearest.title, reason, lines, highlights: ['closest'] };
}

export const CLOSEST_SIGHT = { letter: 'φ', sub: 'min', highlight: 'closest' } as const;

/** The direction of 2 from 1 at the closest approach. */
export function closestSightStep({ values }: Scene, timing: Timing, { text: { steps } }: Locale): Step {
  function lines(): readonly Line[] {
    const [[first, second], { Q }] = [
      straightPositionsAt(timing, timing.closest().t),
      closestQuantities(timing),
    ];
    const gap = second.minus(first);
    return [
      workedLine(quantity({ letter: 'g', highlight: 'closest' }, gap, true), minus(Q[1], Q[0])),
      workedLine(headingQuantity(CLOSEST_SIGHT, headingIn(gap, values), values)),
    ];
  }
  return { id: 'closestSight', ...steps.closestSight, lines, highlights: ['closest'] };
}

/** When, by completing the square or by d·w; then how near, and where. */
export function closestSteps(timing: Timing, locale: Locale, method: Method = 'square'): Step[] {
  const { a, b, duration } = timing;
  if (a.sign === 0) return [];
  const id = method === 'dot' ? 'perpendicular' : 'square';
  function lines(): Line[] {
    const { d, w, t } = givenQuantities(timing);
    const [gap, start, turn] = [plus(d, times(t, w)), timing.d.dot(timing.d), vertexTime(timing)];
    const sub = turn.compare(timing.closest().t) === 0 ? 'min' : 's';
    const time = quantity({ letter: 't', sub, highlight: 'closest' }, turn);
    const precision = { apartFrom: duration ? [duration] : [] };
    return id === 'square'
      ? [
          {
            row: equation(
              D_SQUARED,
              inSymbols(square(norm(gap))),
              polynomialRow({ a, b, c: start }),
              vertexRow(a, b, start),
            ),
          },
          workedLine(time, undefined, precision),
        ]
      : [
          { row: equation(inSymbols(dotProduct(gap, w)), ZERO), isCondition: true },
          workedLine(time, over(negated(dotProduct(d, w)), dotProduct(w, w)), precision),
        ];
  }
  return [{ id, ...locale.text.steps[id], lines, highlights: ['closest'] }, nearestStep(timing, locale)];
}

/** How long they are in range. An end that the start or the time limit cuts off stands as its number. */
export function timeInRangeLines({ within, spheres }: Timing): Line[] {
  const { from, to } = within?.times ?? {};
  if (!within || !from || !to) return [];
  const { roots } = formQuadratic(spheres, within.distance);
  const end = (value: Exact, sub: string, root?: Exact): Quantity =>
    root?.compare(value) === 0 ? quantity({ letter: 't', sub, highlight: 'within' }, value) : constant(value);
  const length = quantity({ letter: 't', sub: 'AB', highlight: 'within' }, to.minus(from));
  return [workedLine(length, minus(end(to, 'B', roots[1]), end(from, 'A', roots[0])), { closedForm: true })];
}

/** `how` says how the two times are found, when it is not by the quadratic. */
export function withinSteps(timing: Timing, { text: { steps } }: Locale, how = steps.within.how): Step[] {
  const { within, spheres } = timing;
  if (!within) return [];
  const { a, b, c, delta, roots } = formQuadratic(spheres, within.distance);
  const { title, reasons } = steps.within;
  const isCut =
    within.times &&
    roots.length > 0 &&
    (roots[0]?.compare(within.times.from) !== 0 || within.times.to?.compare(roots.at(-1) ?? 0) !== 0);
  const kind =
    a.sign === 0
      ? 'constant'
      : roots.length === 0
        ? 'never'
        : !within.times
          ? 'outside'
          : isCut
            ? 'cut'
            : 'between';
  const reason = kind === 'constant' ? reasons[kind] : `${how} ${reasons[kind]}`;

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
      ...timeInRangeLines(timing),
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
