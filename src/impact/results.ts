// An impact's answers alone, and its givens for a board or a page that has no fields.
import type { Locale } from '../language/locale.ts';
import { withUnit } from '../language/write-number.ts';
import { ownerOf, velocitiesOf } from '../physics/impact/laws.ts';
import { velocityAmong, type QuantityName } from '../physics/impact/quantities.ts';
import type { VelocityName } from '../physics/impact/types.ts';
import type { Result } from '../working/results.ts';
import type { Row } from '../working/tokens.ts';
import { acuteAngleOf, publicName, type ValueName } from './readings.ts';
import type { RevealedImpact } from './revealed.ts';
import { keyOfPart } from './scene.ts';
import { degreeForms, equal, formulaRow, letter, resultForms } from './steps/rows.ts';
import {
  angleSymbol,
  boundsOf,
  lettersOf,
  measureOf,
  placeOf,
  sphereSymbol,
  statement,
  unitFor,
  velocitySymbol,
} from './steps/symbols.ts';

/** The ways to write a number, or its formula in e; null when it is unknown or hidden. */
export function readingForms(impact: RevealedImpact, name: ValueName): Row[] | null {
  const [value, formula] = [
    impact.readings[name],
    name === 'e' ? undefined : impact.formulas[name as QuantityName],
  ];
  const letters = lettersOf(measureOf(name), impact);
  if (value && measureOf(name) === 'angle')
    return degreeForms(value, name.endsWith('.angle') ? impact.scene.angles : 'axis');
  if (value) return resultForms([value], letters, boundsOf(measureOf(name), impact));
  return formula ? [formulaRow(formula, letters)] : null;
}

export function velocityForms(impact: RevealedImpact, name: VelocityName): Row[] | null {
  if (!impact.problem.isOblique) return readingForms(impact, `${name}.x`);
  const vector = velocityAmong(impact.readings, name);
  if (vector) return resultForms(vector.parts, lettersOf('speed', impact));
  const [first, second] = (['x', 'y'] as const).map((part) => readingForms(impact, `${name}.${part}`)?.[0]);
  return first && second ? [[{ kind: 'tuple', parts: [first, second] }]] : null;
}

function velocityLabel({ problem, numbers }: RevealedImpact, name: VelocityName, { text }: Locale): string {
  const { results } = text.impact;
  if (name.startsWith('u')) return results.before(numbers[placeOf(name)] ?? 1);
  return problem.sticks && !problem.isWall ? results.together : results.after(numbers[placeOf(name)] ?? 1);
}

/** Two results share one line under one label; one alone keeps its own. */
const sideBySide = (label: string, [first, second]: readonly Result[]): Result[] =>
  first && second ? [{ ...first, label, beside: second }] : first ? [first] : [];

export function impactResults(impact: RevealedImpact, locale: Locale): Result[] {
  const { problem, readings, numbers, setup, status } = impact;
  if (!impact.showsUnknowns || !status || status.kind === 'apart' || status.kind === 'conflict') return [];
  const { results: labels, energyIndex } = locale.text.impact;
  const valuesOf = (names: readonly ValueName[]) =>
    Object.fromEntries(
      names.flatMap((name) =>
        readings[name] ? [[publicName(name, impact), readings[name].toNumber()]] : [],
      ),
    );
  const result = (
    label: string,
    symbol: Row,
    names: readonly [ValueName, ...ValueName[]],
    forms = readingForms(impact, names[0]),
  ): Result[] =>
    forms
      ? [
          {
            label,
            row: equal(symbol, ...forms),
            unit: measureOf(names[0]) === 'angle' ? '' : unitFor(measureOf(names[0]), impact),
            values: valuesOf(names),
          },
        ]
      : [];

  /** The components and the speed and angle, whichever of them is not in the table as a given. */
  function velocity(name: VelocityName): Result[] {
    const sharing = velocitiesOf(problem).filter((other) => ownerOf(problem, other) === name);
    const isTyped = (other: VelocityName, part: 'x' | 'y' | 'speed' | 'angle') =>
      Boolean(setup.givens[keyOfPart(other, part)] ?? impact.carried[keyOfPart(other, part)]);
    const untyped = (parts: readonly ('x' | 'y' | 'speed' | 'angle')[]) =>
      sharing.flatMap((other) =>
        parts.flatMap((part) => {
          const isImplied = (part === 'x' || part === 'y') && (isTyped(other, 'x') || isTyped(other, 'y'));
          return isTyped(other, part) || isImplied ? [] : [`${other}.${part}` as const];
        }),
      );
    const [component, ...components] = untyped(problem.isOblique ? ['x', 'y'] : ['x']);
    const polar = problem.isOblique ? untyped(['speed', 'angle']) : [];
    const [label, symbol] = [velocityLabel(impact, name, locale), [velocitySymbol(impact, name)]];
    const parts = component
      ? result(label, symbol, [component, ...components], velocityForms(impact, name))
      : [];
    const [speed, angle] = [
      polar.filter((each) => each.endsWith('speed')),
      polar.filter((each) => each.endsWith('angle')),
    ];
    const theta = [angleSymbol(impact, name)];
    const size = result(
      parts.length > 0 ? labels.speed : label,
      [{ kind: 'norm', body: symbol }],
      [`${name}.speed`],
    );
    const heading = result(labels.heading[impact.scene.angles], theta, [`${name}.angle`]);
    return [
      ...parts,
      ...sideBySide(parts.length > 0 ? labels.polar[impact.scene.angles] : label, [
        ...(speed.length > 0 ? size.map((each) => ({ ...each, values: valuesOf(speed) })) : []),
        ...(angle.length > 0 ? heading.map((each) => ({ ...each, values: valuesOf(angle) })) : []),
      ]),
    ];
  }

  function angleToWall(): Result[] {
    const [after, frame] = [velocityAmong(readings, 'v1'), impact.working?.frame];
    if (!problem.isWall || !problem.isOblique || !frame || !after || after.isZero) return [];
    const forms = degreeForms(acuteAngleOf(impact, 'v1', after, frame).angle);
    return [{ label: labels.toWall, row: equal([letter('β')], ...forms), unit: '' }];
  }

  const owners = velocitiesOf(problem).filter((name) => ownerOf(problem, name) === name);
  const places = problem.isWall ? ([1] as const) : ([1, 2] as const);
  const isGain = readings['energy.lost']?.sign === -1;
  return [
    ...owners.filter((name) => !problem[name].vector).flatMap(velocity),
    ...places.flatMap((place) =>
      problem[`m${place}`]
        ? []
        : result(labels.mass(numbers[place - 1] ?? 1), [sphereSymbol(impact, 'm', place - 1)], [`m${place}`]),
    ),
    ...(problem.e ? [] : result(labels.e, [letter('e')], ['e'])),
    ...sideBySide(
      labels.deflections,
      (problem.isOblique ? places : []).flatMap((place) =>
        result(
          labels.deflection(numbers[place - 1] ?? 1),
          [sphereSymbol(impact, 'δ', place - 1)],
          [`deflection${place}`],
        ),
      ),
    ),
    ...angleToWall(),
    ...(problem.impulse ? [] : result(labels.impulse, [letter('I')], ['impulse'])),
    ...result(labels.force, [letter('F')], ['force']),
    ...(['before', 'after', 'lost'] as const).flatMap((when) =>
      result(
        when === 'lost' && isGain ? labels.gained : labels.energy[when],
        [letter('E', energyIndex[when])],
        [`energy.${when}`],
      ),
    ),
    ...owners.filter((name) => problem[name].vector).flatMap(velocity),
  ];
}

/** What the diagram has no arrow or sphere for. */
export function otherGivens(impact: RevealedImpact, locale: Locale): string {
  const [{ impulse, lasts, sticks }, { e }] = [impact.problem, impact.readings];
  const time = lasts && withUnit(locale.numbers.named('Δt', lasts), 's');
  return [
    sticks ? locale.text.impact.diagram.stick : e && statement('e', [e], 'number', impact, locale),
    impulse && statement('I', [impulse], 'momentum', impact, locale),
    time,
  ]
    .filter(Boolean)
    .join('\u00a0\u00a0\u00a0');
}
