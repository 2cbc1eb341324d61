// A course in words, or the reason why there is none.
import type { Locale } from '../language/locale.ts';
import { unitsOf } from '../language/units.ts';
import { withUnit } from '../language/write-number.ts';
import type { Course } from '../physics/sweep/steer.ts';
import { timeText } from './clock.ts';
import { headingIn, headingText } from './directions.ts';
import { lacksRange } from './position.ts';
import { Scene } from './scene.ts';
import type { Helm } from './velocity.ts';

export function courseVerdict(scene: Scene, helm: Helm, locale: Locale): readonly string[] {
  const { values } = scene;
  const { kind, speed, least, velocity, courses, setsOff } = helm;
  const [words, units, { value }] = [locale.text.navigation.verdict, unitsOf(values, locale), locale.numbers];
  const [{ time, distance }, later] = courses;
  const hasRange = !lacksRange(values);
  const name = locale.text.stage.sphere(helm.index + 1);
  const courseText = (course: Course) =>
    values.dims === 3
      ? withUnit(value(course.velocity), units.speed)
      : headingText(headingIn(course.velocity, values), values, locale);

  if (kind === 'together') return words.together;
  if (kind === 'meets') {
    const when = hasRange ? timeText('t', setsOff.plus(time), scene, locale) : '';
    const rest = [
      words[scene.hasPoints ? 'meet' : 'centresMeet'](when),
      later && words.later(courseText(later)),
    ];
    return [
      speed.sign === 0 ? words.stays(name) : words.steers(name, courseText(courses[0])),
      rest.filter(Boolean).join(' '),
    ];
  }
  const bound = least ?? velocity.length();
  const needed = withUnit(value(bound, { apartFrom: [speed] }), units.speed);
  const [lead, reason] =
    speed.compare(bound) > 0 ? words.overshoots : least ? words.tooSlow(needed) : words.notFaster(needed);
  const nearest = hasRange ? withUnit(value(distance), units.length) : '';
  const best =
    kind !== 'passes' ? words[kind] : speed.sign > 0 && words.closest(courseText(courses[0]), nearest);
  return [lead ?? '', [reason, best].filter(Boolean).join(' ')];
}
