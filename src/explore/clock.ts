// A scene's clock, and its late starts. A start is kept as it was given: as a t, or as a time of day.
import { exactOf, spellValue } from '../language/given.ts';
import type { Locale } from '../language/locale.ts';
import type { Precision } from '../language/rounding.ts';
import { isTimeOfDay, writeTimeOfDay } from '../language/time-of-day.ts';
import { clockTime, systemOf, unitsOf } from '../language/units.ts';
import { withUnit } from '../language/write-number.ts';
import { Exact } from '../math/exact.ts';
import { unitOf } from '../math/units.ts';
import { BOTH, type SphereIndex } from '../physics/types.ts';
import { fieldOf, type Edit, type Values } from './fields.ts';

const HALF_DAY = 12 * 3600;

const secondsPerUnit = (values: Values) => unitOf('time', systemOf(values))?.size ?? Exact.of(1);

/** The t at which it is at its given position. More than twelve hours before the clock is the next day. */
export function startIn(values: Values, index: SphereIndex): Exact {
  const given = values[fieldOf('start', index)];
  if (!isTimeOfDay(given)) return exactOf(given);
  const seconds = given.value.minus(exactOf(values.clock ?? 0));
  return seconds.plus(seconds.compare(-HALF_DAY) < 0 ? 2 * HALF_DAY : 0).over(secondsPerUnit(values));
}

/** When the clock goes, times of day become the t that they stood for. */
export function withoutClockEdit(before: Values): Edit {
  const starts = BOTH.flatMap((index) => {
    const field = fieldOf('start', index);
    return isTimeOfDay(before[field]) ? [[field, spellValue(startIn(before, index))]] : [];
  });
  return { clock: null, ...(Object.fromEntries(starts) as Edit) };
}

/** "12:33" or "≈ 12:33", with seconds where the scene counts in them. Empty with no clock. */
export function timeOfDayAt(t: Exact, values: Values, { text }: Locale): string {
  const unit = secondsPerUnit(values);
  if (values.clock === null || t.abs().times(unit).compare(1e9) > 0) return '';
  const clock = exactOf(values.clock);
  const step = unit.compare(1) > 0 && clock.over(60).isInteger ? 60 : 1;
  const { text: time, isExact, days } = writeTimeOfDay(clock.plus(t.times(unit)), step);
  return `${isExact ? '' : '≈\u00a0'}${days === 0 ? time : text.navigation.onDay(time, days)}`;
}

/** What follows a time and its unit: the time of day, or else hours and minutes. */
export function timeAside(t: Exact, values: Values, locale: Locale): string {
  const timeOfDay = timeOfDayAt(t, values, locale);
  return timeOfDay ? `(${timeOfDay})` : clockTime(t, values);
}

/** "t ≈ 0.608 h (≈ 12:36)". */
export function timeText(
  name: string,
  t: Exact,
  { values }: { readonly values: Values },
  locale: Locale,
  precision?: Precision,
): string {
  const unit = values.coords === 'physics' ? unitsOf(values, locale).time : '';
  return `${withUnit(locale.numbers.named(name, t, precision), unit)} ${timeAside(t, values, locale)}`.trim();
}
