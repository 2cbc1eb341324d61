// The scene and its answer in words.
import type { Locale } from '../language/locale.ts';
import { withUnit } from '../language/write-number.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { closestApproach } from '../physics/sweep/quadratic.ts';
import { exactPositionsAt, straightPositionsAt } from '../physics/sweep/solve-exactly.ts';
import { BOTH } from '../physics/types.ts';
import type { Scene } from '../scene/scene.ts';
import { exactOf, exactTime } from '../scene/study.ts';
import { unitsOf } from '../language/units.ts';
import { REVEAL, type Time } from '../scene/view.ts';
import { rootPrecision } from './quantities.ts';

/** One sentence, in two parts: the verdict, then its reason. */
export function verdictOf(scene: Scene, reveal: number, locale: Locale): readonly string[] {
  const { verdict } = locale.text;
  const { named } = locale.numbers;
  const solution = exactOf(scene);
  if (reveal === REVEAL.nothing) return verdict.hidden;
  if (reveal === REVEAL.whether) return solution.impact ? verdict.yes : verdict.no;

  const units = unitsOf(scene.coords, locale);
  const R = withUnit(named('R', solution.R, { full: true }), units.length);
  const distance = (value = solution.d.length()) =>
    withUnit(locale.numbers.value(value, { apartFrom: [solution.R] }), units.length);
  const time = (name: string) => {
    const [first] = solution.roots;
    return first
      ? withUnit(named(name, first, rootPrecision(solution)), scene.coords === 'physics' ? units.time : '')
      : '';
  };
  switch (solution.outcome) {
    case 'hit':
    case 'graze':
      return verdict[solution.outcome](time('t₀'), R);
    case 'too-late':
      return verdict.tooLate(time('t'));
    case 'miss':
      return verdict.miss(distance(closestApproach(solution)?.distance), R);
    case 'overlap':
      return verdict.overlap(distance(), R);
    case 'not-approaching':
      return verdict.notApproaching;
    case 'no-relative-motion':
      return verdict.noRelativeMotion;
  }
}

/** "distance ≈ 6.083 > R = 5", at the clock's time. */
export function distanceReadout(scene: Scene, time: Time, passThrough: boolean, locale: Locale): string {
  const solution = exactOf(scene);
  const [first, second] = (passThrough ? straightPositionsAt : exactPositionsAt)(
    solution,
    exactTime(scene, time),
  );
  const distance = first.minus(second).length();
  const side = distance.compare(solution.R);
  const { named } = locale.numbers;
  const R = named('R', solution.R, { full: true });
  if (side === 0) return `${locale.text.timeline.distance} = ${R}`;
  return `${named(locale.text.timeline.distance, distance, { apartFrom: [solution.R] })} ${side < 0 ? '<' : '>'} ${R}`;
}

/** The givens alone, one sentence a sphere. */
export function describeSpheres(scene: Scene, { text, numbers }: Locale): string[] {
  return BOTH.map((index) => {
    const { position, velocity, radius } = scene.spheres[index];
    const [centre, motion] = [numbers.input(ExactVec.of(position)), ExactVec.of(velocity)];
    const size = numbers.input(radius);
    return motion.isZero
      ? text.stage.sphereAtRest(index + 1, centre, size)
      : text.stage.sphereMoving(index + 1, centre, size, numbers.input(motion));
  });
}

export function describeGraph(scene: Scene, { text: { graph }, numbers }: Locale): string {
  const solution = exactOf(scene);
  const closest = closestApproach(solution);
  const start = numbers.named('f(0)', solution.c, { full: true });
  if (!closest) return graph.flat(start);
  const roots = solution.roots.map((root) => numbers.named('t', root, rootPrecision(solution)));
  return `${graph.parabola(start, numbers.named('t', closest.t))} ${graph.crossings(roots)}`;
}

export function describeEnds(scene: Scene, { text, numbers }: Locale): string {
  const [first, second] = exactPositionsAt(exactOf(scene), exactTime(scene, 1));
  return text.stage.ends(numbers.value(first), numbers.value(second));
}
