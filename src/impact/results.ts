// All the results of the impact on screen, and its givens for a board or a page that has no fields.
import type { Locale } from '../language/locale.ts';
import { withUnit } from '../language/write-number.ts';
import { MEASURES, type QuantityId } from '../physics/impact/measures.ts';
import { velocitiesOf } from '../physics/impact/pose.ts';
import { MASSES, type ScalarName, type VelocityName } from '../physics/impact/story.ts';
import { WHENS } from '../physics/impact/totals.ts';
import type { Result } from '../working/results.ts';
import { rowsInside, type Row } from '../working/tokens.ts';
import { outcomeForms } from './answers.ts';
import { findBlanks } from './findings.ts';
import { IMPACT_QUANTITIES } from './quantities.ts';
import { isByMomentum, ownerOf, publicName, scaleFormula } from './readings.ts';
import { hasSolution, type RevealedImpact } from './revealed.ts';
import { keyOfPart, keysOf, type Part } from './scene.ts';
import { unitOfFormula } from './steps/named.ts';
import { degreeForms, equal, resultForms } from './steps/rows.ts';
import {
  boundsOf,
  formulaText,
  numberAt,
  placeOf,
  plainRow,
  statement,
  unitFor,
  velocitySymbol,
} from './steps/symbols.ts';
import { bodyName, capitalised, quantityLabel, referenceSymbol, withoutArticle } from './wording.ts';

/** The ways to write a number, or its formula; null when it is unknown or hidden. */
export function readingForms(impact: RevealedImpact, id: QuantityId): Row[] | null {
  const [value, formula, { dimension, velocity }] = [
    impact.readings[id],
    impact.formulas[id],
    IMPACT_QUANTITIES[id],
  ];
  if (!value) return formula ? outcomeForms({ kind: 'formula', formula }, dimension, impact) : null;
  if (dimension === 'angle')
    return degreeForms(value, velocity && id === `${velocity}.angle` ? impact.scene.angles : 'axis');
  return resultForms(
    [value],
    impact.style,
    boundsOf(dimension, impact),
    scaleFormula(dimension, impact.letters),
  );
}

/** Of a velocity or a momentum in the plane. */
function pairForms(
  impact: RevealedImpact,
  name: VelocityName | 'momentum' | `momentum1.${'before' | 'after'}`,
): Row[] | null {
  const ids = [`${name}.x`, `${name}.y`] as const;
  const [x, y] = ids.map((id) => impact.readings[id]);
  if (x && y)
    return resultForms([x, y], impact.style, [], scaleFormula(MEASURES[ids[0]].dimension, impact.letters));
  const [first, second] = ids.map((id) => readingForms(impact, id)?.[0]);
  return first && second ? [[{ kind: 'tuple', parts: [first, second] }]] : null;
}

export const velocityForms = (impact: RevealedImpact, name: VelocityName): Row[] | null =>
  impact.problem.isOblique ? pairForms(impact, name) : readingForms(impact, `${name}.x`);

/** The unit that goes with `readingForms`. */
export function readingUnit(impact: RevealedImpact, id: QuantityId): string {
  const [{ dimension }, formula] = [IMPACT_QUANTITIES[id], impact.formulas[id]];
  if (dimension === 'angle') return '';
  return formula || id === 'lasts'
    ? unitOfFormula(formula, dimension, impact, id)
    : unitFor(dimension, impact);
}

export interface ImpactResult extends Result {
  /** The quantities whose values it shows. */
  readonly ids: readonly QuantityId[];
  readonly beside?: ImpactResult;
}

/** Two results share one line under one label; one alone keeps its own. */
const sideBySide = (label: string, [first, second]: readonly ImpactResult[]): ImpactResult[] =>
  first && second ? [{ ...first, label, beside: second }] : first ? [first] : [];

export function impactResults(impact: RevealedImpact, locale: Locale): ImpactResult[] {
  const { problem, readings, setup, scenario, carried, index } = impact;
  if (!impact.showsUnknowns || !hasSolution(impact)) return [];
  const labels = locale.text.impact.results;
  const who = (id: QuantityId) => bodyName(impact, numberAt(impact, placeOf(id)), locale);
  const symbolOf = (id: QuantityId) => referenceSymbol(impact, { id, impact: index }, locale);
  function result(
    label: string,
    ids: readonly QuantityId[],
    symbol?: Row,
    written?: Row[] | null,
  ): ImpactResult[] {
    const [id] = ids;
    const forms = id && (written === undefined ? readingForms(impact, id) : written);
    if (!forms) return [];
    const values = Object.fromEntries(
      ids.flatMap((each) => (readings[each] ? [[publicName(each, impact), readings[each].toNumber()]] : [])),
    );
    return [
      {
        label: capitalised(label),
        row: equal(symbol ?? symbolOf(id), ...forms),
        unit: readingUnit(impact, id),
        ids,
        values,
      },
    ];
  }

  /** The components and the speed and angle, whichever of them is not in the table as a given. */
  function velocity(name: VelocityName): ImpactResult[] {
    const isTyped = (other: VelocityName, part: Part) =>
      part === 'x' || part === 'y'
        ? carried.includes(other) ||
          keysOf(other)
            .slice(0, 2)
            .some((key) => setup.givens[key])
        : !carried.includes(other) && setup.givens[keyOfPart(other, part)];
    const untyped = (...parts: readonly Part[]) =>
      velocitiesOf(problem)
        .filter((other) => ownerOf(problem, other) === name && (other === name || problem.sticks))
        .flatMap((other) =>
          parts.flatMap((part) => (isTyped(other, part) ? [] : [`${other}.${part}` as const])),
        );
    const isShared = problem.sticks && !problem.isWall && name === 'v1';
    const label = isShared
      ? labels.together
      : problem.bursts && name === 'u1'
        ? labels.before(locale.text.impact.quantities.whole)
        : labels[name === 'u1' || name === 'u2' ? 'before' : 'after'](who(`${name}.x`));
    const components = problem.isOblique ? untyped('x', 'y') : untyped('x');
    const parts = result(label, components, [velocitySymbol(impact, name)], velocityForms(impact, name));
    if (!problem.isOblique) return parts;
    const { angles } = impact.scene;
    return [
      ...parts,
      ...sideBySide(capitalised(parts.length > 0 ? labels.polar[angles] : label), [
        ...result(parts.length > 0 ? labels.speed : label, untyped('speed')),
        ...result(labels.heading[angles], untyped('angle')),
      ]),
    ];
  }

  const blanks = findBlanks(impact);
  const isBlank = (name: VelocityName) => blanks.some((id) => IMPACT_QUANTITIES[id].velocity === name);
  const owners = velocitiesOf(problem).filter((name) => ownerOf(problem, name) === name);
  const isFreeE = impact.formulas.e?.op === 'letter' && !impact.posed.letters.has(impact.formulas.e.name);
  const isGain = readings['energy.lost']?.sign === -1;
  const ifBlank = (id: (typeof MASSES)[number] | ScalarName, label: string) =>
    scenario.given[id] || carried.includes(id) ? [] : result(label, [id]);
  const plain = (id: QuantityId) => result(quantityLabel(impact, id, locale), [id]);
  const vectorOf = (name: 'momentum' | `momentum1.${'before' | 'after'}`, label: string) => {
    if (!problem.isOblique) return result(label, [`${name}.x`]);
    const symbol = symbolOf(`${name}.size`).flatMap(rowsInside).flat();
    return result(label, [`${name}.x`, `${name}.y`], symbol, pairForms(impact, name));
  };
  const momentum = problem.isWall
    ? WHENS.flatMap((when) => vectorOf(`momentum1.${when}`, labels.momentum[when]))
    : vectorOf('momentum', labels.momentum.total);
  const energy = problem.bursts
    ? ifBlank('released', labels.released)
    : result(isGain ? labels.gained : labels.energy.lost, ['energy.lost']);
  return [
    ...owners.filter(isBlank).flatMap(velocity),
    ...MASSES.flatMap((id) => ifBlank(id, labels.mass(who(id)))),
    ...(isFreeE || !blanks.includes('e') ? [] : ifBlank('e', labels.e)),
    ...[...scenario.legs, 'mu' as const].flatMap((id) =>
      ifBlank(id, withoutArticle(quantityLabel(impact, id, locale))),
    ),
    ...sideBySide(
      labels.deflections,
      problem.isOblique
        ? (['deflection1', 'deflection2'] as const).flatMap((id) => result(labels.deflection(who(id)), [id]))
        : [],
    ),
    ...(problem.isOblique ? result(labels.toWall, ['wall.angle']) : []),
    ...blanks.filter((id) => id === 'wall.direction' || id === 'line.angle').flatMap(plain),
    ...ifBlank('impulse', labels.impulse),
    ...ifBlank('force', withoutArticle(quantityLabel(impact, 'force', locale))),
    ...ifBlank('lasts', locale.text.impact.givens.lasts),
    ...ifBlank('travel', locale.text.impact.boxes.travel),
    ...plain('time'),
    ...momentum,
    ...WHENS.flatMap((when) => result(labels.energy[when], [`energy.${when}`])),
    ...energy,
    ...owners.filter((name) => !isBlank(name)).flatMap(velocity),
  ];
}

/** "e = 1/2" or "v₁ = u(1 − e)/2"; empty while it is unknown or hidden. */
function stateQuantity(impact: RevealedImpact, id: QuantityId, locale: Locale): string {
  const [value, formula, { dimension }] = [impact.readings[id], impact.formulas[id], IMPACT_QUANTITIES[id]];
  const symbol = plainRow(referenceSymbol(impact, { id, impact: impact.index }, locale), locale);
  if (value)
    return id === 'lasts' || id === 'g'
      ? withUnit(locale.numbers.named(symbol, value), id === 'g' ? 'm/s²' : 's')
      : statement(symbol, [value], dimension, impact, locale);
  const text = formula ? formulaText(formula, impact, locale, dimension === 'angle') : '';
  return text === symbol || !text ? text : `${symbol}\u00a0=\u00a0${withUnit(text, readingUnit(impact, id))}`;
}

/** What the diagram has no arrow or sphere for. */
export function listOtherGivens(impact: RevealedImpact, locale: Locale): string[] {
  const { sticks, bursts, given } = impact.scenario;
  const words = locale.text.impact.diagram;
  const e = isByMomentum(impact) && !given.e ? '' : stateQuantity(impact, 'e', locale);
  // A letter alone needs a word to say what it is.
  const restitution = e && !/[=≈]/.test(e) ? words.restitution(e) : e;
  return [
    sticks ? words.stick : bursts ? words.burst : restitution,
    ...(['released', 'impulse', 'force', 'lasts', 'travel'] as const).map(
      (id) => given[id] && stateQuantity(impact, id, locale),
    ),
    ...(['mu', 'g'] as const).map((id) => stateQuantity(impact, id, locale).replace(/^g$/, '')),
  ].flatMap((text) => text || []);
}
