// The facts and the asks as a question words them.
import type { Locale } from '../language/locale.ts';
import type { StoryAsk } from '../physics/impact/story.ts';
import { listed } from '../working/given-text.ts';
import type { PosedImpact } from './chain.ts';
import { describeAsk, describeFact, listAssumptions } from './wording.ts';

/** "the energy lost", or "whether P turns back". */
export function wordAsk(impact: PosedImpact, ask: StoryAsk, locale: Locale): string {
  const words = describeAsk(impact, ask, locale);
  return 'word' in ask ? locale.text.impact.question.whether(words) : words;
}

export function stateQuestion(impact: PosedImpact, locale: Locale, hasAsks = true): string[] {
  const [{ facts, find }, words] = [impact.scene, locale.text.impact.question];
  const parts = [
    [words.facts, facts.map((fact) => describeFact(impact, fact, locale))],
    [words.find, hasAsks ? find.map((ask) => wordAsk(impact, ask, locale)) : []],
  ] as const;
  return [
    ...new Set(listAssumptions(impact, locale).map(({ sentence }) => sentence)),
    ...parts.flatMap(([lead, items]) =>
      items.length > 0 ? words.statement(lead, listed(items, locale)) : [],
    ),
  ];
}
