// Setting a course: by the triangle of velocities, or by components.
import type { Locale } from '../../language/locale.ts';
import { Exact } from '../../math/exact.ts';
import { memoiseLast } from '../../math/memoise.ts';
import type { SphereIndex } from '../../physics/types.ts';
import {
  arccosine,
  arcsine,
  cosine,
  known,
  minus,
  norm,
  over,
  plus,
  quantity,
  root,
  scalar,
  sine,
  square,
  times,
  type Expression,
  type Quantity,
} from '../../working/expression.ts';
import type { Line, Step } from '../../working/tokens.ts';
import { workedLine } from '../../working/worked-line.ts';
import { headingIn } from '../directions.ts';
import { lacksRange } from '../position.ts';
import { courseSymbols } from '../quantities/course.ts';
import { Scene } from '../scene.ts';
import { otherThan, type Helm } from '../velocity.ts';
import { placeQuantity, startQuantity } from './places.ts';
import {
  angleBetweenHeadings,
  degrees,
  foundSight,
  givenSight,
  oppositeHeading,
  polarVelocity,
  SIGHT_SYMBOL,
  turnedLine,
} from './polar.ts';
import { angleQuantity, headingQuantity, ofSphere } from './symbols.ts';

const FULL = { closedForm: true };

/** The symbols that both ways share. */
export function helmQuantities(scene: Scene, helm: Helm) {
  const { index, speed, setsOff, velocity, gap, least } = helm;
  const other = otherThan(index);
  const own = quantity(ofSphere('v', index), helm.courses[0].velocity);
  const v = quantity(ofSphere('v', other), velocity, true);
  const [here, there] = [placeQuantity(scene, index), placeQuantity(scene, other)];
  const lead = setsOff.minus(scene.starts[other]);
  const T = (each: SphereIndex) => (scene.starts[each].sign === 0 ? 0 : startQuantity(scene, each));
  const sinceOther = scene.starts[other].sign === 0 ? T(index) : minus(T(index), T(other));
  const courses = helm.courses.map((course, place) => {
    const names = courseSymbols(helm, place === 1);
    const t = quantity(names.t, setsOff.plus(course.time));
    // The time since it set off is t itself, unless it starts at another time than 0.
    const tau = setsOff.sign === 0 ? t : quantity({ letter: 'τ', prime: place === 1 }, course.time);
    return { ...course, names, t, tau, D: quantity(names.distance, course.distance) };
  });
  const V: Quantity = { op: 'quantity', symbol: norm(own), value: speed, full: true };
  return {
    V,
    v,
    g: quantity({ letter: 'g', highlight: 'd' }, gap, true),
    gapFormula: minus(lead.sign === 0 ? there : plus(there, times(sinceOther, v)), here),
    courses,
    least: least && quantity(courseSymbols(helm).least, least),
    /** From the time since it set off to t, and to how far it has gone. */
    ending: ({ t, tau, time, names }: (typeof courses)[number]): Line[] => [
      ...(tau === t ? [] : [workedLine(t, plus(T(index), tau))]),
      workedLine(quantity(names.run, speed.times(time)), times(V, tau), FULL),
    ],
  };
}

/** β lies at the tip of the other's velocity, between it and the line of sight; α at the tip of its own. */
function sightAngles(scene: Scene, helm: Helm, gapFormula: Expression) {
  const given = givenSight(scene);
  const sight = given ?? foundSight(scene, helm.gap, gapFormula);
  const [opposite, oppositeLine] = oppositeHeading({ ...SIGHT_SYMBOL, prime: true }, sight.heading);
  const [towards, back] = given && helm.index === 1 ? [opposite, sight.heading] : [sight.heading, opposite];
  const other = polarVelocity(scene, otherThan(helm.index));
  const [beta, betaLine] = angleBetweenHeadings('β', other.heading, back);
  return {
    range: sight.size,
    towards,
    other,
    beta,
    lines: [...sight.lines, ...other.lines, oppositeLine, betaLine],
  };
}

/** For a scene that `hasTriangle`. With no range it stops at the directions. */
export function courseByTriangle(scene: Scene, helm: Helm, { text }: Locale): Step[] {
  const { values } = scene;
  const words = text.navigation.steps;
  const parts = memoiseLast(() => {
    const shared = helmQuantities(scene, helm);
    const angles = sightAngles(scene, helm, shared.gapFormula);
    const courses = shared.courses.map((course) => {
      const heading = headingQuantity(course.names.angle, headingIn(course.velocity, values), values);
      const alpha = angleBetweenHeadings('α', heading, angles.towards)[0].value;
      const relative = quantity(
        { letter: 'w', highlight: 'w', prime: course.names.t.prime },
        course.velocity.minus(helm.velocity),
      );
      return { ...course, heading, alpha: scalar(alpha), w: known(norm(relative)) };
    });
    return { ...shared, ...angles, courses };
  });
  const step = (
    id: 'lineOfSight' | 'intercept' | 'interceptTime' | 'least' | 'squareToTrack' | 'pass',
    lines: Step['lines'],
    reason?: string,
  ): Step => ({
    id,
    ...words[id],
    ...(reason && { reason }),
    lines,
    highlights: id === 'lineOfSight' ? ['d'] : id === 'interceptTime' || id === 'pass' ? ['closest'] : [],
  });
  const alphaOf = (alpha: Exact) => angleQuantity({ letter: 'α', prime: alpha.compare(90) > 0 }, alpha);

  function intercept(): Line[] {
    const { V, other, beta, towards, courses } = parts();
    const some = courses[0]?.alpha ?? Exact.of(0);
    const acute = alphaOf(some.compare(90) > 0 ? some.negated().plus(180) : some);
    return [
      workedLine(acute, arcsine(over(times(other.size, sine(beta)), V))),
      ...courses.flatMap(({ alpha, heading }) => [
        ...(alpha.compare(90) > 0 ? [workedLine(alphaOf(alpha), minus(degrees(180), acute))] : []),
        turnedLine(heading, towards, alphaOf(alpha)),
      ]),
    ];
  }
  function interceptTime(): Line[] {
    const { V, other, beta, range, courses, ending } = parts();
    return courses.flatMap((course) => [
      workedLine(
        course.w,
        plus(times(V, cosine(alphaOf(course.alpha))), times(other.size, cosine(beta))),
        FULL,
      ),
      workedLine(course.tau, over(range, course.w), FULL),
      ...ending(course),
    ]);
  }
  function leastLines(): Line[] {
    const { V, other, beta, least } = parts();
    return least ? [workedLine(least, times(other.size, sine(beta)), { ...FULL, versus: V })] : [];
  }
  function squareToTrack(): Line[] {
    const { V, other, courses } = parts();
    return courses.flatMap(({ heading }) => {
      const [gamma] = angleBetweenHeadings('γ', heading, other.heading);
      return [workedLine(gamma, arccosine(over(V, other.size))), turnedLine(heading, other.heading, gamma)];
    });
  }
  function pass(): Line[] {
    const { V, other, range, towards, courses, ending } = parts();
    return courses.flatMap((course) => {
      const [alpha, alphaLine] = angleBetweenHeadings('α', course.heading, towards);
      return [
        alphaLine,
        workedLine(course.D, times(range, cosine(alpha)), FULL),
        workedLine(course.w, root(minus(square(other.size), square(V))), FULL),
        workedLine(course.tau, over(times(range, sine(alpha)), course.w), FULL),
        ...ending(course),
      ];
    });
  }

  const hasRange = !lacksRange(values);
  const sight = step('lineOfSight', () => parts().lines, givenSight(scene) ? undefined : words.foundSight);
  const least = hasSquareLeast(helm) ? [step('least', leastLines)] : [];
  const both = helm.courses.length === 2 ? `${words.intercept.reason} ${words.twoCourses}` : undefined;
  return helm.kind === 'meets'
    ? [
        sight,
        step('intercept', intercept, both),
        ...(hasRange ? [step('interceptTime', interceptTime)] : []),
        ...least,
      ]
    : [sight, ...least, step('squareToTrack', squareToTrack), ...(hasRange ? [step('pass', pass)] : [])];
}

/** Whether the least speed is that of a course square to the line of sight, which a late start may rule out. */
export const hasSquareLeast = ({ least, gap, velocity }: Helm): boolean =>
  least !== null &&
  !gap.isZero &&
  least.squared().times(gap.dot(gap)).compare(gap.crossSquared(velocity)) === 0;
