// The working for one of a table's impacts: Explore's own quadratic, or for a wall's flat side a linear equation.
import { reveal } from '../explore/revealed.ts';
import { solveScene } from '../explore/solution.ts';
import { givenQuantities, rootQuantities } from '../explore/steps/symbols.ts';
import { whenSteps } from '../explore/steps/when.ts';
import type { Locale } from '../language/locale.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import {
  dotProduct,
  evaluate,
  known,
  minus,
  negated,
  over,
  plus,
  quantity,
  scalar,
  times,
  type Expression,
  type Quantity,
} from '../working/expression.ts';
import { REVEAL } from '../working/hiding.ts';
import type { Step } from '../working/tokens.ts';
import { statedRow, workedLine } from '../working/worked-line.ts';
import type { Isolated, WallProblem } from './isolate.ts';
import type { TableImpact } from './run.ts';

const QUADRATIC_STEPS = ['contact', 'relative', 'coefficients', 'discriminant', 'roots'];

const worked = (name: Parameters<typeof quantity>[0], formula: Expression, isFull = false) => {
  const subject = quantity(name, evaluate(formula), isFull);
  return { subject, line: () => workedLine(subject, formula) };
};

const stated = (subjects: readonly Quantity[]) => () =>
  subjects.map((subject) => ({ row: statedRow(subject) }));

/** The problem's own time counts from its start. */
function clockSteps(start: number, delay: Quantity, { text: { table } }: Locale): Step[] {
  if (start === 0) return [];
  const s = quantity({ letter: 's' }, Exact.of(start), true);
  const t = quantity({ letter: 't' }, s.value instanceof Exact ? s.value.plus(scalar(delay.value)) : s.value);
  return [
    {
      id: 'clock',
      ...table.steps.clock,
      highlights: [],
      lines: () => [workedLine(t, plus(s, delay), { digits: 5, closedForm: false })],
    },
  ];
}

function wallSteps(wall: WallProblem, start: number, reason: string, locale: Locale): Step[] {
  const { steps } = locale.text.table;
  const given = (letter: string, value: Exact | ExactVec) => quantity({ letter }, value, true);
  const [C, v, r] = [given('C', wall.position), given('v', wall.velocity), given('r', wall.radius)];
  const [A, n, e] = [given('A', wall.point), given('n', wall.normal), given('e', wall.restitution)];
  const d = worked({ letter: 'd' }, minus(C, A), true);
  const h = worked({ letter: 'h' }, dotProduct(d.subject, n));
  const u = worked({ letter: 'u' }, negated(known(dotProduct(v, n))));
  const t0 = worked({ letter: 't', sub: '0' }, over(minus(h.subject, r), u.subject));
  const after = worked({ letter: 'v', prime: true }, plus(v, times(plus(1, e), u.subject, n)));
  const step = (id: 'distance' | 'time' | 'bounce', lines: Step['lines']): Step => ({
    id,
    ...steps[id],
    highlights: [],
    lines,
  });
  return [
    {
      id: 'givens',
      title: steps.givens,
      reason: `${reason} ${steps.wallGivens}`,
      highlights: [],
      lines: stated([C, v, r, A, n, e]),
    },
    step('distance', () => [d.line(), h.line(), workedLine(u.subject, negated(dotProduct(v, n)))]),
    step('time', () => [t0.line()]),
    ...clockSteps(start, t0.subject, locale),
    step('bounce', () => [after.line()]),
  ];
}

export function tableSteps(problem: Isolated, { sphere, other }: TableImpact, locale: Locale): Step[] {
  const { steps } = locale.text.table;
  const { start, isTracedBack, scene, wall } = problem;
  const when =
    start === 0 && !isTracedBack
      ? steps.atStart
      : (isTracedBack ? steps.tracedBack : steps.atTime)(locale.numbers.input(start));
  if (wall) return wallSteps(wall, start, when, locale);
  const solution = solveScene(scene);
  const { C, v, r } = givenQuantities(solution);
  const who =
    other === null
      ? steps.wallEnd(sphere + 1)
      : sphere + other > 1
        ? steps.renumbered(sphere + 1, other + 1)
        : '';
  return [
    {
      id: 'givens',
      title: steps.givens,
      reason: `${when} ${who}`.trim(),
      highlights: [],
      lines: stated([C[0], v[0], r[0], C[1], v[1], r[1]]),
    },
    ...whenSteps(reveal(solution, { level: REVEAL.when }), locale)
      .filter(({ id }) => QUADRATIC_STEPS.includes(id))
      .map((step) => ({ ...step, highlights: [] })),
    ...rootQuantities(solution)
      .slice(0, 1)
      .flatMap((root) => clockSteps(start, root, locale)),
  ];
}
