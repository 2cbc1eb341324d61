// What each box of the table of givens is called, and what stands in it.
import { describeRefusal } from '../language/describe-refusal.ts';
import type { Given } from '../language/given.ts';
import type { Locale } from '../language/locale.ts';
import { localiseText } from '../language/reader/characters.ts';
import type { Refusal } from '../language/refusal.ts';
import { Exact } from '../math/exact.ts';
import { USUAL_G } from '../physics/impact/legs.ts';
import { findBlanks } from './findings.ts';
import { acrossOf, publicName } from './readings.ts';
import type { RevealedImpact } from './revealed.ts';
import {
  givenDimension,
  groupOf,
  isVelocity,
  keysOf,
  partOf,
  plainGiven,
  quantityOfKey,
  type GivenKey,
} from './scene.ts';
import type { Bounds } from './steps/rows.ts';
import { boundsOf, formulaText, isPiece, lettersOf, numberAt, placeOf, valueText } from './steps/symbols.ts';
import { capitalised, quantityLabel, withoutArticle } from './wording.ts';

export function partName({ scene, problem }: RevealedImpact, key: GivenKey, { text }: Locale): string {
  const part = partOf(key) ?? 'x';
  if (part === 'slant') return text.impact.boxes.slant[problem.isWall ? 'wall' : 'line'];
  return part === 'angle' && scene.angles === 'bearing'
    ? text.controls.bearing
    : text.impact.givens.parts[part];
}

export function boxName(impact: RevealedImpact, key: GivenKey, locale: Locale): string {
  const { givens: words, boxes } = locale.text.impact;
  const [group, part, id = 'e'] = [groupOf(key), partOf(key), quantityOfKey(key)];
  const number = numberAt(impact, placeOf(id));
  const name = impact.names.get(number);
  const isWhole = impact.scenario.bursts && (group === 'u1' || group === 'mass');
  const owned = (what: string) =>
    isWhole
      ? words.ofWhole(what)
      : name
        ? `${name} ${what}`
        : words[isPiece(impact, number) ? 'piece' : 'name'](number, what);
  if (group === 'm1' || group === 'm2' || group === 'm3' || group === 'mass') return owned(words.mass);
  if (group === 'line' || group === 'wall') return `${words[group]} ${part}`;
  if (group === 'force' || group === 'travel') return boxes[group];
  if (group === 'e' || group === 'impulse' || group === 'lasts') return words[group];
  if (!isVelocity(group)) return capitalised(withoutArticle(quantityLabel(impact, group, locale)));
  const shownPart = impact.problem.isOblique || part !== 'x' ? partName(impact, key, locale) : '';
  return owned(words.velocity(group === 'u1' || group === 'u2' ? words.before : words.after, shownPart));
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
  const { setup, carried, frame, readings, formulas } = impact;
  const [group, part, id, dimension] = [groupOf(key), partOf(key), quantityOfKey(key), givenDimension(key)];
  const [isCarried, isComponent] = [carried.includes(group), part === 'x' || part === 'y'];
  const isImplied =
    isComponent &&
    keysOf(group)
      .slice(0, 2)
      .some((each) => setup.givens[each]);
  const typed = key === 'g' ? (impact.scene.setups[0].givens.g ?? plainGiven(USUAL_G)) : setup.givens[key];
  const given = isCarried
    ? undefined
    : (typed ?? (isImplied || key === 'thrown1' ? plainGiven(0) : undefined));
  const [reading, formula] = id ? [readings[id], formulas[id]] : [];
  const quantity =
    id && reading && impact.showsUnknowns
      ? ([publicName(id, impact), reading.toNumber()] as const)
      : undefined;
  if (given) return { kind: 'given', text: localiseText(given.text, locale.language), given, quantity };
  const kind = isCarried ? 'carried' : 'found';
  if (reading) {
    const text = rounded(reading, lettersOf(dimension, impact), locale, boundsOf(dimension, impact));
    const isOnlyHere = isCarried ? isComponent || !part : key === 'e' && !findBlanks(impact).includes(key);
    return { kind, text, quantity: isOnlyHere ? quantity : undefined };
  }
  if (formula)
    return {
      kind,
      text: formulaText(formula, impact, locale, dimension === 'angle').replace(/ (?=[+−])|(?<=[+−]) /g, ''),
    };
  if (id || frame.source !== 'unknown' || !frame.isKnown || !impact.showsUnknowns)
    return { kind: isCarried ? kind : 'blank', text: '?' };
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
