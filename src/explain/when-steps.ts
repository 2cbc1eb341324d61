import type { Locale } from '../language/locale.ts';
import { closestApproach } from '../physics/sweep/quadratic.ts';
import type { ExactSolution } from '../physics/sweep/solve-exactly.ts';
import { BOTH } from '../physics/types.ts';
import { REVEAL } from '../scene/view.ts';
import {
  constant,
  dot,
  minus,
  negated,
  norm,
  over,
  plus,
  quantity,
  root,
  square,
  times,
} from './expression.ts';
import { givenQuantities, impactQuantities, rootPrecision, rootQuantities } from './quantities.ts';
import { brackets, operator, type Line, type Row, type Step } from './tokens.ts';
import { inSymbols, polynomial, squareOf } from './typeset.ts';
import { decimalRow, equation, workedLine } from './worked-line.ts';

const ZERO = constant(0);
const ONE = constant(1);
const F_OF_T: Row = [{ kind: 'name', letter: 'f' }, brackets([{ kind: 'name', letter: 't' }])];

function polynomialRow(solution: ExactSolution): Row {
  const t: Row = [{ kind: 'name', letter: 't' }];
  return polynomial([
    [solution.a, squareOf(t)],
    [solution.b, t],
    [solution.c, []],
  ]);
}

/** f(t) = 100t² − 160t + 48 */
export const functionRow = (solution: ExactSolution): Row => equation(F_OF_T, polynomialRow(solution));

/** The steps that set the equation up. They give no answer away. */
function settingUp(solution: ExactSolution, { text: { steps } }: Locale): Step[] {
  const { C, v, r, d, w, R, a, b, c, t } = givenQuantities(solution);
  const gap = square(norm(plus(d, times(t, w))));
  const expanded = minus(plus(times(dot(w, w), square(t)), times(2, dot(d, w), t), dot(d, d)), square(R));
  const along = (axis: 'x' | 'y') =>
    squareOf(
      polynomial([
        [solution.d[axis], []],
        [solution.w[axis], inSymbols(t)],
      ]),
    );
  // With a = 0 no t is left, and "48 = 0" would be a false line on the board.
  const hasUnknown = solution.a.sign !== 0;
  const contact = equation(
    [...along('x'), operator('+'), ...along('y')],
    squareOf(decimalRow(solution.R, R)),
  );

  const step = (
    id: 'contact' | 'relative' | 'expand' | 'coefficients',
    topics: Step['topics'],
    lines: Line[],
  ): Step => ({ id, ...steps[id], topics, lines, reveal: REVEAL.nothing });
  return [
    step('contact', ['R'], [workedLine(R, plus(...r))]),
    step('relative', ['d', 'w'], [workedLine(d, minus(...C)), workedLine(w, minus(...v))]),
    step(
      'expand',
      ['d', 'w', 'R'],
      [
        { row: equation(inSymbols(gap), inSymbols(square(R))), isCondition: true },
        ...(hasUnknown ? [{ row: contact, isCondition: true }] : []),
        { row: equation(F_OF_T, inSymbols(minus(gap, square(R))), inSymbols(expanded)) },
      ],
    ),
    step(
      'coefficients',
      ['projection'],
      [
        workedLine(a, dot(w, w)),
        workedLine(b, times(2, dot(d, w))),
        workedLine(c, minus(dot(d, d), square(R))),
        hasUnknown
          ? { row: equation(polynomialRow(solution), inSymbols(ZERO)), isCondition: true }
          : { row: functionRow(solution) },
      ],
    ),
  ];
}

function solving(solution: ExactSolution, { text: { steps } }: Locale): Step[] {
  if (solution.a.sign === 0) return [];
  const { a, b, c, delta } = givenQuantities(solution);
  const roots = rootQuantities(solution);
  const discriminant: Step = {
    id: 'discriminant',
    title: steps.discriminant.title,
    reason: steps.discriminant.reasons[roots.length] ?? '',
    lines: [workedLine(delta, minus(square(b), times(4, a, c)), { versus: ZERO })],
    topics: ['closest', 'R'],
    reveal: REVEAL.whether,
  };
  if (roots.length === 0) return [discriminant];

  const tops =
    roots.length === 1 ? [negated(b)] : [minus(negated(b), root(delta)), plus(negated(b), root(delta))];
  const lines = roots.map((value, index) =>
    workedLine(value, over(tops[index] ?? ZERO, times(2, a)), {
      closedForm: true,
      ...rootPrecision(solution),
    }),
  );
  const words = roots.length === 1 ? steps.doubleRoot : steps.roots;
  return [discriminant, { id: 'roots', ...words, lines, topics: ['root1', 'root2'], reveal: REVEAL.when }];
}

/** The line or lines that settle the outcome. */
function evidence(solution: ExactSolution): Pick<Step, 'lines' | 'topics'> {
  const { d, w, R, a, b, c } = givenQuantities(solution);
  const [first] = rootQuantities(solution);
  const closest = closestApproach(solution);
  const sign = (subject: typeof a) => [workedLine(subject, undefined, { versus: ZERO })];

  if (solution.impact && first) {
    const { t0 } = impactQuantities(solution.impact);
    return {
      lines: [workedLine(t0, first, { ...rootPrecision(solution), closedForm: false })],
      topics: ['impact'],
    };
  }
  if (solution.outcome === 'too-late' && first) {
    return {
      lines: [workedLine(first, undefined, { ...rootPrecision(solution), versus: ONE })],
      topics: ['root1'],
    };
  }
  if (solution.outcome === 'miss' && closest) {
    const when = quantity({ letter: 't', sub: 'min', topic: 'closest' }, closest.t);
    const least = quantity({ letter: 'D', sub: 'min', topic: 'closest' }, closest.distance);
    const lines = [
      workedLine(when, over(negated(b), times(2, a))),
      workedLine(least, norm(plus(d, times(when, w))), { versus: R }),
    ];
    return { lines, topics: ['closest', 'R'] };
  }
  if (solution.outcome === 'overlap') return { lines: sign(c), topics: ['d', 'R'] };
  return solution.outcome === 'not-approaching'
    ? { lines: sign(b), topics: ['projection'] }
    : { lines: sign(a), topics: ['d'] };
}

function concluding(solution: ExactSolution, { text: { steps } }: Locale): Step[] {
  const { outcome, impact, roots, a, c } = solution;
  const special =
    (outcome === 'overlap' && a.sign === 0 && steps.stuckTogether) ||
    (outcome === 'not-approaching' && roots.length === 0 && steps.leavingWithoutRoots) ||
    (outcome === 'not-approaching' && c.sign === 0 && steps.leavingFromContact);
  const words = steps.outcomes[outcome];
  const decision: Step = {
    id: 'outcome',
    title: words.title,
    reason: special || words.reason,
    ...evidence(solution),
    reveal: REVEAL.when,
  };
  if (!impact) return [decision];

  const { C, v } = givenQuantities(solution);
  const { t0, P } = impactQuantities(impact);
  const lines = BOTH.map((index) => workedLine(P[index], plus(C[index], times(t0, v[index]))));
  return [
    decision,
    { id: 'positions', ...steps.positions, lines, topics: ['impact', 'R'], reveal: REVEAL.when },
  ];
}

export function whenSteps(solution: ExactSolution, locale: Locale): Step[] {
  return [settingUp, solving, concluding].flatMap((part) => part(solution, locale));
}
