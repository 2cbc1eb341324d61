// From the givens to the moment of contact.
import { CONVENTIONS } from '../../language/languages.ts';
import type { Locale } from '../../language/locale.ts';
import type { Exact } from '../../math/exact.ts';
import { BOTH } from '../../physics/types.ts';
import {
  constant,
  known,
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
import { chooseMethod, methodsFor, type Method } from '../method.ts';
import type { Equation, Revealed, Timing } from '../revealed.ts';
import type { Helm } from '../velocity.ts';
import { courseByComponents } from './chase.ts';
import { closestSteps, vertexRow, withinSteps } from './closest.ts';
import { courseByTriangle } from './course.ts';
import { equationSteps, F_OF_T } from './equation.ts';
import { givenStartsStep, placeSteps, settingSteps, startSteps } from './places.ts';
import { meetingSteps, motionStep } from './points.ts';
import { givenSight } from './polar.ts';
import {
  coefficientQuantities,
  contactQuantities,
  deltaQuantity,
  durationQuantity,
  givenQuantities,
  rootPrecision,
  rootQuantities,
} from './symbols.ts';
import { trackSteps, triangleSteps } from './triangle.ts';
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
    // Roots may still come too late, or lie in the past.
    revealsAtMost: delta.sign < 0 ? undefined : REVEAL.nothing,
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
    revealsAtMost: timing.delta.sign < 0 ? REVEAL.whether : REVEAL.nothing,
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
  if (timing.start.sign > 0 && outcome !== 'no-relative-motion') {
    const from = constant(timing.start);
    const formula =
      outcome === 'overlap' ? plus(times(a, square(from)), times(b, from), c) : plus(times(2, a, from), b);
    return { lines: sign(known(formula)), highlights: [] };
  }
  if (outcome === 'overlap') return { lines: sign(c), highlights: ['d', 'R'] };
  return outcome === 'not-approaching'
    ? { lines: sign(b), highlights: ['projection'] }
    : { lines: sign(a), highlights: ['d'] };
}

function concludingSteps(timing: Timing, { text: { steps, navigation } }: Locale): Step[] {
  const { outcome, contact, roots, a, c, start } = timing;
  const special =
    (start.sign > 0 &&
      (outcome === 'overlap' || outcome === 'not-approaching') &&
      navigation.steps.atLaterStart[outcome]) ||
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

const relativeSteps = (given: Equation, locale: Locale) =>
  equationSteps(given, locale).filter(({ id }) => id === 'relative');

function pointSteps(given: Equation, { when }: Revealed, locale: Locale): Step[] {
  return [
    motionStep(given, locale),
    ...(when ? [...meetingSteps(when, locale), ...relativeSteps(given, locale)] : []),
  ];
}

/** On the board, the lines before the end of the step that gives the answer must not show it in the picture or the verdict. */
function leadingUpTo(ids: readonly string[], level: number, steps: Step[]): Step[] {
  const answer = steps.findIndex(({ id }) => ids.includes(id));
  return steps.map((step, place) =>
    place > answer
      ? step
      : { ...step, revealsAtMost: step.revealsAtMost ?? level, revealsAtEnd: place === answer },
  );
}

/** The course; then, where there is more to find, the scene that it makes. */
function courseSteps(revealed: Revealed, helm: Helm, locale: Locale, method: Method): Step[] {
  const { scene, givens, equation: given, when } = revealed;
  const needsVectors = method !== 'triangle' || !givenSight(scene);
  // A sketch has no coordinates to work with.
  if (!when && method !== 'triangle') return [];
  const setting = [...placeSteps(scene, locale), ...componentSteps(scene, givens, locale)];
  const starts = scene.hasStarts ? [givenStartsStep(scene, locale)] : [];
  const course = leadingUpTo(
    ['interceptTime', 'pass', 'lead', 'shortfall', ...(when ? [] : ['intercept', 'squareToTrack'])],
    REVEAL.nothing,
    [
      ...setting.filter(
        ({ id }) => needsVectors && (id === 'place' || method !== 'triangle' || scene.hasStarts),
      ),
      ...starts,
      ...(method === 'triangle' ? courseByTriangle : courseByComponents)(scene, helm, locale),
    ],
  );
  if (!given || !when || (scene.hasPoints && !when.within)) return course;
  const taken = {
    ...locale.text.navigation.steps.onCourse,
    id: 'onCourse',
    highlights: [],
    lines: () => [workedLine(givenQuantities(given).v[helm.index])],
  };
  return [
    ...course,
    ...setting.filter(({ id }) => !course.some((step) => step.id === id)),
    taken,
    ...startSteps(scene, locale),
    ...(scene.hasPoints ? relativeSteps(given, locale) : sphereSteps(given, revealed, locale)),
    ...withinSteps(when, locale),
  ];
}

/** For two points, the triangle does it all, and needs components only to find the line between them. */
function navigatorsSteps({ scene, givens, when, isSketched }: Revealed, locale: Locale): Step[] {
  if (!when) return isSketched ? triangleSteps(scene, givens, locale) : [];
  const track = trackSteps(scene, when, locale);
  const needsComponents = scene.hasStarts || track.some(({ id }) => id === 'nearest');
  return leadingUpTo(['track'], REVEAL.nothing, [
    ...(needsComponents ? settingSteps(scene, givens, locale) : []),
    ...triangleSteps(scene, givens, locale),
    ...track,
  ]);
}

const asksClosest = ({ scene, when }: Revealed) =>
  when !== null &&
  when.a.sign !== 0 &&
  (when.outcome === 'miss' || (scene.isBookProblem && !(scene.hasPoints && when.contact)));

/** Those that would give another working; none when there is no choice. */
export function methodsOffered(revealed: Revealed): Method[] {
  const { scene, when } = revealed;
  if (!when) return [];
  const methods = methodsFor(scene);
  // Points that meet need no closest approach: without the triangle, their components are equated.
  const offered =
    scene.helm || asksClosest(revealed)
      ? methods
      : scene.hasPoints
        ? methods.filter((method) => method !== 'dot')
        : [];
  return offered.length > 1 ? offered : [];
}

export function whenSteps(revealed: Revealed, locale: Locale, wanted: Method | 'usual' = 'square'): Step[] {
  const { scene, givens, equation: given, when, isSketched } = revealed;
  if (scene.values.steer !== 0)
    return scene.helm ? courseSteps(revealed, scene.helm, locale, chooseMethod(scene, wanted)) : [];
  const method = chooseMethod(scene, wanted);
  if (method === 'triangle' && (scene.hasPoints || isSketched)) return navigatorsSteps(revealed, locale);
  if (isSketched)
    return [...componentSteps(scene, givens, locale), relativeVelocityStep(scene, givens, locale)];
  if (!given) return [];
  const contact = [
    ...settingSteps(scene, given, locale),
    ...(scene.hasPoints ? pointSteps : sphereSteps)(given, revealed, locale),
  ];
  if (!when) return contact;
  const nearness =
    method === 'triangle'
      ? [...triangleSteps(scene, given, locale), ...trackSteps(scene, when, locale)]
      : [
          ...(scene.isBookProblem ? [relativeVelocityStep(scene, given, locale)] : []),
          ...(asksClosest(revealed) ? closestSteps(when, locale, method) : []),
          ...withinSteps(when, locale),
        ];
  // The verdict of a miss states the least distance, which a book's problem is asking for.
  const answers = scene.isBookProblem && when.outcome === 'miss' ? ['nearest', 'track'] : [];
  return leadingUpTo(answers, REVEAL.whether, [...contact, ...nearness]);
}
