// What each box of the table of givens is called, and what stands in it.
import { describeRefusal } from '../language/describe-refusal.ts';
import type { Given } from '../language/given.ts';
import type { Locale } from '../language/locale.ts';
import { localiseText } from '../language/read-number.ts';
import type { Refusal } from '../language/refusal.ts';
import type { Exact } from '../math/exact.ts';
import { acrossOf } from '../physics/impact/laws.ts';
import { publicName, readingOfKey } from './readings.ts';
import { readingForms } from './results.ts';
import type { RevealedImpact } from './revealed.ts';
import { givenDimension, groupOf, isVelocity, keysOf, partOf, plainGiven, type GivenKey } from './scene.ts';
import type { Bounds } from './steps/rows.ts';
import { boundsOf, lettersOf, measureOf, placeOf, plainRow, valueText } from './steps/symbols.ts';

export const partName = ({ scene }: RevealedImpact, key: GivenKey, { text }: Locale): string =>
  partOf(key) === 'angle' && scene.angles === 'bearing'
    ? text.controls.bearing
    : text.impact.givens.parts[partOf(key) ?? 'x'];

export function boxName(impact: RevealedImpact, key: GivenKey, locale: Locale): string {
  const words = locale.text.impact.givens;
  const [group, part] = [groupOf(key), partOf(key)];
  const sphere = impact.numbers[placeOf(key)] ?? 1;
  if (group === 'm1' || group === 'm2') return words.name(sphere, words.mass);
  if (group === 'line' || group === 'wall') return `${words[group]} ${part}`;
  if (!isVelocity(group)) return words[group];
  const shownPart = part && (impact.problem.isOblique || part !== 'x') ? partName(impact, key, locale) : '';
  return words.name(sphere, words.velocity(group.startsWith('u') ? words.before : words.after, shownPart));
}

export interface BoxState {
  readonly kind: 'given' | 'carried' | 'found' | 'blank';
  readonly text: string;
  readonly given?: Given;
  /** Its `data-quantity` and `data-value`, where no result has them. */
  readonly quantity?: readonly [string, number];
}

function rounded(value: Exact, letters: string, locale: Locale, apartFrom?: Bounds): string {
  const { text, isExact } = valueText(value, letters, locale, apartFrom);
  return isExact ? text : `≈${text}`;
}

export function describeBox(impact: RevealedImpact, key: GivenKey, locale: Locale): BoxState {
  const { setup, carried, working, readings } = impact;
  const [group, part, name] = [groupOf(key), partOf(key), readingOfKey(key)];
  const isCarried = keysOf(group).some((each) => carried[each]);
  const isImplied =
    (part === 'x' || part === 'y') &&
    keysOf(group)
      .slice(0, 2)
      .some((each) => setup.givens[each]);
  const given = isCarried ? undefined : (setup.givens[key] ?? (isImplied ? plainGiven(0) : undefined));
  const reading = name && readings[name];
  const quantity =
    name && reading && impact.showsUnknowns
      ? ([publicName(name, impact), reading.toNumber()] as const)
      : undefined;
  if (given) return { kind: 'given', text: localiseText(given.text, locale.language), given, quantity };

  if (name && reading) {
    const text = rounded(
      reading,
      lettersOf(measureOf(name), impact),
      locale,
      boundsOf(measureOf(name), impact),
    );
    return isCarried
      ? { kind: 'carried', text, quantity: carried[key] && quantity }
      : { kind: 'found', text };
  }
  const [formula] = (name && readingForms(impact, name)) ?? [];
  if (formula) return { kind: 'found', text: plainRow(formula, locale).replaceAll(' ', '') };
  const frame = working?.frame;
  if (frame?.source !== 'change' || (group !== 'line' && group !== 'wall') || !impact.showsUnknowns)
    return { kind: 'blank', text: '?' };
  // A direction of any length will do, so its longer part is made 1.
  const { x, y } = group === 'line' ? frame.line : acrossOf(frame.line);
  const longer = x.abs().compare(y.abs()) >= 0 ? x.abs() : y.abs();
  return { kind: 'found', text: rounded((part === 'x' ? x : y).over(longer), '', locale) };
}

/** A value out of range is refused with what it would mean. */
export function boxRefusal(key: GivenKey, refusal: Refusal, locale: Locale): string {
  const words = locale.text.impact.givens;
  const usual = describeRefusal(refusal, locale);
  if (refusal.kind !== 'outOfRange' || refusal.range.min < 0) return usual;
  if (key === 'e') return words.eRange;
  return givenDimension(key) === 'mass' ? `${words.massRange} ${usual}` : usual;
}
