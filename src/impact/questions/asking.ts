// A scene of the Impact page as a problem on a sheet.
import { LEG_IDS, MASSES } from '../../physics/impact/story.ts';
import type { Asking } from '../../scene/subject.ts';
import type { View } from '../../scene/view.ts';
import { shownImpact } from '../chain.ts';
import { impactFigures } from '../figure/problem-figure.ts';
import { askId } from '../ids.ts';
import { impactValues } from '../keys.ts';
import type { ImpactScene } from '../scene.ts';
import { plainImpactView } from '../view.ts';
import { offerQuantities, offerWords } from '../wording.ts';
import { lastPlaceAsked, listSheetAsks, type PosedChain } from './asks.ts';
import { listImpactNumbers } from './numbers.ts';
import { impactQuestion, offerAsks } from './questions.ts';
import { impactGivens, lastPlaceTold } from './story-text.ts';
import { impactAnswerText, impactAskWords, impactClaim, impactKeySteps } from './text.ts';

export const IMPACT_ASKING: Asking<PosedChain> = {
  pose: ({ scene }: View<ImpactScene>) => ({ page: 'impact', scene }),
  settings: ({ scene }) => ({ page: 'impact', ...impactValues(scene) }),
  view: (asked) =>
    plainImpactView({
      ...asked.scene,
      shown: Math.min(lastPlaceAsked(asked), asked.scene.setups.length - 1),
    }),
  asks: ({ scene }) => offerAsks(scene),
  moreAsks({ scene }, locale) {
    const impact = shownImpact(scene);
    return [...offerQuantities(impact, locale), ...offerWords(impact, locale)];
  },
  numbers: ({ scene }, locale) => listImpactNumbers(scene, locale),
  usualAsks({ scene }, offered) {
    const isUsual = (id: string) => {
      const { whole, quantity } = listSheetAsks(scene).get(id) ?? {};
      return whole ?? [undefined, ...MASSES, 'e', ...LEG_IDS, 'mu'].includes(quantity);
    };
    const unknowns = offered.filter(
      scene.find.length > 0 ? (id) => scene.find.some((ask) => askId(ask) === id) : isUsual,
    );
    return unknowns.length > 0 ? unknowns : offered.slice(0, 1);
  },
  question: ({ scene }, id) => impactQuestion(scene, id),
  words: ({ scene }, id, locale) => impactAskWords(scene, id, locale),
  answer: ({ scene }, question, locale) => impactAnswerText(scene, question, locale),
  claim: ({ scene }, question, locale) => impactClaim(scene, question, locale),
  givens: (asked, locale) => impactGivens(asked.scene, lastPlaceAsked(asked), locale),
  steps: (asked, locale) => impactKeySteps(asked.scene, asked.asks, locale),
  figures: (asked, locale) =>
    impactFigures(asked.scene, lastPlaceTold(asked.scene, lastPlaceAsked(asked)), locale),
};
