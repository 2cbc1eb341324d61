// Times by the clock, read and written.
import { Exact } from '../math/exact.ts';
import type { FieldValue, Given } from './given.ts';
import { cleaned } from './reader/characters.ts';
import { attempt, refuse } from './reader/refuse.ts';
import type { Reading } from './refusal.ts';

const DAY = 24 * 3600;

const twoFigures = (count: number) => String(count).padStart(2, '0');

/** 13:09, with seconds only if there are some. */
function writeSeconds(seconds: number): string {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(0, seconds % 60 === 0 ? 2 : 3)
    .map(twoFigures)
    .join(':');
}

const FIGURES =
  /^(\d{1,2})(?: ?[:.h]? ?(\d\d)(?: ?: ?(\d\d))?)?(?: ?(?:h|hrs?|hours|heures?))?(?: ?([ap])\.? ?m\.?)?$/;

function parseTimeOfDay(typed: string): Given {
  const text = cleaned(typed)
    .toLowerCase()
    .replace(/^(12([:.]00)? ?)?(noon|midday|midi)$/, '12:00')
    .replace(/^(12([:.]00)? ?)?(midnight|minuit)$/, '0:00');
  const [, written, minutes = 0, seconds = 0, half] = FIGURES.exec(text) ?? refuse({ kind: 'notATimeOfDay' });
  const hours = half ? (Number(written) % 12) + (half === 'p' ? 12 : 0) : Number(written);
  const total = 3600 * hours + 60 * Number(minutes) + Number(seconds);
  if (Number(minutes) > 59 || Number(seconds) > 59 || total > DAY || (half && Number(written) > 12))
    refuse({ kind: 'notATimeOfDay' });
  return { text: writeSeconds(total), value: Exact.ratio(total) };
}

/** 13:09, 1:09 pm, 1309, 13 h 09 or noon. Its value is in seconds since midnight. */
export const readTimeOfDay = (text: string): Reading<Given> => attempt(() => parseTimeOfDay(text));

/** Whether it can be nothing else: 1309 and 13 h 09 may also be lengths of time. */
export const isSurelyTimeOfDay = (text: string): boolean =>
  /[:：]|\d ?[ap]\.? ?m\b|noon|mid(day|i|night)|minuit/i.test(text);

export const isTimeOfDay = (given: FieldValue | null): given is Given =>
  typeof given === 'object' && given !== null && given.text.includes(':');

/** To the nearest `step` seconds. `days` counts the midnights that have passed. */
export function writeTimeOfDay(
  sinceMidnight: Exact,
  step: number,
): { text: string; isExact: boolean; days: number } {
  const seconds = step * Number(sinceMidnight.over(step).plus(0.5).floor());
  const days = Math.floor(seconds / DAY);
  return { text: writeSeconds(seconds - DAY * days), isExact: sinceMidnight.compare(seconds) === 0, days };
}
