// The closest approach as a navigator finds it: the triangle of velocities, then the right angle on the relative track.
import type { Locale } from '../../language/locale.ts';
import { closestApproach } from '../../physics/sweep/quadratic.ts';
import { forBoth } from '../../physics/types.ts';
import {
  arcsine,
  cosine,
  evaluate,
  known,
  minus,
  norm,
  over,
  plus,
  quantity,
  root,
  sine,
  square,
  times,
  type Quantity,
} from '../../working/expression.ts';
import type { Line, Step } from '../../working/tokens.ts';
import { workedLine } from '../../working/worked-line.ts';
import { headingIn } from '../directions.ts';
import type { SweepGivens, Timing } from '../revealed.ts';
import { Scene } from '../scene.ts';
import { nearestStep, timeInRangeLines, withinSteps } from './closest.ts';
import {
  angleBetweenHeadings,
  foundSight,
  givenSight,
  oppositeHeading,
  polarVelocity,
  turnedLine,
} from './polar.ts';
import { givenQuantities, headingQuantity, ofSphere } from './symbols.ts';

/** The side w, from the two speeds and the angle between them. */
function solveTriangle(scene: Scene, { w }: SweepGivens) {
  const [first, second] = forBoth((index) => polarVelocity(scene, index));
  const [gamma, gammaLine] = angleBetweenHeadings('γ', first.heading, second.heading);
  const speed = known(norm(quantity({ letter: 'w', highlight: 'w' }, w)));
  const heading = headingQuantity({ letter: 'θ', highlight: 'w' }, headingIn(w, scene.values), scene.values);
  const cosineRule = minus(
    plus(square(first.size), square(second.size)),
    times(2, first.size, second.size, cosine(gamma)),
  );
  return { first, second, gamma, gammaLine, speed, heading, cosineRule };
}

/** The size and the direction of w. */
export function triangleSteps(scene: Scene, givens: SweepGivens, { text }: Locale): Step[] {
  const words = text.navigation.steps;
  function sizeLines(): Line[] {
    const { first, second, gammaLine, speed, cosineRule } = solveTriangle(scene, givens);
    return [
      ...first.lines,
      ...second.lines,
      gammaLine,
      workedLine(speed, root(cosineRule), { closedForm: true }),
    ];
  }
  function headingLines(): Line[] {
    const { first, second, gamma, speed, heading } = solveTriangle(scene, givens);
    const isFirstFaster = isFirstSideLonger(scene);
    const [side, sideLine] = isFirstFaster
      ? [first.heading]
      : oppositeHeading({ ...ofSphere('θ', 1), prime: true }, second.heading);
    const [beta] = angleBetweenHeadings('β', side, heading);
    return [
      workedLine(beta, arcsine(over(times((isFirstFaster ? second : first).size, sine(gamma)), speed))),
      ...(sideLine ? [sideLine] : []),
      turnedLine(heading, side, beta),
    ];
  }
  return [
    { id: 'triangle', ...words.triangle, lines: sizeLines, highlights: ['w'] },
    {
      id: 'sineRule',
      title: words.sineRule.title,
      reason: words.sineRule[isFirstSideLonger(scene) ? 'first' : 'second'],
      lines: headingLines,
      highlights: ['w'],
    },
  ];
}

/** The sine rule is used for the angle opposite the shorter side, which is sure to be acute. */
export const isFirstSideLonger = ({
  exact: {
    spheres: [first, second],
  },
}: Scene): boolean => first.velocity.dot(first.velocity).compare(second.velocity.dot(second.velocity)) >= 0;

/** How near and when, from the angle between w and the line from 1 to 2. */
export function trackSteps(scene: Scene, timing: Timing, locale: Locale): Step[] {
  const words = locale.text.navigation.steps;
  const { C } = givenQuantities(timing);
  const sight = () => givenSight(scene) ?? foundSight(scene, timing.d.times(-1), minus(C[1], C[0]));
  const vertex = closestApproach(timing);
  if (!vertex) return [];
  const isOutside = vertex.t.compare(timing.closest().t) !== 0;
  const sub = isOutside ? 's' : 'min';
  const t = quantity({ letter: 't', sub, highlight: 'closest' }, vertex.t);
  const D = quantity({ letter: 'D', sub, highlight: 'closest' }, vertex.distance);
  const speed = () => known(norm(givenQuantities(timing).w));

  function lines(): Line[] {
    const { size, heading } = sight();
    const track = headingQuantity(
      { letter: 'θ', highlight: 'w' },
      headingIn(timing.w, scene.values),
      scene.values,
    );
    const [delta, deltaLine] = angleBetweenHeadings('δ', track, heading);
    return [
      deltaLine,
      workedLine(D, times(size, sine(delta)), { closedForm: true, apartFrom: [timing.R] }),
      workedLine(t, over(times(size, cosine(delta)), speed()), {
        apartFrom: timing.duration ? [timing.duration] : [],
      }),
    ];
  }
  function chordLines(L: Quantity): Line[] {
    const half = over(root(minus(square(L), square(D))), speed());
    const h = quantity({ letter: 'h', highlight: 'within' }, evaluate(half));
    const ends = [minus(t, h), plus(t, h)].map((formula, end) =>
      workedLine(
        quantity({ letter: 't', sub: end === 0 ? 'A' : 'B', highlight: 'within' }, evaluate(formula)),
        formula,
      ),
    );
    return [workedLine(h, half), ...ends, ...timeInRangeLines(timing)];
  }
  function rangeSteps(): Step[] {
    const { within } = timing;
    if (!within || !vertex) return [];
    const L = quantity({ letter: 'L', highlight: 'within' }, within.distance, true);
    const isMet = vertex.distance.compare(within.distance) <= 0;
    return withinSteps(timing, locale, isMet ? words.chord : words.noChord).map((step) => ({
      ...step,
      lines: () => (isMet ? chordLines(L) : [workedLine(D, undefined, { versus: L })]),
    }));
  }

  return [
    ...(givenSight(scene)
      ? []
      : [{ id: 'sight', ...words.sight, lines: () => sight().lines, highlights: ['d'] as const }]),
    { id: 'track', ...words.track, lines, highlights: ['closest'] },
    ...(isOutside ? [nearestStep(timing, locale, false)] : []),
    ...rangeSteps(),
  ];
}
