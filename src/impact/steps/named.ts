// The symbols of the solver’s named values, and the units of formulas in letters.
import { lettersIn, type LetterFormula } from '../../algebra/tree.ts';
import { formulaOfGiven } from '../../language/read-letters.ts';
import { unitOf, type Dimension } from '../../math/units.ts';
import type { Named } from '../../physics/impact/claim.ts';
import { LEGS } from '../../physics/impact/legs.ts';
import type { QuantityId } from '../../physics/impact/measures.ts';
import type { LegId } from '../../physics/impact/story.ts';
import type { Highlight, ImpactHighlight } from '../../working/highlights.ts';
import type { Name, Row } from '../../working/tokens.ts';
import type { PosedImpact } from '../chain.ts';
import { systemFor } from '../givens.ts';
import { GIVEN_KEYS, givenDimension } from '../scene.ts';
import { letterName } from './rows.ts';
import { bodySymbol, sizeSymbol, subscriptOf } from './symbols.ts';

/** A letter from a box with a unit carries that unit; in a speed, the masses' letters cancel. */
export function unitOfFormula(
  formula: LetterFormula | undefined,
  dimension: Dimension,
  { scene, posed, lent }: PosedImpact,
  id?: QuantityId,
): string {
  const unitless: readonly Dimension[] = [
    'number',
    'angle',
    ...(dimension === 'speed' ? (['mass'] as const) : []),
  ];
  const boxes = scene.setups.flatMap(({ givens }) =>
    GIVEN_KEYS.flatMap((key) => (givens[key] && !unitless.includes(givenDimension(key)) ? givens[key] : [])),
  );
  const carriers = [
    ...boxes.flatMap((given) =>
      lettersIn(formulaOfGiven(given)).flatMap(({ name, isAngle }) => (isAngle ? [] : name)),
    ),
    ...[...lent].flatMap(([name, letter]) => (posed.blanks.get(name)?.spare === 'u' ? letter : [])),
  ];
  const isCarried = formula && lettersIn(formula).some(({ name }) => carriers.includes(name));
  return isCarried ? '' : (unitOf(dimension, systemFor(id, scene.units))?.symbol ?? '');
}

/** H for a drop, h for a rise, s for a slide and U for a throw, unless the story has a letter that reads the same. */
function legSymbol(id: LegId | 'thrown1', index: number, impact: PosedImpact): Name {
  const { scenarios, letters } = impact.posed;
  const { kind, place } = id === 'thrown1' ? ({ kind: 'throw', place: 0 } as const) : LEGS[id];
  const { numbers = [], isWall, sticks, given } = scenarios[index] ?? {};
  const isAlone = isWall || kind === 'drop' || kind === 'throw' || (sticks && place === 0);
  const sub = isAlone ? '' : subscriptOf(impact, numbers.slice(place, place + 1));
  const choices = {
    drop: 'HYZ',
    rise: given?.drop1?.op === 'letter' ? 'hHy' : 'hyz',
    slide: 'sxl',
    throw: 'UVW',
  }[kind];
  const taken = [...letters.keys(), ...impact.lent.values()];
  const letter =
    Array.from(choices).find((each) => !taken.some((name) => name.startsWith(each))) ?? choices.charAt(0);
  return { kind: 'name', letter, sub, prime: index };
}

/** Empty for a value that has no symbol. */
export function namedSymbol(named: Named, impact: PosedImpact): Row {
  const { role, impact: index, part, given, value } = named;
  const { posed, lent } = impact;
  const lit = (highlight: ImpactHighlight) => (index === impact.index ? highlight : undefined);
  const own = given?.op === 'letter' && role === 'e' ? given.name : lent.get(value.variable?.name ?? '');
  const ordinal = String(index + 1);
  const isTaken = (letter: string) => posed.scenarios.length > 1 || posed.letters.has(letter);
  const numbered = (letter: string, highlight?: Highlight): Row => [
    { kind: 'name', letter, highlight, sub: isTaken(letter) ? ordinal : '' },
  ];
  switch (role) {
    case 'value':
      return [];
    case 'e':
      return own ? [{ ...letterName(own), highlight: lit('e') }] : numbered('e', lit('e'));
    case 'impulse':
      return numbered('I', lit('I'));
    case 'force':
      return numbered('F');
    case 'lasts':
      return [
        { kind: 'name', letter: 'Δ' },
        { kind: 'name', letter: 't', prime: index },
      ];
    case 'wait':
      return numbered('t');
    case 'travel':
      return numbered('d');
    case 'mass':
      return numbered('M');
    case 'released':
      return numbered('Q');
    case 'g':
      return given?.op === 'letter'
        ? [letterName(given.name)]
        : [{ kind: 'name', letter: 'g', sub: posed.letters.has('g') ? '0' : '' }];
    case 'mu':
      return given?.op === 'letter' ? [letterName(given.name)] : numbered('μ');
    case 'thrown1':
    case 'drop1':
    case 'rise1':
    case 'rise2':
    case 'slide1':
    case 'slide2':
      return given?.op === 'letter' ? [letterName(given.name)] : [legSymbol(role, index, impact)];
    default:
      if (part !== 'speed') return [bodySymbol(named, impact, part)];
      return own && !given
        ? [letterName(own)]
        : sizeSymbol({ ...bodySymbol(named, impact), vector: posed.scenarios[index]?.isOblique });
  }
}
