// From the givens to the moment of contact.
import { CONVENTIONS } from '../../language/languages.ts';
import type { Locale } from '../../language/locale.ts';
import type { Exact } from '../../math/exact.ts';
import { BOTH } from '../../physics/types.ts';
import {
  constant,
  minus,
  negated,
  over,
  plus,
  quantity,
  root,
  square,
  times,
} from '../../working/expression.ts';
import { REVEAL } from '../../working/hiding.ts';
import type { Step } from '../../working/tokens.ts';
import { inSymbols } from '../../working/typeset.ts';
import { equation, workedLine } from '../../working/worked-line.ts';
import type { Equation, Revealed, Timing } from '../revealed.ts';
import { closestSteps, vertexRow, withinSteps } from './closest.ts';
import { equationSteps, F_OF_T } from './equation.ts';
import { meetingSteps, motionStep } from './points.ts';
import {
  coefficientQuantities,
  contactQuantities,
  deltaQuantity,
  durationQuantity,
  givenQuantities,
  rootPrecision,
  rootQuantities,
} from './symbols.ts';
import { componentSteps, relativeVelocityStep } from './velocity.ts';

const ZERO = constant(0);

function discriminantStep(given: Equation, delta: Exact, { text: { steps } }: Locale): Step {
  const { a, b, c } = coefficientQuantities(given);
  return {
    id: 'discriminant',
    title: steps.discriminant.title,
    reason: steps.discriminant.reasons[delta.sign + 1] ?? '',
    lines: () => [workedLine(deltaQuantity(delta), minus(square(b), times(4, a, c)), { versus: ZERO })],
    highlights: ['closest', 'R'],
  };
}

/** f(t) = a (t − α)² + β, which French classes are taught beside the discriminant. */
function vertexFormStep(timing: Timing, { text: { steps } }: Locale): Step {
  function lines() {
    const { a, b } = coefficientQuantities(timing);
    const { t } = givenQuantities(timing);
    const [across, up] = [timing.b.over(timing.a.times(-2)), timing.delta.over(timing.a.times(-4))];
    const alpha = quantity({ letter: 'α', highlight: 'closest' }, across);
    const beta = quantity({ letter: 'β', highlight: 'closest' }, up);
    return [
      workedLine(alpha, over(negated(b), times(2, a))),
      workedLine(beta, over(negated(deltaQuantity(timing.delta)), times(4, a))),
      {
        row: equation(
          F_OF_T,
          inSymbols(plus(times(a, square(minus(t, alpha))), beta)),
          vertexRow(timing.a, timing.b, timing.c),
        ),
      },
    ];
  }
  return {
    id: 'vertexForm',
    ...steps.vertexForm,
    lines,
    highlights: ['closest'],
    revealsAtMost: REVEAL.whether,
  };
}

function rootsStep(timing: Timing, { text: { steps } }: Locale): Step {
  const { a, b } = coefficientQuantities(timing);
  const roots = rootQuantities(timing);
  const radical = root(deltaQuantity(timing.delta));
  const tops = roots.length === 1 ? [negated(b)] : [minus(negated(b), radical), plus(negated(b), radical)];
  return {
    id: 'roots',
    ...(roots.length === 1 ? steps.doubleRoot : steps.roots),
    lines: () =>
      roots.map((value, index) =>
        workedLine(value, over(tops[index] ?? ZERO, times(2, a)), {
          closedForm: true,
          ...rootPrecision(timing),
        }),
      ),
    highlights: ['root1', 'root2'],
  };
}

/** The line or lines that settle the outcome. */
function evidence(timing: Timing): Pick<Step, 'lines' | 'highlights'> {
  const { outcome, contact } = timing;
  const { a, b, c } = coefficientQuantities(timing);
  const [first] = rootQuantities(timing);
  const sign = (subject: typeof a) => () => [workedLine(subject, undefined, { versus: ZERO })];
  if (contact && first) {
    const { t0 } = contactQuantities(contact);
    return {
      lines: () => [workedLine(t0, first, { ...rootPrecision(timing), closedForm: false })],
      highlights: ['impact'],
    };
  }
  if (outcome === 'too-late' && first) {
    return {
      lines: () => [
        workedLine(first, undefined, { ...rootPrecision(timing), versus: durationQuantity(timing.span) }),
      ],
      highlights: ['root1'],
    };
  }
  if (outcome === 'miss') return { lines: sign(deltaQuantity(timing.delta)), highlights: ['closest', 'R'] };
  if (outcome === 'overlap') return { lines: sign(c), highlights: ['d', 'R'] };
  return outcome === 'not-approaching'
    ? { lines: sign(b), highlights: ['projection'] }
    : { lines: sign(a), highlights: ['d'] };
}

function concludingSteps(timing: Timing, { text: { steps } }: Locale): Step[] {
  const { outcome, contact, roots, a, c } = timing;
  const special =
    (outcome === 'overlap' && a.sign === 0 && steps.stuckTogether) ||
    (outcome === 'not-approaching' && roots.length === 0 && steps.leavingWithoutRoots) ||
    (outcome === 'not-approaching' && c.sign === 0 && steps.leavingFromContact);
  const { title, reason } = steps.outcomes[outcome];
  const decision: Step = { id: 'outcome', title, reason: special || reason, ...evidence(timing) };
  if (!contact) return [decision];
  const { C, v } = givenQuantities(timing);
  const { t0, P } = contactQuantities(contact);
  const lines = () => BOTH.map((index) => workedLine(P[index], plus(C[index], times(t0, v[index]))));
  return [decision, { id: 'positions', ...steps.positions, lines, highlights: ['impact'] }];
}

/** The quadratic, its roots and what they mean. */
function sphereSteps(given: Equation, { whether, when }: Revealed, locale: Locale): Step[] {
  const isQuadratic = given.a.sign !== 0;
  const hasVertexForm = isQuadratic && CONVENTIONS[locale.language].teachesVertexForm;
  return [
    ...equationSteps(given, locale),
    ...(whether && isQuadratic ? [discriminantStep(given, whether.delta, locale)] : []),
    ...(when && hasVertexForm ? [vertexFormStep(when, locale)] : []),
    ...(when && when.roots.length > 0 ? [rootsStep(when, locale)] : []),
    ...(when ? concludingSteps(when, locale) : []),
  ];
}

function pointSteps(given: Equation, { when }: Revealed, locale: Locale): Step[] {
  const relative = equationSteps(given, locale).filter(({ id }) => id === 'relative');
  return [motionStep(given, locale), ...(when ? [...meetingSteps(when, locale), ...relative] : [])];
}

export function whenSteps(revealed: Revealed, locale: Locale): Step[] {
  const { scene, equation: given, when } = revealed;
  if (!given) return [];
  const asksClosest =
    when && (when.outcome === 'miss' || (scene.isBookProblem && !(scene.hasPoints && when.contact)));
  const steps = [
    ...componentSteps(scene, given, locale),
    ...(scene.hasPoints ? pointSteps : sphereSteps)(given, revealed, locale),
    ...(when && scene.isBookProblem ? [relativeVelocityStep(scene, given, locale)] : []),
    ...(asksClosest ? closestSteps(when, locale) : []),
    ...(when ? withinSteps(when, locale) : []),
  ];
  // The verdict of a miss states the least distance, which a book's problem is asking for.
  const answer =
    scene.isBookProblem && when?.outcome === 'miss' ? steps.findIndex(({ id }) => id === 'nearest') : 0;
  return steps.map((step, place) => (place < answer ? { revealsAtMost: REVEAL.whether, ...step } : step));
}
