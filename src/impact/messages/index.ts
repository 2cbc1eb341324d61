import { impact as en } from './en/index.ts';
import { impact as fr } from './fr/index.ts';

import { story as englishStory } from './en/story.ts';
import { story as frenchStory } from './fr/story.ts';

export const IMPACT_MESSAGES = {
  en: { impact: { ...en, story: englishStory } },
  fr: { impact: { ...fr, story: frenchStory } },
};

declare module '../../language/locale.ts' {
  interface Messages {
    readonly impact: typeof IMPACT_MESSAGES.en.impact;
  }
}
