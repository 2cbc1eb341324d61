// What is written beside the balls, arrows and angles of the before-and-after figure.
import type { Locale } from '../../language/locale.ts';
import { localiseText } from '../../language/reader/characters.ts';
import { withUnit } from '../../language/write-number.ts';
import { Exact } from '../../math/exact.ts';
import { MEASURES, type QuantityId } from '../../physics/impact/measures.ts';
import { MASSES, type LegId, type Place, type VelocityName } from '../../physics/impact/story.ts';
import type { Name } from '../../working/tokens.ts';
import { isByMomentum, velocityAmong } from '../readings.ts';
import { readingUnit, velocityForms } from '../results.ts';
import type { RevealedImpact } from '../revealed.ts';
import { keyOfPart } from '../scene.ts';
import {
  formulaText,
  numberAt,
  plainRow,
  sphereSymbol,
  statement,
  symbolText,
  velocitySymbol,
} from '../steps/symbols.ts';
import { referenceSymbol } from '../wording.ts';
import { halfOf } from './layout.ts';
import { badgeOf } from './sketch.ts';

/** A longer formula stands in the results, where it can be typeset. */
const LONGEST_LABEL = 22;
const LONGEST_ANGLE = 8;

const isNamed = ({ names }: RevealedImpact, { sub }: Name) =>
  [...names.values()].some((name) => name === sub);

/** Beside its own ball, a symbol needs no name after it. */
const shortSymbol = (impact: RevealedImpact, symbol: Name) =>
  symbolText(isNamed(impact, symbol) ? { ...symbol, sub: undefined } : symbol);

/** "h = 2 m", or with no symbol "2 m"; undefined while it is unknown or hidden. */
function stateValue(
  impact: RevealedImpact,
  id: QuantityId,
  symbol: string,
  locale: Locale,
): string | undefined {
  const [value, formula, { dimension }] = [impact.readings[id], impact.formulas[id], MEASURES[id]];
  if (value) return statement(symbol, [value], dimension, impact, locale);
  const text = formula && withUnit(formulaText(formula, impact, locale), readingUnit(impact, id));
  if (!text || text.length > LONGEST_LABEL) return text && symbol;
  return symbol && symbol !== text ? `${symbol}\u00a0=\u00a0${text}` : text;
}

const unknown = (symbol: string) => `${symbol}\u00a0=\u00a0?`;

/** With the sphere's name, where that is too long for its ball. */
export function massLabel(impact: RevealedImpact, place: Place, locale: Locale): string | undefined {
  const { isOblique, isWall, pieces } = impact.problem;
  const name = impact.names.get(numberAt(impact, place));
  const symbol = shortSymbol(impact, sphereSymbol(impact, 'm', place));
  // "m = 3m" would say nothing, and a name or the room for less leaves the mass bare.
  const isBare = isOblique || pieces === 3 || name !== undefined;
  const mass =
    stateValue(impact, MASSES[place], isBare ? '' : symbol, locale) ?? (isWall ? '' : unknown(symbol));
  return [name !== badgeOf(impact, place) && name, mass].filter(Boolean).join(',\u00a0') || undefined;
}

export const wholeMassLabel = (impact: RevealedImpact, locale: Locale): string | undefined =>
  stateValue(impact, 'mass', '', locale);

export function legLabel(impact: RevealedImpact, id: LegId | 'thrown1', locale: Locale): string {
  const [token] = referenceSymbol(impact, { id, impact: impact.index }, locale);
  const symbol = token?.kind === 'name' ? shortSymbol(impact, token) : '';
  return stateValue(impact, id, symbol, locale) ?? unknown(symbol);
}

export function velocityLabel(impact: RevealedImpact, name: VelocityName, locale: Locale): string {
  const { problem, setup, readings } = impact;
  const own = velocitySymbol(impact, name);
  const [symbol, vector] = [shortSymbol(impact, own), velocityAmong(readings, name)];
  // Beside P, "u = 4u" would read as an equation.
  const lead = isNamed(impact, own) || impact.posed.letters.has(symbol) ? '' : symbol;
  if (!problem.isOblique) return stateValue(impact, `${name}.x`, lead, locale) ?? unknown(symbol);
  if (vector?.isZero) return statement(lead, [vector.x], 'speed', impact, locale);
  const isPolar = !setup.givens[keyOfPart(name, 'x')] && (setup.isPolar || !vector);
  const speed =
    isPolar &&
    (setup.isPolar || setup.givens[keyOfPart(name, 'speed')]) &&
    stateValue(impact, `${name}.speed`, lead, locale);
  if (speed) return speed;
  if (vector) return statement(lead, vector.parts, 'speed', impact, locale);
  const [form] = velocityForms(impact, name) ?? [];
  const text = form && withUnit(plainRow(form, locale), readingUnit(impact, `${name}.x`));
  if (!text) return speed === '' ? symbol : unknown(symbol);
  return text.length > LONGEST_LABEL ? symbol : lead ? `${lead}\u00a0=\u00a0${text}` : text;
}

/** A sketched arrow's angle is only an example, so it is marked when it has a number or a short formula of its own. */
export function angleLabel(impact: RevealedImpact, name: VelocityName, drawn: Exact, locale: Locale): string {
  const { readings, formulas, setup, scene, frame, problem } = impact;
  const isFromAxis = isByMomentum(impact) || (problem.sticks && halfOf(name) === 1);
  const [slant, angle] = (['slant', 'angle'] as const).map((part) => setup.givens[keyOfPart(name, part)]);
  // A letter alone is acute, so from a line along the x axis it is the very angle that is marked.
  const isAlongX =
    scene.angles === 'axis' && (isFromAxis || frame.line[problem.isWall ? 'x' : 'y'].sign === 0);
  const typed =
    isFromAxis || !slant
      ? isAlongX && angle?.text.replace('-', '') === angle?.letter
        ? angle
        : undefined
      : slant;
  if (typed?.letter) return localiseText(typed.text.replace(/^-(?=.$)/, ''), locale.language);
  const isExact = readings[`${name}.angle`] && (isFromAxis || frame.isKnown);
  const value = isExact ? drawn : isFromAxis ? undefined : readings[`${name}.slant`];
  if (value) return statement('', [value], 'angle', impact, locale);
  const formula = isFromAxis ? undefined : formulas[`${name}.slant`];
  const text = formula ? formulaText(formula, impact, locale, true) : '';
  return text.length > LONGEST_ANGLE ? '' : text;
}
