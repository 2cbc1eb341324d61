// The statement and the worked answer of an exercise from Explore.
import { isYDown } from '../../drawing/projection.ts';
import { textOf } from '../../language/given.ts';
import type { Locale } from '../../language/locale.ts';
import { isTimeOfDay } from '../../language/time-of-day.ts';
import { unitsOf } from '../../language/units.ts';
import { withUnit } from '../../language/write-number.ts';
import { BOTH, type SphereIndex } from '../../physics/types.ts';
import { angleText, givenText } from '../../working/given-text.ts';
import { NOTHING_HIDDEN } from '../../working/hiding.ts';
import { asksAny, questionIdOf } from '../../working/question.ts';
import type { Step } from '../../working/tokens.ts';
import { fieldOf, NAMES, vectorFields, type Field } from '../fields.ts';
import { reveal } from '../revealed.ts';
import type { Scene } from '../scene.ts';
import { solveScene } from '../solution.ts';
import { bounceSteps, conservationSteps } from '../steps/bounce.ts';
import { closestSightStep, closestSteps, withinSteps } from '../steps/closest.ts';
import { tunnellingSteps } from '../steps/tunnelling.ts';
import { relativeVelocityStep } from '../steps/velocity.ts';
import { whenSteps } from '../steps/when.ts';
import { velocityFormOf } from '../velocity.ts';
import { BOUNCE_ASKS, SAMPLING_ASKS, type AskedSweep } from './asks.ts';

const fieldsText = ({ values }: Scene, fields: readonly Field[], unit: string, locale: Locale) =>
  givenText(
    fields.map((field) => textOf(values[field] ?? 0)),
    unit,
    locale,
  );

function motionText(scene: Scene, index: SphereIndex, locale: Locale): string {
  const { values } = scene;
  const { motion } = locale.text.statements;
  const [form, unit] = [velocityFormOf(values, index), unitsOf(values, locale).speed];
  const components = vectorFields('velocity', index, values.dims);
  if (form === 'components') return motion.components(fieldsText(scene, components, unit, locale));
  const speed =
    values[fieldOf('speed', index)] === null
      ? withUnit(locale.numbers.input(scene.exact.spheres[index].velocity.length()), unit)
      : fieldsText(scene, [fieldOf('speed', index)], unit, locale);
  if (form === 'course') return motion.course(speed);
  return motion[form](
    speed,
    form === 'direction'
      ? fieldsText(scene, components, '', locale)
      : angleText(textOf(values[fieldOf('angle', index)] ?? 0), values.angles, locale),
  );
}

const WITHIN_ASKS = ['within.from', 'within.to', 'within.length'];

export function exploreGivens(exercise: AskedSweep, locale: Locale): string[] {
  const { scene, substeps } = exercise;
  const { values, exact } = scene;
  const [words, units] = [locale.text.statements, unitsOf(values, locale)];
  const given = (field: Field, unit: string) => fieldsText(scene, [field], unit, locale);
  const who = (index: SphereIndex) => values[NAMES[index]] || words.who(index + 1);
  const spheres = BOTH.map((index) => {
    const radius = given(fieldOf('r', index), units.length);
    const place =
      index === 1 && values.bearing2 !== null
        ? words.sighted[values.angles](
            values.range2 === null ? '' : given('range2', units.length),
            angleText(textOf(values.bearing2), values.angles, locale),
            who(0),
          )
        : words.at(fieldsText(scene, vectorFields('position', index, values.dims), units.length, locale));
    const start = values[fieldOf('start', index)];
    const when = scene.hasStarts
      ? words.atTime(isTimeOfDay(start) ? start.text : `t = ${given(fieldOf('start', index), units.time)}`)
      : '';
    const isAtRest = exact.spheres[index].velocity.isZero && velocityFormOf(values, index) !== 'course';
    const sentence = isAtRest
      ? words.atRest(who(index), place, radius)
      : words.moving(who(index), place + when, motionText(scene, index, locale), radius);
    return values[NAMES[index]] ? sentence : sentence.charAt(0).toUpperCase() + sentence.slice(1);
  });
  const { helm } = scene;
  const usesSymbols = asksAny(exercise, [
    'a',
    'b',
    'c',
    'delta',
    'normal',
    'w',
    'w.speed',
    'w.angle',
    'closest.angle',
  ]);
  const bounce =
    scene.model === 'impulse'
      ? words.masses(given('m1', units.mass), given('m2', units.mass), given('e', ''))
      : exact.spheres[1].velocity.isZero
        ? words.fixed(who(1), who(0))
        : words.mirrors;
  const hasBearing = BOTH.some((index) => velocityFormOf(values, index) === 'bearing');
  return [
    values.clock !== null && words.clock(textOf(values.clock)),
    ...spheres,
    helm && words.steers(who(helm.index), who(helm.index === 0 ? 1 : 0)),
    helm && helm.courses.length > 1 && words.sooner,
    usesSymbols && NAMES.some((name) => values[name]) && words.numbered(who(0), who(1)),
    isYDown(values) && words.yDown,
    values.angles === 'bearing' &&
      (hasBearing ||
        values.bearing2 !== null ||
        asksAny(exercise, ['w.angle', 'course.angle', 'closest.angle'])) &&
      words.north,
    exact.duration && !scene.isOneStep && words.until(given('duration', units.time)),
    asksAny(exercise, WITHIN_ASKS) && words.range(given('within', units.length)),
    asksAny(exercise, BOUNCE_ASKS.slice(1)) && bounce,
    asksAny(exercise, SAMPLING_ASKS) && words.sampled(substeps),
  ].filter((sentence) => typeof sentence === 'string');
}

/** The very steps that the app's tabs show, as far as the asks need them. */
export function exploreSteps(exercise: AskedSweep, locale: Locale): Step[] {
  const { scene, substeps } = exercise;
  const revealed = reveal(solveScene(scene), NOTHING_HIDDEN);
  const { when } = revealed;
  // A course, and whatever is found with no range, has one derivation from end to end.
  const whole = scene.helm || !when ? whenSteps(revealed, locale, 'usual') : [];
  if (!when || exercise.asks.every((id) => /^(course|later)\./.test(questionIdOf(id)))) return whole;
  const asks = (...ids: readonly string[]) => asksAny(exercise, ids);
  const bounces = asks(...BOUNCE_ASKS);
  const needsPlace = bounces || asks('p1');
  const needsTime = needsPlace || asks('outcome', 't0', 'entry', 'exit', ...SAMPLING_ASKS);
  const needsQuadratic = needsTime || asks('a', 'b', 'c', 'delta');
  const needsVelocity = asks('after1', 'after2', 'final1', 'lost');
  const isNeeded: Partial<Record<string, boolean>> = {
    place: true,
    resolve: true,
    starts: true,
    contact: needsQuadratic,
    relative: !scene.hasPoints || exercise.asks.some((id) => /^(w|closest)/.test(questionIdOf(id))),
    coefficients: needsQuadratic,
    discriminant: needsTime || asks('delta'),
    motion: needsTime,
    equate: needsTime,
    roots: needsTime,
    outcome: needsTime,
    positions: needsPlace,
    normal: bounces,
    split: needsVelocity && scene.model === 'mirror',
    mirror: needsVelocity,
    impulse: needsVelocity || asks('impulse'),
    pushed: needsVelocity,
    remaining: asks('final1'),
    final: asks('final1'),
    caught: asks('caught'),
    missed: asks('caught'),
    window: asks('enough') && !asks('caught'),
    guarantee: asks('enough'),
  };
  const needed = (steps: Step[]) => steps.filter(({ id }) => isNeeded[id]);
  return [
    ...(scene.helm ? whole : needed(whenSteps(revealed, locale))),
    ...(asks('w.speed', 'w.angle') ? [relativeVelocityStep(scene, when, locale)] : []),
    ...(asks('closest.t', 'closest.distance', 'closest.angle') ? closestSteps(when, locale) : []),
    ...(asks('closest.angle') ? [closestSightStep(scene, when, locale)] : []),
    ...(asks(...WITHIN_ASKS) ? withinSteps(when, locale) : []),
    ...(bounces ? needed(bounceSteps(revealed, locale)) : []),
    ...(asks('lost') ? conservationSteps(revealed, locale) : []),
    ...(asks(...SAMPLING_ASKS) ? needed(tunnellingSteps(revealed, substeps, locale)) : []),
  ];
}
