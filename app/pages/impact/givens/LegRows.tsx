// Drops, rises and slides: the switches that bring them in, and their boxes.
import { givenDimension } from '../../../../src/impact/scene.ts';
import { numberAt } from '../../../../src/impact/steps/symbols.ts';
import { bodyName } from '../../../../src/impact/wording.ts';
import { unitOf } from '../../../../src/math/units.ts';
import { LEGS } from '../../../../src/physics/impact/legs.ts';
import { hasQuantity } from '../../../../src/physics/impact/measures.ts';
import { LEG_IDS } from '../../../../src/physics/impact/story.ts';
import { useLocale } from '../../../store/hooks.ts';
import { setLeg } from '../../../store/impact/edits.ts';
import { Toggle } from '../../../ui/Toggle.tsx';
import { useImpact } from '../use-impact.ts';
import { GivenRow } from './GivenRows.tsx';

export function LegSwitches() {
  const [impact, locale] = [useImpact(), useLocale()];
  const [{ scenario }, { givens: words, quantities }] = [impact, locale.text.impact];
  const { legs, sticks, bursts, isWall } = scenario;
  return LEG_IDS.map((id) => {
    const { kind, place } = LEGS[id];
    if (place > 0 && (sticks || isWall) && !legs.includes(id)) return null;
    const isPair = sticks && !isWall && kind !== 'drop';
    const own =
      bursts && kind === 'drop' ? quantities.whole : bodyName(impact, numberAt(impact, place), locale);
    return (
      <Toggle
        key={id}
        label={words.legs[kind](isPair ? quantities.pair : own)}
        isOn={legs.includes(id)}
        onChange={(isOn) => setLeg(id, isOn)}
      />
    );
  });
}

export function LegRows() {
  const { scenario, scene } = useImpact();
  const keys = [
    ...scenario.legs.flatMap((id) => (id === 'drop1' ? ([id, 'thrown1'] as const) : id)),
    'mu',
    'g',
  ] as const;
  return keys.map(
    (key) =>
      hasQuantity(scenario, key) && (
        <GivenRow
          key={key}
          name={key}
          unit={key === 'g' ? 'm/s²' : unitOf(givenDimension(key), scene.units)?.symbol}
        />
      ),
  );
}
