// The numbers of a problem, for correcting on its sheet.
import type { Locale } from '../../language/locale.ts';
import { localiseText } from '../../language/reader/characters.ts';
import { unitOf } from '../../math/units.ts';
import type { Correctable } from '../../scene/subject.ts';
import { boxName } from '../boxes.ts';
import { shownImpact } from '../chain.ts';
import { readBox, readFactValue, systemFor } from '../givens.ts';
import { usedGivens } from '../problem.ts';
import {
  GIVEN_KEYS,
  givenDimension,
  quantityOfKey,
  withFact,
  withGivens,
  type ImpactScene,
} from '../scene.ts';
import { capitalised, describeFact } from '../wording.ts';
import type { PosedChain } from './asks.ts';
import { solvedImpacts } from './questions.ts';

export function listImpactNumbers(scene: ImpactScene, locale: Locale): Correctable<PosedChain>[] {
  const context = { language: locale.language, units: scene.units, angles: scene.angles };
  const shown = (text: string) => localiseText(text, locale.language);
  const posed = (changed: ImpactScene) =>
    ({ value: { page: 'impact', scene: { ...changed, shown: scene.shown } } }) as const;
  const givens = solvedImpacts(scene).flatMap((impact) =>
    GIVEN_KEYS.flatMap((key): Correctable<PosedChain>[] => {
      const given = usedGivens(impact.setup, impact.index)[key];
      if (!given) return [];
      const unit =
        !given.letter && unitOf(givenDimension(key), systemFor(quantityOfKey(key), scene.units))?.symbol;
      const name = capitalised(boxName(impact, key, locale)) + (unit ? ` (${unit})` : '');
      const label =
        scene.setups.length > 1 ? locale.text.impact.quantities.inImpact(name, impact.index + 1) : name;
      function correct(text: string) {
        const reading = readBox(key, text, context);
        return reading.refusal
          ? reading
          : posed(withGivens({ ...scene, shown: impact.index }, reading.value));
      }
      return [{ label, text: shown(given.text), correct }];
    }),
  );
  const facts = scene.facts.flatMap((fact, place): Correctable<PosedChain>[] => {
    if ('word' in fact) return [];
    const correct = (text: string) => {
      const reading = readFactValue(fact, text, context);
      return reading.refusal ? reading : posed(withFact(scene, { ...fact, value: reading.value }, place));
    };
    return [
      {
        label: capitalised(describeFact(shownImpact(scene), fact, locale)),
        text: shown(fact.value.text),
        correct,
      },
    ];
  });
  return [...givens, ...facts];
}
