// The symbols of the solver’s named values, and the units of formulas in letters.
import { lettersIn, type LetterFormula } from '../../algebra/tree.ts';
import { formulaOfGiven } from '../../language/read-letters.ts';
import { unitOf, type Dimension } from '../../math/units.ts';
import type { Named } from '../../physics/impact/claim.ts';
import type { QuantityId } from '../../physics/impact/measures.ts';
import type { Highlight, ImpactHighlight } from '../../working/highlights.ts';
import type { Row } from '../../working/tokens.ts';
import type { PosedImpact } from '../chain.ts';
import { systemFor } from '../givens.ts';
import { GIVEN_KEYS, givenDimension } from '../scene.ts';
import { letterName } from './rows.ts';
import { bodySymbol, sizeSymbol } from './symbols.ts';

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
    GIVEN_KEYS.flatMap((key) => (unitless.includes(givenDimension(key)) ? [] : (givens[key] ?? []))),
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
    default:
      if (part !== 'speed') return [bodySymbol(named, impact, part)];
      return own && !given
        ? [letterName(own)]
        : sizeSymbol({ ...bodySymbol(named, impact), vector: posed.scenarios[index]?.isOblique });
  }
}
