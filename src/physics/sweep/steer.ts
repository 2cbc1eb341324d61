// Setting a course. After a time τ the one that steers can be anywhere at a distance Vτ from where it set off, and the
// other is at g + τ v. So they can meet when ‖g + τ v‖ = Vτ, a quadratic in τ. Otherwise the best that it can do at any τ
// is to head for g + τ v, and it falls short by ‖g + τ v‖ − Vτ, which is convex and has its least value in closed form.
import { ExactVec } from '../../math/exact-vector.ts';
import { Exact } from '../../math/exact.ts';

export interface Chase {
  /** g: from the one that steers to the other, as it sets off. */
  readonly gap: ExactVec;
  /** v: the other's. */
  readonly velocity: ExactVec;
  /** V: its own. */
  readonly speed: Exact;
  /** No earlier τ counts, because the other has not started. */
  readonly wait: Exact;
}

export interface Course {
  readonly velocity: ExactVec;
  /** τ at the meeting or the closest approach. */
  readonly time: Exact;
  readonly distance: Exact;
}

export interface Steering extends Chase {
  /**
   * 'passes': it cannot meet the other, and one course comes closest. With the rest no course is best: they start
   * 'together'; or it is left 'behind' whatever it does; or at 'level' speeds a nearer course can always be found.
   */
  readonly kind: 'meets' | 'passes' | 'together' | 'behind' | 'level';
  /** The sooner first. Where no course is best, it heads straight for the other. */
  readonly courses: readonly [Course, ...Course[]];
  /** The least speed at which they could meet; null when every speed that is enough has a lower one. */
  readonly least: Exact | null;
}

const ZERO = Exact.of(0);

/** aτ² + bτ + c = ‖g + τ v‖² − V²τ², with its roots in increasing order. */
export function chaseQuadratic({ gap, velocity, speed }: Chase) {
  const [a, b, c] = [velocity.dot(velocity).minus(speed.squared()), gap.dot(velocity).times(2), gap.dot(gap)];
  const delta = b.squared().minus(a.times(c).times(4));
  if (a.sign === 0) return { a, b, c, delta, roots: b.sign === 0 ? [] : [c.over(b).negated()] };
  if (delta.sign < 0) return { a, b, c, delta, roots: [] };
  const root = delta.sqrt().times(a.sign);
  const offsets = delta.sign === 0 ? [root] : [root.negated(), root];
  return { a, b, c, delta, roots: offsets.map((offset) => offset.minus(b).over(a.times(2))) };
}

/** The speed that meets at τ is ‖v + g/τ‖, which is least where that is square to g. */
function leastSpeed({ gap, velocity, wait }: Chase): Exact | null {
  if (gap.isZero) return wait.sign > 0 ? velocity.length() : null;
  const rate = gap.dot(velocity).negated().over(gap.dot(gap));
  if (rate.sign <= 0) return null;
  return velocity.plus(rate.times(wait).compare(1) > 0 ? gap.over(wait) : gap.times(rate)).length();
}

function headingFor({ gap, velocity, speed }: Chase, time: Exact): Course {
  const aim = gap.plus(velocity.times(time));
  const reach = aim.length();
  const anyWay = new ExactVec(speed, ZERO, gap.z && ZERO);
  return {
    velocity: reach.sign === 0 ? anyWay : aim.times(speed.over(reach)),
    time,
    distance: reach.minus(speed.times(time)).abs(),
  };
}

function bestCourses(chase: Chase): Pick<Steering, 'kind' | 'courses'> {
  const { gap, velocity, speed, wait } = chase;
  const { a, b, c, roots } = chaseQuadratic(chase);
  if (c.sign === 0 && wait.sign === 0) return { kind: 'together', courses: [headingFor(chase, ZERO)] };

  const isAlongside = a.sign === 0 && c.sign === 0;
  const [sooner, ...later] = (isAlongside ? [wait] : roots)
    .filter((time) => time.compare(wait) >= 0)
    .map((time) => ({ velocity: gap.over(time).plus(velocity), time, distance: ZERO }));
  if (sooner) return { kind: 'meets', courses: [sooner, ...later] };

  const across = gap.crossSquared(velocity);
  if (a.sign > 0) {
    const time = speed.times(across.over(a).sqrt()).minus(b.over(2)).over(velocity.dot(velocity));
    if (time.compare(wait) > 0) return { kind: 'passes', courses: [headingFor(chase, time)] };
  }
  const isLevel = a.sign === 0 && b.sign >= 0 && across.sign > 0;
  return {
    kind: isLevel ? 'level' : wait.sign > 0 ? 'passes' : 'behind',
    courses: [headingFor(chase, wait)],
  };
}

export const steer = (chase: Chase): Steering => ({
  ...chase,
  ...bestCourses(chase),
  least: leastSpeed(chase),
});
