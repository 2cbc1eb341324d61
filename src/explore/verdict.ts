// The scene and its answer in words.
import { exactOf } from '../language/given.ts';
import type { Locale } from '../language/locale.ts';
import type { Precision } from '../language/rounding.ts';
import { unitsOf } from '../language/units.ts';
import { withUnit } from '../language/write-number.ts';
import type { Exact } from '../math/exact.ts';
import { totalsOf } from '../physics/conservation.ts';
import { distanceAt } from '../physics/sweep/quadratic.ts';
import { exactPositionsAt } from '../physics/sweep/solve-exactly.ts';
import { BOTH } from '../physics/types.ts';
import type { Time } from '../scene/time.ts';
import { timeOfDayAt, timeText } from './clock.ts';
import { courseVerdict } from './course-verdict.ts';
import { headingText } from './directions.ts';
import { pastLimit } from './past-limit.ts';
import { lacksRange } from './position.ts';
import type { Revealed, Timing } from './revealed.ts';
import type { Scene } from './scene.ts';
import { rootPrecision } from './steps/symbols.ts';
import { exactTime } from './time.ts';

/** In two parts: the verdict, then its reason. */
export function wordVerdict(
  { scene, whether, when, isSketched }: Revealed,
  locale: Locale,
): readonly string[] {
  const { verdict, navigation, stage } = locale.text;
  const { helm, values } = scene;
  if (helm) return courseVerdict(scene, helm, locale);
  if (isSketched) return navigation.verdict[values.steer === 0 ? 'noRange' : 'needsRange'];
  if (values.steer !== 0 && !whether) return navigation.verdict.hidden(stage.sphere(values.steer));
  if (!whether) return verdict.hidden;
  if (!when) return whether.touches ? verdict.yes : verdict.no;
  const [lead = '', reason = ''] = outcomeWords(scene, when, locale);
  return [lead, [reason, ...limitWords(scene, when, locale)].join(' ')];
}

/** Whoever gives a range is asking about it. A bounce would change the answer, so that case is left to the results. */
function rangeWords(scene: Scene, { within, contact, R }: Timing, locale: Locale): string[] {
  const [{ verdict }, { values }] = [locale.text, scene];
  if (!within || (contact && R.sign > 0)) return [];
  if (!within.times) return [verdict.neverInRange];
  const { from, to } = within.times;
  const unit = scene.coords === 'physics' ? unitsOf(values, locale).time : '';
  const time = (t: Exact) => timeOfDayAt(t, values, locale) || withUnit(locale.numbers.named('t', t), unit);
  return [
    to
      ? verdict.inRange(time(from), time(to), withUnit(locale.numbers.value(to.minus(from)), unit))
      : verdict.inRangeFrom(time(from)),
  ];
}

/** The time in range, what the time limit cuts short, and the limit itself. */
function limitWords(scene: Scene, when: Timing, locale: Locale): string[] {
  const { duration, outcome } = when;
  const { verdict } = locale.text;
  const { closest, within } = pastLimit(when);
  const range = within ? [] : rangeWords(scene, when, locale);
  const tellsTime = scene.values.clock !== null && outcome === 'miss' && !when.within;
  if (!duration)
    return tellsTime ? [verdict.closestAt(timeText('t', when.closest().t, scene, locale))] : range;
  const unit = scene.coords === 'physics' ? unitsOf(scene.values, locale).time : '';
  const time = (t: Exact, precision: Precision = { apartFrom: [duration] }) =>
    withUnit(locale.numbers.named('t', t, precision), unit);
  const cut = [
    ...(closest && outcome === 'miss' ? [verdict.closestAt(time(closest.t))] : []),
    ...(within ? [within.to ? verdict.inRangeUntil(time(within.to)) : verdict.inRangeForEver] : []),
  ];
  return cut.length > 0 || outcome === 'too-late'
    ? [...cut, verdict.limit(time(duration, { full: true }))]
    : range;
}

function outcomeWords(scene: Scene, when: Timing, locale: Locale): readonly string[] {
  const { verdict } = locale.text;
  const { named } = locale.numbers;

  const units = unitsOf(scene.values, locale);
  const R = withUnit(named('R', when.R, { full: true }), units.length);
  const distance = (value: Exact = distanceAt(when, when.start)) =>
    withUnit(locale.numbers.value(value, { apartFrom: [when.R] }), units.length);
  const time = (name: string) => {
    const [first] = when.roots;
    return first ? timeText(name, first, scene, locale, rootPrecision(when)) : '';
  };
  switch (when.outcome) {
    case 'hit':
    case 'graze':
      return verdict[when.outcome](time('t₀'), R);
    case 'too-late':
      return verdict.tooLate(time('t'));
    case 'miss':
      return verdict.miss(distance((pastLimit(when).closest ?? when.closest()).distance), R);
    case 'overlap':
      return verdict.overlap(distance(), R);
    case 'not-approaching':
      return verdict.notApproaching;
    case 'no-relative-motion':
      return verdict.noRelativeMotion;
  }
}

/** "distance ≈ 6.083 > R = 5", at the clock's time. */
export function distanceReadout(
  revealed: Revealed,
  time: Time,
  passThrough: boolean,
  locale: Locale,
): string {
  const { givens, where } = revealed;
  const t = exactTime(revealed, time);
  if (t.compare(revealed.scene.exact.start) < 0) return locale.text.navigation.notStarted;
  const centres = where && !passThrough ? exactPositionsAt(where, t) : null;
  const distance = (centres ? centres[0].minus(centres[1]) : givens.d.plus(givens.w.times(t))).length();
  const side = distance.compare(givens.R);
  const { named } = locale.numbers;
  const { length } = unitsOf(revealed.scene.values, locale);
  const R = withUnit(named('R', givens.R, { full: true }), length);
  if (revealed.scene.hasPoints) return withUnit(named(locale.text.timeline.distance, distance), length);
  if (side === 0) return `${locale.text.timeline.distance} = ${R}`;
  return `${named(locale.text.timeline.distance, distance, { apartFrom: [givens.R] })} ${side < 0 ? '<' : '>'} ${R}`;
}

/** Mirror changes the total momentum, and with sphere 2 moving no fixed obstacle accounts for it. */
export function breaksMomentum({ where }: Revealed): boolean {
  if (!where?.impact || where.scene.model !== 'mirror' || where.spheres[1].velocity.isZero) return false;
  return !totalsOf(where, where.impact.velocities).momentum.minus(totalsOf(where).momentum).isZero;
}

/** The givens alone, one sentence a sphere. */
export function describeSpheres(scene: Scene, locale: Locale): string[] {
  const { text, numbers } = locale;
  const { values } = scene;
  return BOTH.map((index) => {
    const { velocity: motion, radius } = scene.exact.spheres[index];
    const start = scene.starts[index];
    const place =
      index === 1 && lacksRange(values)
        ? text.navigation.somewhereOn(headingText(exactOf(values.bearing2 ?? 0), values, locale))
        : numbers.input(scene.places[index]);
    const centre = start.sign === 0 ? place : `${place} (${numbers.named('t', start)})`;
    const size = numbers.input(radius);
    if (values.steer === index + 1 && !scene.helm)
      return text.navigation.setsOff(text.stage.sphere(index + 1), centre);
    return motion.isZero
      ? text.stage.sphereAtRest(index + 1, centre, size)
      : text.stage.sphereMoving(index + 1, centre, size, numbers.input(motion));
  });
}

export function describeGraph(timing: Timing, { text: { graph }, numbers }: Locale): string {
  const start = numbers.named('f(0)', timing.c, { full: true });
  if (timing.a.sign === 0) return graph.flat(start);
  const roots = timing.roots.map((root) => numbers.named('t', root, rootPrecision(timing)));
  return `${graph.parabola(start, numbers.named('t', timing.b.over(timing.a.times(-2))))} ${graph.crossings(roots)}`;
}

export const describeEnds = ({ where }: Revealed, { text, numbers }: Locale): string =>
  where?.duration ? text.stage.ends(numbers.value(where.final[0]), numbers.value(where.final[1])) : '';
